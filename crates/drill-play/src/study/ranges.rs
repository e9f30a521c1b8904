//! The ranges on a board: their kinds of hand, and what each next card does to them.

use std::collections::BTreeSet;

use drill_core::{Card, capitalised};
use drill_eval::{Board, Combo, HandKind, Holding, Made, Range, equity};
use drill_solver::{ByPlayer, Decision, Round, three_way_equities};
use serde::Serialize;

use super::steps::{LineStep, Steps};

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

/// From the strongest.
pub(super) fn groups(ranges: &ByPlayer<Range>, board: &Board, decision: Option<&Decision>) -> Vec<HandGroup> {
    let kinds: Vec<_> = Combo::all().map(|hand| HandKind::of(hand, board)).collect();
    let group = |&kind: &HandKind| {
        let is_in = |hand: Combo| kinds[hand.index()] == Some(kind);
        HandGroup {
            name: capitalised(&kind.phrase().text),
            shares: ranges.iter().map(|range| share_of(range, board, is_in)).collect(),
            mix: decision.and_then(|decision| decision.mix(is_in)),
        }
    };
    let present: BTreeSet<_> = kinds.iter().flatten().collect();
    present
        .into_iter()
        .rev()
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
