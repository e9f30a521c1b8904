//! Which two players are left, and with what.

use drill_core::{ActionKind, Street};
use drill_eval::Range;
use drill_preflop::{Endings, NoRange, RangeSource};
use drill_solver::{Action, ByPlayer, Player, Prizes};
use drill_table::{Bounties, Chips, Setup, Table};

use crate::line::street_line;
use crate::unsupported::MOST_CHIPS;
use crate::{RangeOrigin, Start, Unsupported};

/// A pot that is heads-up from the start of some street.
#[derive(Clone, Debug, PartialEq)]
pub struct HeadsUp {
    pub seats: ByPlayer<usize>,
    /// That street, with the ranges that the line leaves. Antes and folded players' chips are in its pot.
    pub start: Start,
    pub least_bet: u32,
    /// A sentence for each range that is made up, or whose chart does not fit this pot.
    pub stand_ins: Vec<String>,
    pub origin: RangeOrigin,
}

fn solver_chips(chips: Chips) -> Result<u32, Unsupported> {
    u32::try_from(chips).ok().filter(|&chips| chips <= MOST_CHIPS).ok_or(Unsupported::TooManyChips)
}

/// The seats that saw this street's cards. After the flop, the lower seat acts first.
fn seats(table: &Table, street: Street) -> Result<ByPlayer<usize>, Unsupported> {
    let has_folded =
        |seat| table.moves().any(|it| it.seat == seat && it.street < street && it.kind == ActionKind::Fold);
    let seats: Vec<_> = (0..table.seats().len()).filter(|&seat| !has_folded(seat)).collect();
    match seats[..] {
        [oop, ip] => Ok(ByPlayer { oop, ip }),
        _ => Err(Unsupported::Multiway(seats.len())),
    }
}

/// Counted from the first, and such that rounding never makes more chips worth less.
fn rising(worths: impl Iterator<Item = f64>) -> Vec<f32> {
    let worths: Vec<_> = worths.collect();
    let highest_so_far = |most: &mut f32, worth: &f64| {
        *most = most.max((worth - worths[0]) as f32);
        Some(*most)
    };
    worths.iter().scan(0.0, highest_so_far).collect()
}

impl HeadsUp {
    /// Reads a table at any decision of a pot that is heads-up from the flop.
    pub fn of(table: &Table, source: &dyn RangeSource) -> Result<Self, Unsupported> {
        table.legal().ok_or(Unsupported::NoDecision)?;
        if table.board().street() == Street::Preflop {
            return Err(Unsupported::Preflop);
        }
        let seats = seats(table, Street::Flop)?;
        let charted = ByPlayer { oop: source.range(table, seats.oop)?, ip: source.range(table, seats.ip)? };
        let mut stand_ins = Vec::new();
        for sentence in Player::ALL.iter().flat_map(|&player| &charted[player].stand_ins) {
            if !stand_ins.contains(sentence) {
                stand_ins.push(sentence.clone());
            }
        }
        stand_ins.extend(source.misfits(table, [seats.oop, seats.ip]));

        let origin = match (charted.oop.is_own || charted.ip.is_own, charted.oop.is_solved) {
            (true, _) => RangeOrigin::OwnCharts,
            (false, true) => RangeOrigin::Solved,
            (false, false) => RangeOrigin::BuiltInCharts,
        };
        let pot = Self::from_street(table, Street::Flop, seats, charted.map(|charted| charted.range))?;
        Ok(Self { stand_ins, origin, ..pot })
    }

    /// Reads a pot that three or more saw the flop of, from the first street that only two saw. Nothing here can
    /// solve the earlier streets, so `estimate` gives each seat's range at the start of that one.
    pub fn after_folds(
        table: &Table,
        estimate: impl Fn(usize, Street) -> Result<Range, NoRange>,
    ) -> Result<Self, Unsupported> {
        table.legal().ok_or(Unsupported::NoDecision)?;
        let present = table.board().street();
        let is_heads_up_turn = present >= Street::Turn && seats(table, Street::Turn).is_ok();
        let street = if is_heads_up_turn { Street::Turn } else { present };
        if street == Street::Preflop {
            return Err(Unsupported::Preflop);
        }
        let seats = seats(table, street)?;
        let ranges = ByPlayer { oop: estimate(seats.oop, street)?, ip: estimate(seats.ip, street)? };
        Self::from_street(table, street, seats, ranges)
    }

    /// Each action since its start, with its street, as the solver has it.
    pub fn actions(&self, table: &Table) -> Vec<(Street, Action)> {
        let mut stack = self.start.stack;
        let mut actions = Vec::new();
        for street in Street::ALL.into_iter().filter(|&street| street >= self.start.board.street()) {
            let line = street_line(table, street, stack);
            stack -= line.iter().rfind(|action| action.kind.is_aggressive()).map_or(0, |wager| wager.amount);
            actions.extend(line.into_iter().map(|action| (street, action)));
        }
        actions
    }

    fn from_street(
        table: &Table,
        street: Street,
        seats: ByPlayer<usize>,
        ranges: ByPlayer<Range>,
    ) -> Result<Self, Unsupported> {
        let paid_since = seats.map(|seat| {
            let moves = table.moves().filter(|it| it.seat == seat && it.street >= street);
            moves.map(|it| it.paid).sum::<Chips>()
        });
        let stacks = ByPlayer::from_fn(|player| table.seats()[seats[player]].stack + paid_since[player]);
        let start = Start {
            board: table.board().on(street),
            ranges,
            pot: solver_chips(table.pot() - paid_since.oop - paid_since.ip)?,
            stack: solver_chips(stacks.oop.min(stacks.ip))?,
            rake: table.setup().rake,
            prizes: None,
        };
        let least_bet = solver_chips(table.setup().min_bet)?;
        let mut pot = Self { seats, start, least_bet, stand_ins: Vec::new(), origin: RangeOrigin::Estimate };
        pot.start.prizes = pot.prizes(table, table.setup());
        Ok(pot)
    }

    /// What its chips are worth with the prizes and bounties of a setup. `None` where only their number counts.
    pub fn prizes(&self, table: &Table, stakes: &Setup) -> Option<Prizes> {
        /// The steps in which the solver is told that. Only an all-in comes within one of either end.
        const STEPS: u32 = 256;
        if stakes.prizes.known().is_none() && !matches!(stakes.bounties, Bounties::Known(_)) {
            return None;
        }
        let endings = Endings::new(stakes);
        let in_play = f64::from(self.start.pot) + 2.0 * f64::from(self.start.stack);
        let out_of_play = |seat: usize| {
            let since = table.moves().filter(|it| it.seat == seat && it.street >= self.start.board.street());
            (table.seats()[seat].stack + since.map(|it| it.paid).sum::<Chips>()) as f64
                - f64::from(self.start.stack)
        };
        let ByPlayer { oop, ip } = self.seats;
        let worths = (0..=STEPS).map(|step| {
            let taken = in_play * f64::from(step) / f64::from(STEPS);
            let mut stacks: Vec<_> = table.stacks().into_iter().map(|chips| chips as f64).collect();
            stacks[oop] = out_of_play(oop) + taken;
            stacks[ip] = out_of_play(ip) + (in_play - taken);
            endings.in_chips(stacks, if step == 0 { ip } else { oop })
        });
        let (of_oop, of_ip): (Vec<_>, Vec<_>) = worths.map(|worth| (worth[oop], worth[ip])).unzip();
        Some(Prizes::new(rising(of_oop.into_iter()), rising(of_ip.into_iter().rev())))
    }
}
