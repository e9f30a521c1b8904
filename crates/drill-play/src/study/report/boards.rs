//! The boards of a report: a weighted sample of flops, or each next card, by texture.

use std::collections::BTreeMap;

use drill_core::{Card, Dice, Rank, Street};
use drill_eval::{Board, BoardReading, Range, SuitMap};

const SAMPLE_SEED: u64 = 1;

/// The kind of a flop, or of the card that has just come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Texture {
    DryAceHigh,
    DryBroadway,
    DryLow,
    ConnectedHigh,
    ConnectedLow,
    PairedHigh,
    PairedLow,
    Monotone,
    FlushCard,
    PairingCard,
    Overcard,
    StraightCard,
    Blank,
}

/// Before its last card.
fn allowed_a_straight(board: &Board) -> bool {
    let earlier = Board::new(&board.cards()[..board.cards().len() - 1]).ok();
    earlier.as_ref().and_then(BoardReading::of).is_some_and(|reading| reading.straight_possible())
}

impl Texture {
    pub(super) fn of(board: &Board) -> Self {
        let reading = BoardReading::of(board).expect("a report's board has a flop");
        let is_high = reading.high >= Rank::QUEEN;
        match reading.change {
            change if change.flush => Self::FlushCard,
            change if change.pairs => Self::PairingCard,
            change if change.overcard => Self::Overcard,
            change if change.straight && (reading.connected > 3 || !allowed_a_straight(board)) => {
                Self::StraightCard
            }
            _ if reading.street > Street::Flop => Self::Blank,
            _ if reading.flush_possible() => Self::Monotone,
            _ if reading.paired && is_high => Self::PairedHigh,
            _ if reading.paired => Self::PairedLow,
            _ if reading.straight_possible() && is_high => Self::ConnectedHigh,
            _ if reading.straight_possible() => Self::ConnectedLow,
            _ if reading.high == Rank::ACE => Self::DryAceHigh,
            _ if is_high => Self::DryBroadway,
            _ => Self::DryLow,
        }
    }

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::DryAceHigh => "Ace-high, no straight possible",
            Self::DryBroadway => "King- or queen-high, no straight possible",
            Self::DryLow => "Jack-high or lower, no straight possible",
            Self::ConnectedHigh => "Queen-high or higher, straight possible",
            Self::ConnectedLow => "Jack-high or lower, straight possible",
            Self::PairedHigh => "Paired, queen-high or higher",
            Self::PairedLow => "Paired, jack-high or lower",
            Self::Monotone => "Monotone",
            Self::FlushCard => "Flush cards",
            Self::PairingCard => "Cards that pair the board",
            Self::Overcard => "Overcards",
            Self::StraightCard => "Straight cards",
            Self::Blank => "Blanks",
        }
    }
}

/// A board, and the share of all boards that it stands for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Sampled {
    pub(super) board: Board,
    pub(super) texture: Texture,
    pub(super) weight: f32,
}

/// Each with its highest card first.
fn every_flop() -> impl Iterator<Item = Board> {
    let below = |limit: usize| (0..limit).rev();
    let places = below(Card::ALL.len()).flat_map(move |high| {
        below(high).flat_map(move |middle| below(middle).map(move |low| [high, middle, low]))
    });
    places.filter_map(|places| {
        let mut cards = places.map(|place| Card::ALL[place]);
        cards.sort_by_key(|card| std::cmp::Reverse(card.rank));
        Board::new(&cards).ok()
    })
}

/// One of each texture comes first, then a second of each, and so on.
fn in_turn(mut boards: Vec<Sampled>) -> Vec<Sampled> {
    let mut seen = BTreeMap::<Texture, usize>::new();
    boards.sort_by_cached_key(|it| {
        let earlier = seen.entry(it.texture).or_default();
        *earlier += 1;
        (*earlier, it.texture)
    });
    boards
}

