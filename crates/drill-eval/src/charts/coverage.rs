//! The decisions that a chart is written for.

use drill_core::Position;

use super::PreflopSpot;

/// What a chart's heading says.
#[derive(Clone, Copy, Debug)]
pub(super) struct Coverage {
    pub(super) spot: PreflopSpot,
    pub(super) table: TableSize,
    pub(super) heroes: Seats,
    /// `None` for any villain.
    pub(super) villains: Option<Seats>,
    /// Whether hero acts after villain on later streets. `None` for either.
    pub(super) is_in_position: Option<bool>,
}

impl Coverage {
    pub(super) fn seats_key(&self) -> String {
        let names = |seats: Seats| {
            let names: Vec<_> = seats.positions(self.table).map(Position::abbreviation).collect();
            if names.len() == self.table.players() { "any".to_owned() } else { names.join("/") }
        };
        let mut key = names(self.heroes);
        if let Some(villains) = self.villains {
            key += &format!("-vs-{}", names(villains));
        }
        if let Some(is_in_position) = self.is_in_position {
            key += if is_in_position { ":in-position" } else { ":out-of-position" };
        }
        if self.table != TableSize::SixHanded {
            key += &format!(":{}", self.table);
        }
        key
    }

    /// Why none of its seats can be in its spot.
    pub(super) fn why_impossible(&self) -> Option<&'static str> {
        use PreflopSpot::{FacingOpen, FacingSmallBlindLimp, Open, Squeeze};
        let (fits, cause): (fn(Position, Position) -> bool, _) = match self.spot {
            Open => (|hero, _| hero != Position::BB, "the big blind is never first in"),
            FacingSmallBlindLimp => (|hero, _| hero == Position::BB, "only the big blind faces that limp"),
            FacingOpen | Squeeze if self.villains.is_some() => {
                (|hero, villain| villain < hero, "the opener acts before you, and comes after \"vs\"")
            }
            _ => (|hero, villain| hero != villain, "a seat cannot face itself"),
        };
        let villains = self.villains.unwrap_or(Seats::new(self.table.positions(), self.table.players()));
        let has_a_villain = |hero| villains.positions(self.table).any(|villain| fits(hero, villain));
        (!self.heroes.positions(self.table).any(has_a_villain)).then_some(cause)
    }

    /// Whether both claim some decision, with neither the more specific.
    pub(super) fn clashes_with(&self, other: &Self) -> bool {
        let villains_clash = match (self.villains, other.villains) {
            (Some(own), Some(others)) => own.overlaps(others),
            (own, others) => own == others,
        };
        self.spot == other.spot
            && self.table == other.table
            && self.is_in_position == other.is_in_position
            && self.heroes.overlaps(other.heroes)
            && villains_clash
    }
}

/// The table whose seat names a chart uses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub(super) enum TableSize {
    HeadsUp,
    SixHanded,
    NineHanded,
}

impl TableSize {
    /// The size whose charts suit this many players best.
    pub(super) fn suiting(players: usize) -> Self {
        match players {
            ..=2 => Self::HeadsUp,
            3..=6 => Self::SixHanded,
            _ => Self::NineHanded,
        }
    }

    pub(super) fn players(self) -> usize {
        match self {
            Self::HeadsUp => 2,
            Self::SixHanded => 6,
            Self::NineHanded => 9,
        }
    }

    /// In preflop order.
    pub(super) fn positions(self) -> &'static [Position] {
        Position::at_table(self.players()).expect("each size is a legal table")
    }
}

/// How many players act after a position in the first round. Seats at tables of different sizes play alike when
/// this is the same, as the six-handed UTG and the lojack do.
pub(super) fn players_behind(position: Position, players: usize) -> usize {
    let count = |order: &[Position]| order.iter().rev().position(|&other| other == position);
    let at_own_table = Position::at_table(players).and_then(count);
    at_own_table.or_else(|| count(&Position::NINE_MAX)).expect("a table of nine has every position")
}

/// A set of seats, with a bit for each count of [`players_behind`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Seats(u16);

impl Seats {
    pub(super) fn new(positions: &[Position], players: usize) -> Self {
        Self(positions.iter().fold(0, |bits, &position| bits | 1 << players_behind(position, players)))
    }

    pub(super) fn overlaps(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// The seats by their names at a table.
    pub(super) fn positions(self, table: TableSize) -> impl Iterator<Item = Position> {
        let is_member = move |&position: &Position| self.overlaps(Self::new(&[position], table.players()));
        table.positions().iter().copied().filter(is_member)
    }
}
