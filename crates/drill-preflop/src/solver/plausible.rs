//! The hands with which a person takes an action, who may take it more often than the solver does.

use std::sync::LazyLock;

use drill_core::ActionKind;
use drill_table::{Chips, Move, Table};

use super::PreflopTurn;
use super::held::Held;
use super::row::{COMBOS, Row};

/// The least share of a range that a person who is seen to limp, call or raise does so with.
const LEAST_LIMPS: f32 = 0.16;
const LEAST_CALLS: f32 = 0.07;
const LEAST_COLD_CALLS_OF_A_RERAISE: f32 = 0.02;
const LEAST_RAISES: f32 = 0.02;
/// People call far more often at a fair price once they have chips in: as the big blind, after a limp or call, and
/// after a raise of their own.
const LEAST_DEFENCES: f32 = 0.16;
const LEAST_CALLS_AGAIN: f32 = 0.4;
const LEAST_CALLS_OF_A_RERAISE: f32 = 0.22;
/// The most equity that a call at a fair price needs.
const FAIR_PRICE: f32 = 0.4;
/// Of the hands that the solver raises by any size, the least share that such a person raises by the size that is seen.
const LEAST_OF_THE_RAISES: f32 = 0.4;
/// A range counts as made up where the solver gives less than this share of it.
const LEAST_SOLVED: f32 = 0.75;
/// A player who has put in this many times what is left is as good as all-in.
const TIMES_WHAT_IS_LEFT: Chips = 2;
/// The hands that are added to a call take it this often, so that they are of many kinds.
const STRAYING: f32 = 0.5;
/// Any hand that the solver would rather raise sometimes calls.
const TRAPS: f32 = 0.1;
/// A stronger range keeps this share of its hands from the best, and this much of the others.
const STRONGER_SHARE: f32 = 0.5;
const OTHERS_KEPT: f32 = 0.1;
/// A weaker range has this many times the hands.
const WEAKER_WIDTH: f32 = 2.0;
/// Whatever its size, the first raise of a hand may be made with this share of all hands.
const WEAKER_FIRST_RAISE: f32 = 0.15;

/// Each class's equity against the best third of all hands, by which people rank them.
static STRENGTHS: LazyLock<Row> = LazyLock::new(|| {
    const GOOD_HANDS: f32 = 1.0 / 3.0;
    let every_hand = Row::by_class(|_| 1.0);
    *Held::new(every_hand.top(GOOD_HANDS, Held::new(every_hand).equity())).equity()
});

/// How a real opponent's range may differ from the solver's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RangeDoubt {
    /// It is mostly the better half of those hands.
    Stronger,
    /// It has as many hands again, and after the hand's only raise at least a usual opening range.
    Weaker,
}

impl RangeDoubt {
    /// For a seat's range.
    pub(super) fn of(self, table: &Table, seat: usize, range: &Row) -> Row {
        match self {
            Self::Stronger => {
                *range * &range.top(STRONGER_SHARE, &STRENGTHS).map(|kept| kept.max(OTHERS_KEPT))
            }
            Self::Weaker => {
                let others = Row::by_class(|_| 1.0) - range;
                let raisers = table.moves().filter(|made| made.kind.is_aggressive()).map(|made| made.seat);
                let least = if raisers.eq([seat]) { WEAKER_FIRST_RAISE } else { 0.0 };
                let width = range.mean(&COMBOS);
                let lacking = (WEAKER_WIDTH * width).max(least) - width;
                let added = lacking / others.mean(&COMBOS).max(f32::MIN_POSITIVE);
                *range + &(others * &others.top(added, &STRENGTHS))
            }
        }
    }
}

/// How often each class raises by any size.
fn raises_of(turn: &PreflopTurn) -> Row {
    let raises = turn.moves.iter().zip(&turn.shares).filter(|(made, _)| made.kind.is_aggressive());
    raises.fold(Row::ZERO, |sum, (_, shares)| sum + shares)
}

/// For a call of a raise.
fn least_calls(table: &Table, call: &Move) -> f32 {
    let raises = table.moves().filter(|made| made.kind.is_aggressive()).count();
    let earlier = table.moves().rfind(|made| made.seat == call.seat);
    let is_fair = !call.all_in && table.price().is_some_and(|needs| needs <= FAIR_PRICE);
    let has_a_whole_blind = table.seats()[call.seat].bet >= table.setup().min_bet;
    match (earlier.map(|made| made.kind), raises) {
        (None, 2..) => LEAST_COLD_CALLS_OF_A_RERAISE,
        _ if !is_fair => LEAST_CALLS,
        (None, _) if has_a_whole_blind => LEAST_DEFENCES,
        (None, _) => LEAST_CALLS,
        (Some(kind), _) if kind.is_aggressive() => LEAST_CALLS_OF_A_RERAISE,
        (Some(_), _) => LEAST_CALLS_AGAIN,
    }
}

fn least_share(table: &Table, turn: &PreflopTurn, made: &Move) -> f32 {
    match made.kind {
        ActionKind::Call if table.moves().all(|it| !it.kind.is_aggressive()) => LEAST_LIMPS,
        ActionKind::Call => least_calls(table, made),
        ActionKind::Bet | ActionKind::Raise => {
            LEAST_RAISES.max(LEAST_OF_THE_RAISES * raises_of(turn).mean(&(turn.reach * &COMBOS)))
        }
        _ => LEAST_RAISES,
    }
}

/// The moves that put in nearly all of a stack are one to a person. The solver is all but indifferent between them, and
/// may part its hands among them in any way.
fn with_the_moves_like_it(table: &Table, turn: &PreflopTurn, place: usize) -> Row {
    let stack = table.seats()[turn.seat].stack;
    let commits = |made: &Move| made.paid > 0 && TIMES_WHAT_IS_LEFT * (stack - made.paid) <= made.total;
    if !commits(&turn.moves[place]) {
        return turn.shares[place];
    }
    turn.moves
        .iter()
        .zip(&turn.shares)
        .filter(|(made, _)| commits(made))
        .fold(Row::ZERO, |sum, (_, shares)| sum + shares)
}

/// How often each class makes the move with this place, and whether much of that is made up.
pub(super) fn shares(table: &Table, turn: &PreflopTurn, place: usize) -> (Row, bool) {
    let kind = turn.moves[place].kind;
    let least = least_share(table, turn, &turn.moves[place]);
    let own = with_the_moves_like_it(table, turn, place);
    let solved = own.mean(&(turn.reach * &COMBOS));
    if solved >= least {
        return (own, false);
    }
    let raises = raises_of(turn);
    let added = match kind.is_aggressive() {
        true => {
            let best = turn.reach.top(LEAST_RAISES, &STRENGTHS);
            raises.zip(&best, |raises, best| (LEAST_OF_THE_RAISES * raises).max(best))
        }
        false => {
            let keenest = turn.keenest(place, least / STRAYING);
            keenest.zip(&raises, |keenest, raises| (STRAYING * keenest).max(TRAPS * raises))
        }
    };
    let lacking = 1.0 - solved / least;
    (own.zip(&added, |share, added| (share + lacking * added).min(1.0)), solved < LEAST_SOLVED * least)
}
