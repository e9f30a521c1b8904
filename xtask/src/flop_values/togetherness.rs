//! How strongly a hand's beating one opponent goes with its beating another, on the same board.

use drill_core::{Card, CardSet, Dice};
use drill_eval::{Board, Combo, HandClass, Range};

const DEALS: usize = 40_000;
/// The kinds of range that meet in a pot of three.
const OPPONENTS: [&str; 2] = [
    "33+, A2s+, K9s+, QTs+, JTs, T9s, ATo+, KJo+",
    "22+, A2s+, K7s+, Q9s+, J9s+, T8s+, 98s, 87s, 76s, A8o+, KTo+, QJo",
];

/// The correlation between the two results.
pub(super) fn of(class: HandClass) -> f32 {
    let ranges = OPPONENTS.map(|text| {
        Vec::from_iter(text.parse::<Range>().expect("it is a range").iter().map(|(hand, _)| hand))
    });
    let own: Vec<Combo> = class.combos().collect();
    let dice = &mut Dice::new(class.index() as u64);
    let deal = || {
        let hands = [&own, &ranges[0], &ranges[1]].map(|hands| dice.pick(hands));
        let mut used = CardSet::EMPTY;
        hands.iter().flat_map(|hand| hand.cards()).all(|card| used.insert(card)).then(|| {
            let cards: [Card; 5] = std::array::from_fn(|_| dice.card(&mut used));
            let board = Board::new(&cards).expect("five different cards");
            let [own, opposing @ ..] = hands.map(|hand| board.strength(hand));
            opposing.map(|other| (1.0 + f64::from(own.cmp(&other) as i8)) / 2.0)
        })
    };
    let results: Vec<_> = std::iter::repeat_with(deal).flatten().take(DEALS).collect();
    let mean = |number: fn(&[f64; 2]) -> f64| results.iter().map(number).sum::<f64>() / DEALS as f64;
    let [one, other] = [mean(|it| it[0]), mean(|it| it[1])];
    ((mean(|it| it[0] * it[1]) - one * other) / (one * (1.0 - one) * other * (1.0 - other)).sqrt()) as f32
}
