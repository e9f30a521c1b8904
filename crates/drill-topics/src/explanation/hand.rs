//! What hero holds after the flop, and what its outs are worth.

use drill_core::{Card, Percent, Phrase, PhraseValue, Rank, Street, listed_with, phrase};
use drill_eval::{Board, BoardReading, Combo, Holding, Made};
use strum::VariantArray;

use super::Explainer;

/// The pairs of cards that hero cannot see on the river.
const RIVER_HANDS: u32 = 45 * 44 / 2;

/// How an out that completes hero's draw can still lose.
#[derive(Clone, Copy, VariantArray)]
enum Danger {
    Flush,
    HigherStraight,
    FullHouse,
}

impl Danger {
    /// `made` is hero's hand on `board`, which ends with the out.
    fn threatens(self, made: &Holding, board: &Board) -> bool {
        let Some(reading) = BoardReading::of(board) else { return false };
        match self {
            Self::Flush => made.made == Made::Straight && reading.flush_possible(),
            Self::HigherStraight => made.made == Made::Straight && allows_a_straight_above(board, made.rank),
            Self::FullHouse => made.made == Made::Flush && reading.paired,
        }
    }

    fn warning(self, outs: Vec<Card>) -> Phrase {
        let names: Vec<_> = outs.iter().map(Card::to_string).collect();
        let either = listed_with("or", &names);
        let (key, template) = match self {
            Self::Flush => ("outs.lose-to-a-flush", "On the {outs}, your straight could lose to a flush."),
            Self::HigherStraight => {
                ("outs.lose-to-a-straight", "On the {outs}, your straight could lose to a higher one.")
            }
            Self::FullHouse => {
                ("outs.lose-to-a-full-house", "On the {outs}, your flush could lose to a full house.")
            }
        };
        phrase!(key, template, outs = PhraseValue::cards(outs, either))
    }
}

fn allows_a_straight_above(board: &Board, top: Rank) -> bool {
    const TWO_TO_SIX: u16 = 0b11111;
    const FROM_THE_BOARD: u32 = 3;
    Rank::all().filter(|&higher| higher > top).any(|higher| {
        let straight = TWO_TO_SIX << (higher.value() - 6);
        (straight & board.set().ranks()).count_ones() >= FROM_THE_BOARD
    })
}

impl Explainer<'_> {
    pub(super) fn describe(&self, holding: &Holding, said: &mut Vec<Phrase>) {
        let street = self.cards.board.street();
        said.push(phrase!("hand.holding", "You hold {holding}.", holding = holding.phrase()));
        if let Some(board) = BoardReading::of(&self.cards.board).filter(|_| street > Street::Flop) {
            said.push(phrase!(
                "hand.last-card",
                "The {street} {change}.",
                street,
                change = board.change.phrase()
            ));
        }
        if !holding.draws.outs.is_empty() && !holding.is_big() {
            said.push(self.count_outs(holding));
            self.warn_of_outs(holding, said);
        }
        if street == Street::River && holding.is_big() {
            said.push(self.count_possible_winners(holding));
        }
        said.extend(self.count_better_hands());
    }

    fn count_outs(&self, holding: &Holding) -> Phrase {
        let street = self.cards.board.street();
        let (next_card, by_the_river) = holding.draws.chances(street);
        let outs = u32::from(self.cards.evidence.outs);
        let river = Percent(by_the_river);
        if street == Street::Flop && !self.scene.villain_is_all_in() {
            phrase!(
                "outs.turn-and-river",
                "One of your {outs} outs to the draw comes on the turn {turn} of the time, and by the river \
                 {river} of the time.",
                outs,
                turn = Percent(next_card),
                river
            )
        } else {
            phrase!(
                "outs.river",
                "One of your {outs} outs to the draw comes by the river {river} of the time.",
                outs,
                river
            )
        }
    }

    fn warn_of_outs(&self, holding: &Holding, said: &mut Vec<Phrase>) {
        if holding.draws.flush.is_some() && !holding.draws.is_nut_flush_draw() {
            said.push(phrase!("outs.higher-flush-draw", "A higher flush draw is possible."));
        }
        for danger in Danger::VARIANTS {
            let is_threatened = |&out: &Card| {
                self.cards.board.with(out).is_some_and(|board| {
                    Holding::read(holding.hand, &board).is_some_and(|made| danger.threatens(&made, &board))
                })
            };
            let outs: Vec<_> = holding.draws.outs.iter().filter(is_threatened).collect();
            if !outs.is_empty() {
                said.push(danger.warning(outs));
            }
        }
    }

    fn count_possible_winners(&self, holding: &Holding) -> Phrase {
        let others = Combo::all().filter(|other| !other.set().overlaps(holding.hand.set()));
        let strengths = others.filter_map(|other| self.cards.board.strength(other));
        let hands = RIVER_HANDS;
        match strengths.filter(|&strength| strength > holding.strength).count() as u32 {
            0 => phrase!("winners.none", "No possible hand beats yours."),
            1 => phrase!("winners.one", "Of the {hands} possible hands, 1 beats yours.", hands),
            winners => phrase!(
                "winners.some",
                "Of the {hands} possible hands, {winners} beat yours.",
                hands,
                winners
            ),
        }
    }

    /// Villain's preflop range is the range now only until villain bets or calls, and only against one player.
    fn count_better_hands(&self) -> Option<Phrase> {
        let scene = self.scene;
        let range_is_whole = self.cards.board.street() == Street::Flop && scene.bet == 0;
        let ahead = self.cards.evidence.range_ahead.filter(|_| range_is_whole && !scene.is_multiway())?;
        let villain = scene.villain;
        Some(match ahead {
            0.0 => phrase!(
                "range-ahead.none",
                "Of the hands that {villain} takes to the flop in our charts, none beats you now.",
                villain
            ),
            _ => phrase!(
                "range-ahead.some",
                "Of the hands that {villain} takes to the flop in our charts, {share} beat you now.",
                villain,
                share = Percent(ahead)
            ),
        })
    }
}