/// Each texture has its true share of the 22,100 flops, and about that share of the sample. Its flops are put in
/// the order of their suitedness and ranks, and one is drawn from each equal slice.
pub(super) fn flops(count: usize) -> Vec<Sampled> {
    let mut by_texture = BTreeMap::<Texture, Vec<Board>>::new();
    every_flop().for_each(|flop| by_texture.entry(Texture::of(&flop)).or_default().push(flop));
    let all: usize = by_texture.values().map(Vec::len).sum();
    let mut groups: Vec<_> = by_texture.into_iter().map(|(texture, flops)| (texture, flops, 1)).collect();
    for _ in groups.len()..count {
        let least_covered =
            groups.iter_mut().max_by_key(|(_, flops, taken)| all * flops.len() / (2 * *taken + 1));
        least_covered.into_iter().for_each(|(.., taken)| *taken += 1);
    }
    let dice = &mut Dice::new(SAMPLE_SEED);
    let sample = |(texture, mut flops, taken): (Texture, Vec<Board>, usize)| {
        flops.sort_by_cached_key(|flop| {
            let ranks: Vec<_> = flop.cards().iter().map(|card| std::cmp::Reverse(card.rank)).collect();
            (BoardReading::of(flop).map(|reading| reading.suited), ranks)
        });
        let weight = flops.len() as f32 / (all * taken) as f32;
        let of_a_slice = |step: usize| {
            let slice = &flops[step * flops.len() / taken..(step + 1) * flops.len() / taken];
            Sampled { board: dice.pick(slice), texture, weight }
        };
        (0..taken).map(of_a_slice).collect::<Vec<_>>()
    };
    in_turn(groups.into_iter().flat_map(sample).collect())
}

/// Of cards that differ only by a suit that the board and these ranges treat alike, one stands for all.
pub(super) fn next_cards(board: &Board, ranges: &[Range]) -> Vec<Sampled> {
    let maps = SuitMap::preserving(board, ranges);
    let unseen = (Card::ALL.len() - board.cards().len()) as f32;
    let stand_in = |card: Card| maps.iter().map(|map| map.card(card)).max_by_key(|card| card.index());
    let sampled = |card: Card| {
        let board = board.with(card).filter(|_| stand_in(card) == Some(card))?;
        let alike = Card::ALL.into_iter().filter(|&other| stand_in(other) == Some(card)).count();
        Some(Sampled { board, texture: Texture::of(&board), weight: alike as f32 / unseen })
    };
    let mut cards = Card::ALL;
    cards.sort_by_key(|card| std::cmp::Reverse(card.rank));
    in_turn(cards.into_iter().filter_map(sampled).collect())
}

#[test]
fn a_sample_has_each_texture_at_its_true_share() {
    for count in [8, 25, 50, 200] {
        let sample = flops(count);
        let share = |counts: fn(&BoardReading) -> bool| -> f32 {
            sample.iter().filter(|it| counts(&BoardReading::of(&it.board).unwrap())).map(|it| it.weight).sum()
        };
        assert_eq!(
            sample.iter().map(|it| it.board.to_string()).collect::<std::collections::HashSet<_>>().len(),
            count
        );
        assert!((share(|_| true) - 1.0).abs() < 1e-4);
        assert!((share(|it| it.suited == 3) - 1144.0 / 22_100.0).abs() < 1e-4);
        assert!((share(|it| it.paired) - 3796.0 / 22_100.0).abs() < 1e-4);
        assert!(count < 50 || (share(|it| it.suited == 2) - 12_168.0 / 22_100.0).abs() < 0.06);
    }
}

#[test]
fn a_card_stands_for_those_of_a_like_suit() {
    let cards = next_cards(&"Td9d6h".parse().unwrap(), &[Range::full()]);
    assert_eq!(cards.len(), 49 - 13);
    assert!((cards.iter().map(|it| it.weight).sum::<f32>() - 1.0).abs() < 1e-5);
}
