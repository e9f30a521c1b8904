//! What hero holds after the flop, and what its outs are worth.

use drill_core::{Card, Percent, Rank, Street};
use drill_eval::{Board, BoardReading, Combo, Holding, Made};
use strum::VariantArray;

use super::Explainer;
use crate::text::{Listed, Text, say};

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

    fn warning(self) -> &'static str {
        match self {
            Self::Flush => ", your straight could lose to a flush.",
            Self::HigherStraight => ", your straight could lose to a higher one.",
            Self::FullHouse => ", your flush could lose to a full house.",
        }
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
    pub(super) fn describe(&self, holding: &Holding, text: &mut Text) {
        let street = self.cards.board.street();
        say!(text, " You hold ", self.cards.evidence.holding.as_str(), ".");
        if let Some(board) = BoardReading::of(&self.cards.board).filter(|_| street > Street::Flop) {
            say!(text, " The ", street.name(), " ", board.change.to_string().as_str(), ".");
        }
        if !holding.draws.outs.is_empty() && !holding.is_big() {
            self.count_outs(holding, text);
            self.warn_of_outs(holding, text);
        }
        if street == Street::River && holding.is_big() {
            self.count_possible_winners(holding, text);
        }
        self.count_better_hands(text);
    }

    fn count_outs(&self, holding: &Holding, text: &mut Text) {
        let street = self.cards.board.street();
        let (next_card, by_the_river) = holding.draws.chances(street);
        say!(text, " One of your ", u32::from(self.cards.evidence.outs), " outs to the draw comes ");
        if street == Street::Flop && !self.scene.villain_is_all_in() {
            say!(text, "on the turn ", Percent(next_card), " of the time, and ");
        }
        say!(text, "by the river ", Percent(by_the_river), " of the time.");
    }

    fn warn_of_outs(&self, holding: &Holding, text: &mut Text) {
        if holding.draws.flush.is_some() && !holding.draws.is_nut_flush_draw() {
            say!(text, " A higher flush draw is possible.");
        }
        for danger in Danger::VARIANTS {
            let is_threatened = |&out: &Card| {
                self.cards.board.with(out).is_some_and(|board| {
                    Holding::read(holding.hand, &board).is_some_and(|made| danger.threatens(&made, &board))
                })
            };
            let outs: Vec<_> = holding.draws.outs.iter().filter(is_threatened).collect();
            if !outs.is_empty() {
                say!(text, " On the ", Listed { items: &outs, last_joint: " or " }, danger.warning());
            }
        }
    }

    fn count_possible_winners(&self, holding: &Holding, text: &mut Text) {
        let others = Combo::all().filter(|other| !other.set().overlaps(holding.hand.set()));
        let strengths = others.filter_map(|other| self.cards.board.strength(other));
        match strengths.filter(|&strength| strength > holding.strength).count() as u32 {
            0 => say!(text, " No possible hand beats yours."),
            1 => say!(text, " Of the ", RIVER_HANDS, " possible hands, 1 beats yours."),
            winners => say!(text, " Of the ", RIVER_HANDS, " possible hands, ", winners, " beat yours."),
        }
    }

    /// Villain's preflop range is the range now only until villain bets or calls, and only against one player.
    fn count_better_hands(&self, text: &mut Text) {
        let scene = self.scene;
        let range_is_whole = self.cards.board.street() == Street::Flop && scene.bet == 0;
        let ahead = self.cards.evidence.range_ahead.filter(|_| range_is_whole && !scene.is_multiway());
        let Some(ahead) = ahead else { return };
        say!(text, " Of the hands that ", scene.villain, " takes to the flop in our charts, ");
        match ahead {
            0.0 => say!(text, "none beats you now."),
            _ => say!(text, Percent(ahead), " beat you now."),
        }
    }
}
