//! How many players a tree has room for. Without a limit, it would have a line for every set of them.

use drill_table::{Chips, Table};

/// How many may put chips in by choice, and how many may see a flop or a showdown.
const USUAL_ROOM: usize = 3;
/// The same in a sketch, and once the player of a turn has folded, when the rest of the hand only moves the prizes a little.
const LEAST_ROOM: usize = 2;

/// A player who is in the pot never lacks room for a call of up to one part in this many of it.
const PARTS_OF_A_CHEAP_CALL: Chips = 4;

/// What a solve is for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Scope {
    /// Every turn of its tree.
    Game,
    /// Its first turn alone, which a far smaller tree serves.
    Turn(Effort),
}

/// How well a turn is solved. Its EVs settle long before its tree's rare lines do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Effort {
    /// It only ranks the hands for a limp, whose range is made up. A limp lets everyone in cheaply, so its usual tree is large.
    Sketch,
    Quick,
    Careful,
}

#[derive(Clone, Copy)]
pub(super) enum Room {
    /// Counted over the whole hand.
    Game { entrants: usize, in_the_pot: usize },
    /// Counted from the root. Whoever had raised last there keeps a place.
    Turn { entrants: usize, moves_before: usize, raiser: Option<usize> },
}

pub(super) fn has_entered(table: &Table, seat: usize) -> bool {
    table.moves().any(|made| made.seat == seat && made.paid > 0)
}

fn entrants(table: &Table) -> usize {
    (0..table.seats().len()).filter(|&seat| has_entered(table, seat)).count()
}

/// For each of the others who is still in, whether that player sees the flop unless somebody raises.
fn others_are_in(table: &Table, seat: usize) -> impl Iterator<Item = bool> {
    let others = table.seats().iter().enumerate().filter(move |&(other, it)| other != seat && !it.folded);
    others.map(|(_, player)| player.bet == table.highest_bet() || player.stack == 0)
}

fn in_the_pot(table: &Table, seat: usize) -> usize {
    others_are_in(table, seat).filter(|&is_in| is_in).count()
}

fn raises(table: &Table) -> usize {
    table.moves().filter(|made| made.kind.is_aggressive()).count()
}

impl Room {
    /// For a tree that starts at this seat's turn. That player always has room.
    pub(super) fn new(table: &Table, seat: usize, scope: Scope) -> Self {
        match scope {
            Scope::Game => Self::Game {
                entrants: USUAL_ROOM.max(entrants(table) + 1),
                in_the_pot: USUAL_ROOM.max(in_the_pot(table, seat) + 1),
            },
            Scope::Turn(effort) => Self::Turn {
                entrants: if effort == Effort::Sketch { LEAST_ROOM } else { USUAL_ROOM },
                moves_before: table.moves().count(),
                raiser: table.moves().rfind(|made| made.kind.is_aggressive()).map(|made| made.seat),
            },
        }
    }

    /// Whether the seat may put more chips in.
    pub(super) fn lets_in(self, table: &Table, seat: usize) -> bool {
        match self {
            // One more may enter a pot that has been raised at most once, or callers would be safe from a squeeze.
            Self::Game { entrants: most, .. } => {
                has_entered(table, seat) || entrants(table) < most + usize::from(raises(table) <= 1)
            }
            Self::Turn { entrants: most, moves_before, raiser } => {
                let mut since = table.moves().skip(moves_before);
                let is_active = |other: &usize| {
                    raiser == Some(*other) || since.clone().any(|made| made.seat == *other && made.paid > 0)
                };
                let active: Vec<_> = (0..table.seats().len()).filter(is_active).collect();
                let has_folded =
                    since.next().is_some_and(|first| table.seats()[first.seat].folded && first.paid == 0);
                active.contains(&seat) || active.len() < if has_folded { LEAST_ROOM } else { most }
            }
        }
    }

    /// Whether the seat may call though it has no room, since nobody would fold at that price. A fold would leave the others
    /// chips that they cannot win so easily.
    pub(super) fn lets_stay(self, table: &Table, seat: usize, to_call: Chips) -> bool {
        matches!(self, Self::Turn { .. })
            && has_entered(table, seat)
            && PARTS_OF_A_CHEAP_CALL * to_call <= table.pot()
    }

    /// Whether the pot has room for the seat's call. One more may close the betting of a single raise.
    pub(super) fn lets_call(self, table: &Table, seat: usize) -> bool {
        let Self::Game { in_the_pot: most, .. } = self else { return true };
        let closes = raises(table) == 1 && others_are_in(table, seat).all(|is_in| is_in);
        in_the_pot(table, seat) < most + usize::from(closes)
    }
}
