//! The ranges on a board: their kinds of hand, and what each next card does to them.

use drill_core::Card;
use drill_eval::{Board, Combo, Holding, Made, Range, equity};
use drill_solver::{ByPlayer, Decision, Round, three_way_equities};
use serde::Serialize;

use super::steps::{LineStep, Steps};

type Fits = fn(&Holding) -> bool;

/// From the strongest. A hand is in the first that fits it.
const GROUPS: [(&str, Fits); 11] = [
    ("Full house or better", |it| it.made >= Made::FullHouse),
    ("Flush", |it| it.made == Made::Flush),
    ("Straight", |it| it.made == Made::Straight),
    ("Set or trips", |it| it.made >= Made::Trips),
    ("Two pair", |it| it.made == Made::TwoPair),
    ("Overpair", |it| it.made == Made::Overpair),
    ("Top pair", |it| it.made == Made::TopPair),
    ("Lower pair", |it| it.made >= Made::Underpair),
    ("Flush draw", |it| it.draws.flush.is_some()),
    ("Straight draw", |it| it.draws.straight.is_some()),
    ("Nothing", |_| true),
];

/// One kind of hand.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct HandGroup {
    /// Such as `Top pair`. It is what the hole cards add to the board, and a draw has no pair.
    pub name: String,
    /// Its share of each player's range.
    pub shares: Vec<f32>,
    /// How often the player to act takes each action with it.
    pub mix: Option<Vec<f32>>,
}

/// A card that can come next. Its lists are in the order in which the players act.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct NextCard {
    pub card: Card,
    /// Each range's equity once it has come. A player who has folded has 0.
    pub equities: Vec<f32>,
    /// The share of each range that then has two pair or better.
    pub strong: Vec<f32>,
    /// The line that deals it, once the street is over.
    pub line: Option<String>,
}

fn group_of(hand: Combo, board: &Board) -> Option<usize> {
    let holding = Holding::read(hand, board)?;
    GROUPS.iter().position(|(_, fits)| fits(&holding))
}

fn share_of(range: &Range, board: &Board, counts: impl Fn(Combo) -> bool) -> f32 {
    let live = range.without(board.set());
    let part: f32 = live.iter().filter(|&(hand, _)| counts(hand)).map(|(_, weight)| weight).sum();
    if part > 0.0 { part / live.total_weight() as f32 } else { 0.0 }
}

/// A player who has folded has none. `None` where the ranges cannot be dealt together.
pub(super) fn equities(ranges: &ByPlayer<Range>, round: &Round, board: &Board) -> Option<ByPlayer<f32>> {
    let live: Vec<_> = round.live().map(|player| ranges[player].clone()).collect();
    let shares = match &live[..] {
        [_] => return None,
        [oop, middle, ip] => three_way_equities([oop, middle, ip], board)?.to_vec(),
        two => equity(two, board).ok()?.shares.into_iter().map(|share| share as f32).collect(),
    };
    Some(ranges.each(|player| round.live().position(|it| it == player).map_or(0.0, |place| shares[place])))
}

pub(super) fn groups(ranges: &ByPlayer<Range>, board: &Board, decision: Option<&Decision>) -> Vec<HandGroup> {
    let group_by_hand: Vec<_> = Combo::all().map(|hand| group_of(hand, board)).collect();
    let group = |(place, (name, _)): (usize, &(&str, _))| {
        let is_in = |hand: Combo| group_by_hand[hand.index()] == Some(place);
        HandGroup {
            name: (*name).to_owned(),
            shares: ranges.iter().map(|range| share_of(range, board, is_in)).collect(),
            mix: decision.and_then(|decision| decision.mix(is_in)),
        }
    };
    GROUPS
        .iter()
        .enumerate()
        .map(group)
        .filter(|group| group.shares.iter().any(|&share| share > 0.0))
        .collect()
}

/// `ended` is the line, where it has ended its street.
pub(super) fn next_cards(
    ranges: &ByPlayer<Range>,
    round: &Round,
    board: &Board,
    ended: Option<&Steps>,
) -> Vec<NextCard> {
    let next = |card| {
        let board = board.with(card)?;
        let is_strong = |hand| Holding::read(hand, &board).is_some_and(|it| it.made >= Made::TwoPair);
        Some(NextCard {
            card,
            equities: equities(ranges, round, &board)?.into(),
            strong: ranges.iter().map(|range| share_of(range, &board, is_strong)).collect(),
            line: ended.map(|line| line.with(LineStep::Deal(card)).to_string()),
        })
    };
    Card::ALL.into_iter().filter_map(next).collect()
}
