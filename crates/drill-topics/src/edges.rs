//! The helper with which each topic tests its decision table on both sides of its thresholds.

use drill_core::{Street, parse_cards};

use crate::lesson::OPTION_IDS;
use crate::roller::DealtCards;
use crate::topic::Topic;

/// Each case is a premise, the hole cards and then the board, and the key with the right answer, as `Wet C`.
pub(crate) fn assert_answers<T: Topic>(cases: &[(T::Premise, &str, &str)]) {
    for (premise, text, expected) in cases {
        let cards = parse_cards(text).unwrap();
        let deal = DealtCards {
            hand: [cards[0], cards[1]],
            cards: std::array::from_fn(|i| cards[(i + 2) % cards.len()]),
            street: Street::of_board(cards.len() - 2).unwrap(),
        };
        let branch = T::branch(premise, &deal);
        let answer = OPTION_IDS[T::lesson(premise, branch).best_index()];
        assert_eq!(format!("{} {answer}", T::key(branch)), *expected, "{text}");
    }
}
