//! Which two or three players are left, and with what.

use drill_core::{ActionKind, Street};
use drill_eval::Range;
use drill_preflop::{NoRange, RangeSource};
use drill_solver::{Action, ByPlayer, Round, ShortStack};
use drill_table::{Chips, Table};

use crate::line::{street_line, tree_line};
use crate::prizes::prizes;
use crate::unsupported::MOST_CHIPS;
use crate::{RangeOrigin, Start, Unsupported};

/// A pot that two or three players play from the start of some street.
#[derive(Clone, Debug, PartialEq)]
pub struct PotInPlay {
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

/// After the flop, the lower seat acts first.
fn by_player(seats: Vec<usize>) -> Result<ByPlayer<usize>, Unsupported> {
    let count = seats.len();
    seats.try_into().map_err(|_| Unsupported::Multiway(count))
}

/// The seats that saw this street's cards.
fn seats(table: &Table, street: Street) -> Result<ByPlayer<usize>, Unsupported> {
    let has_folded =
        |seat| table.moves().any(|it| it.seat == seat && it.street < street && it.kind == ActionKind::Fold);
    by_player((0..table.seats().len()).filter(|&seat| !has_folded(seat)).collect())
}

/// The seats that are still in, where those who have folded on this street put nothing in on it.
fn seats_left(table: &Table) -> Result<ByPlayer<usize>, Unsupported> {
    let counts =
        |&seat: &usize| table.seats()[seat].is_live() || paid_since(table, seat, table.board().street()) > 0;
    by_player((0..table.seats().len()).filter(counts).collect())
}

fn paid_since(table: &Table, seat: usize, street: Street) -> Chips {
    table.moves().filter(|it| it.seat == seat && it.street >= street).map(|it| it.paid).sum()
}

/// What a seat had behind when a street began.
pub(crate) fn stack_on(table: &Table, seat: usize, street: Street) -> Chips {
    table.seats()[seat].stack + paid_since(table, seat, street)
}

/// The chips with which these seats began a street, and no prizes.
fn start_of(
    table: &Table,
    street: Street,
    seats: ByPlayer<usize>,
    ranges: ByPlayer<Range>,
) -> Result<Start, Unsupported> {
    let pot = solver_chips(table.pot() - seats.map(|seat| paid_since(table, seat, street)).sum())?;
    let (stack, mut short) =
        ShortStack::among(seats.map(|seat| u32::try_from(stack_on(table, seat, street)).unwrap_or(u32::MAX)));
    if let Some(short) = short.as_mut().filter(|short| short.stack == 0) {
        let pots = table.showdown_between(&Vec::from(seats), 0).pots;
        let within_reach = pots.iter().filter(|pot| pot.contenders.contains(&seats[short.player]));
        short.side_pot = pot.saturating_sub(solver_chips(within_reach.map(|pot| pot.chips).sum())?);
    }
    let mut start = Start::new(table.board().on(street), ranges, pot, solver_chips(stack.into())?);
    start.short = short;
    start.rake = table.setup().rake;
    Ok(start)
}

impl PotInPlay {
    /// Reads a table at any decision of a pot whose flop two or three players saw.
    pub fn of(table: &Table, source: &dyn RangeSource) -> Result<Self, Unsupported> {
        table.legal().ok_or(Unsupported::NoDecision)?;
        if table.board().street() == Street::Preflop {
            return Err(Unsupported::Preflop);
        }
        let seats = seats(table, Street::Flop)?;
        let charted = seats.map(|seat| source.range(table, seat)).transpose()?;
        let mut stand_ins = Vec::new();
        for sentence in charted.iter().flat_map(|charted| &charted.stand_ins) {
            if !stand_ins.contains(sentence) {
                stand_ins.push(sentence.clone());
            }
        }
        stand_ins.extend(source.misfits(table, &Vec::from(seats)));

        let origin = match (charted.iter().any(|charted| charted.is_own), charted.oop.is_solved) {
            (true, _) => RangeOrigin::OwnCharts,
            (false, true) => RangeOrigin::Solved,
            (false, false) => RangeOrigin::BuiltInCharts,
        };
        let pot = Self::from_street(table, Street::Flop, seats, charted.map(|charted| charted.range))?;
        Ok(Self { stand_ins, origin, ..pot })
    }

    /// The first street that a solve can hold, and its seats. It is the first that three or fewer saw, or else the present
    /// one, without those who have folded on it.
    pub fn first_solvable(table: &Table) -> Result<(Street, ByPlayer<usize>), Unsupported> {
        table.legal().ok_or(Unsupported::NoDecision)?;
        let present = table.board().street();
        if present == Street::Preflop {
            return Err(Unsupported::Preflop);
        }
        let mut streets = Street::ALL.into_iter().filter(|street| (Street::Flop..=present).contains(street));
        let seen_by_few = streets.find_map(|street| Some((street, seats(table, street).ok()?)));
        seen_by_few.map_or_else(|| Ok((present, seats_left(table)?)), Ok)
    }

    /// Reads a pot that four or more saw the flop of, from its [first solvable](Self::first_solvable) street. Nothing here
    /// can solve what came before, so `estimate` gives each seat's range at the start of that street.
    pub fn after_folds(
        table: &Table,
        estimate: impl Fn(usize, Street) -> Result<Range, NoRange>,
    ) -> Result<Self, Unsupported> {
        let (street, seats) = Self::first_solvable(table)?;
        Self::from_street(table, street, seats, seats.map(|seat| estimate(seat, street)).transpose()?)
    }

    /// Each action since its start, with its street, as the solver has it.
    pub fn actions(&self, table: &Table) -> Vec<(Street, Action)> {
        let mut round = Round::new(self.start.pot, self.start.stacks());
        let mut actions = Vec::new();
        for street in Street::ALL.into_iter().filter(|&street| street >= self.start.board.street()) {
            let line = tree_line(&round, street_line(table, street, self.seats));
            round = round.after_all(&line).next_street();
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
        let mut start = start_of(table, street, seats, ranges)?;
        start.prizes = prizes(table, &start, seats, table.setup())?;
        let least_bet = solver_chips(table.setup().min_bet)?;
        Ok(Self { seats, start, least_bet, stand_ins: Vec::new(), origin: RangeOrigin::Estimate })
    }
}
