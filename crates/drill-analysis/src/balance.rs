//! Who has the range advantage and the nut advantage, and how the last card moved them.

use drill_core::{Card, Percent, SeatName, Street, capitalised};
use drill_eval::{Board, Combo, Range, Strength};
use drill_solver::Decision;

/// A range with this much equity has the advantage.
const RANGE_ADVANTAGE: f32 = 0.53;
/// A range with this many times as much of the best hands has the nut advantage.
const NUT_ADVANTAGE: f32 = 1.25;
/// A card that moves the equity by less has changed little.
const MOVED: f32 = 0.015;
/// The share of both ranges together that counts as their best hands.
const TOP_SHARE: f32 = 0.1;

/// How the two ranges stand.
#[derive(Clone, Copy, Debug)]
pub struct Balance {
    /// The equity of hero's whole range.
    pub equity: f32,
    /// The share of hero's range that is among the best made hands.
    pub own_top: f32,
    /// The same for villain's.
    pub opposing_top: f32,
}

/// A hand of either range.
struct Ranked {
    strength: Strength,
    is_own: bool,
    /// Its share of its range.
    share: f32,
}

fn ranked(range: &Range, board: &Board, is_own: bool) -> impl Iterator<Item = Ranked> {
    let total = range.total_weight() as f32;
    range.iter().filter_map(move |(hand, weight)| {
        Some(Ranked { strength: board.strength(hand)?, is_own, share: weight / total })
    })
}

/// For each of a decision's hands, how often it is dealt beside the opponents', in proportion.
fn deals_of_each(decision: &Decision, board: &Board) -> Vec<f32> {
    let mut deals: Vec<_> = decision.hands.iter().map(|play| play.reach).collect();
    for (_, range) in decision.live_opponents() {
        let range = range.without(board.set());
        let mut with_card = [0.0; Card::ALL.len()];
        for (hand, weight) in range.iter() {
            hand.cards().iter().for_each(|card| with_card[card.index()] += weight);
        }
        let all = range.total_weight() as f32;
        for (deals, play) in deals.iter_mut().zip(&decision.hands) {
            // The very same hand is blocked by both cards.
            let blocked: f32 = play.hand.cards().iter().map(|card| with_card[card.index()]).sum();
            *deals *= (all - blocked + range.weight(play.hand)).max(0.0);
        }
    }
    deals
}

impl Balance {
    /// `equities` has one for each of the decision's hands.
    pub fn of(decision: &Decision, equities: &[f32], board: &Board) -> Self {
        let own = decision.range();
        let deals = deals_of_each(decision, board);
        let shares = deals.iter().zip(equities).map(|(deals, equity)| deals * equity);
        let equity = shares.sum::<f32>() / deals.iter().sum::<f32>().max(f32::MIN_POSITIVE);
        let mut balance = Self { equity, own_top: 0.0, opposing_top: 0.0 };

        let mut hands: Vec<_> =
            ranked(&own, board, true).chain(ranked(&decision.opponent, board, false)).collect();
        hands.sort_by_key(|hand| std::cmp::Reverse(hand.strength));
        for equals in hands.chunk_by(|one, next| one.strength == next.strength) {
            if (balance.own_top + balance.opposing_top) / 2.0 >= TOP_SHARE {
                break;
            }
            for hand in equals {
                let top = if hand.is_own { &mut balance.own_top } else { &mut balance.opposing_top };
                *top += hand.share;
            }
        }
        balance
    }

    fn advantages(&self, villain: SeatName) -> String {
        let villain = villain.player();
        let range = match self.equity {
            RANGE_ADVANTAGE.. => "You have the range advantage".to_owned(),
            equity if 1.0 - equity >= RANGE_ADVANTAGE => format!("{villain} has the range advantage"),
            _ => "Neither range is far ahead".to_owned(),
        };
        let nuts = if self.own_top >= NUT_ADVANTAGE * self.opposing_top {
            "You have the nut advantage".to_owned()
        } else if self.opposing_top >= NUT_ADVANTAGE * self.own_top {
            format!("{villain} has the nut advantage")
        } else {
            "Neither has a nut advantage".to_owned()
        };
        format!(
            "{}: your whole range has {} equity. {}: the strongest hands (the best tenth in play, with ties) are {} of \
             your range and {} of {villain}'s.",
            capitalised(&range),
            Percent(self.equity),
            capitalised(&nuts),
            Percent(self.own_top),
            Percent(self.opposing_top),
        )
    }

    /// It sets the same two ranges on the board before its last card.
    fn last_card(&self, decision: &Decision, board: &Board) -> Option<String> {
        let (card, earlier) = board.cards().split_last().filter(|_| board.street() > Street::Flop)?;
        let earlier = Board::new(earlier).ok()?;
        let before = Self::of(decision, &equities_at(decision, &earlier), &earlier);
        let effect = match self.equity - before.equity {
            MOVED.. => "raised your range's equity",
            change if change <= -MOVED => "lowered your range's equity",
            _ => "hardly moved the equities",
        };
        Some(format!(
            "The {card} {effect}: before it, these hands had {} equity, and {} of them were among the strongest.",
            Percent(before.equity),
            Percent(before.own_top)
        ))
    }

    /// How the ranges stand at the decision that it is of, as a note.
    pub fn in_words(&self, decision: &Decision, board: &Board, villain: SeatName) -> String {
        if decision.third.is_some() {
            return format!("Your whole range has about {} equity.", Percent(self.equity));
        }
        [self.advantages(villain)]
            .into_iter()
            .chain(self.last_card(decision, board))
            .collect::<Vec<_>>()
            .join(" ")
    }
}

/// The equity of each of a decision's hands against the opponents who are still in. One that meets no hand has 0.
pub fn equities_at(decision: &Decision, board: &Board) -> Vec<f32> {
    let hands: Range = decision.hands.iter().map(|play| (play.hand, 1.0)).collect();
    let mut by_hand = vec![0.0; Combo::COUNT];
    decision.equities(&hands, board).into_iter().for_each(|(hand, equity)| by_hand[hand.index()] = equity);
    decision.hands.iter().map(|play| by_hand[play.hand.index()]).collect()
}
