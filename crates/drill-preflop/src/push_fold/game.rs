//! A table as push/fold sees it, and what each player is worth when a hand ends. Seats count in the order of acting.

use drill_core::Position;
use drill_table::{Bounties, Setup, Table};

use crate::TournamentError;
use crate::endings::{BySeat, Endings, posted};
use crate::limits::check_seats;
use crate::reasons::all_in_price;

#[derive(Clone, Debug)]
pub(super) struct Game {
    /// With its antes and blinds posted.
    table: Table,
    pub(super) endings: Endings,
    /// The table's own number for each seat.
    order: Vec<usize>,
    /// Chips before posting.
    pub(super) stacks: BySeat,
    pub(super) positions: Vec<Position>,
}

impl Game {
    pub(super) fn new(mut setup: Setup) -> Result<Self, TournamentError> {
        check_seats(setup.stacks.len())?;
        setup.rake = None;
        setup.bounties = Bounties::None;
        setup.field = None;
        let table = posted(setup)?.table().clone();
        let order = table.setup().acting_order();
        Ok(Self {
            stacks: order.iter().map(|&seat| table.setup().stacks[seat] as f64).collect(),
            positions: order.iter().map(|&seat| table.position(seat)).collect(),
            endings: Endings::new(table.setup()),
            table,
            order,
        })
    }

    /// It goes by what is owed, since the table gives back an ante that nobody can match.
    pub(super) fn is_all_in_by_posting(&self, seat: usize) -> bool {
        let Setup { stacks, antes, blinds, .. } = self.table.setup();
        let seat = self.order[seat];
        stacks[seat] <= antes[seat] + blinds[seat]
    }

    /// A big blind in the unit of [`Game::worth`].
    pub(super) fn big_blind_worth(&self) -> f64 {
        self.endings.big_blind_worth()
    }

    /// In the unit of the endings. Of the seats that are all-in, the highest rank wins and equals split.
    pub(super) fn worth(&self, all_in: &[usize], ranks: &[u8]) -> BySeat {
        let players: Vec<_> = all_in.iter().map(|&seat| self.order[seat]).collect();
        let paid = self.endings.pay(&self.table.all_in_between(&players), &players, ranks);
        let worth = self.endings.worth(&paid);
        self.order.iter().map(|&seat| worth[seat]).collect()
    }

    /// The equity at which this seat's call of a lone jam breaks even, in prizes where they are known. It takes
    /// everyone else to fold, and leaves ties out. `None` where a win is worth no more than a loss.
    pub(super) fn price(&self, seat: usize, jammer: usize) -> Option<f32> {
        all_in_price(&self.table, &self.endings, [seat, jammer].map(|seat| self.order[seat]))
    }
}
