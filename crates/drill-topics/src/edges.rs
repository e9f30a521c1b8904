//! The helper with which each topic tests its decision table on both sides of its thresholds.

use drill_core::{Street, parse_cards};

use crate::lesson::OPTION_IDS;
use crate::roller::Deal;
use crate::topic::Topic;

/// The key and the right answer, as `Wet C`, for a premise with these hole cards and then the board.
pub(crate) fn key_and_answer<T: Topic>(premise: T::Premise, cards: &str) -> String {
    let cards = parse_cards(cards).unwrap();
    let street = Street::of_board(cards.len() - 2).unwrap();
    let deal = Deal {
        hand: [cards[0], cards[1]],
        cards: std::array::from_fn(|i| cards[(i + 2) % cards.len()]),
        street,
    };
    let branch = T::branch(&premise, &deal);
    format!("{} {}", T::key(branch), OPTION_IDS[T::lesson(&premise, branch).best_index()])
}
