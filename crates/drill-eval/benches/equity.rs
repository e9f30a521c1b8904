//! Equity and ranking beside `pokers`, on one thread.

use std::hint::black_box;
use std::sync::Arc;

use criterion::Criterion;
use drill_core::{Deck, Dice};
use drill_eval::{Board, Combo, Range, Strength, equity};

fn both(criterion: &mut Criterion, name: &str, ranges: [&str; 2], board: &str) {
    let mut group = criterion.benchmark_group(name);
    group.sample_size(10);
    let ours = ranges.map(|text| text.parse::<Range>().unwrap());
    let cards = board.parse::<Board>().unwrap();
    group.bench_function("ours", |bencher| bencher.iter(|| equity(black_box(&ours), &cards).unwrap()));
    let theirs = ranges.map(|text| pokers::HandRange::from_string(text.into()));
    let mask = pokers::get_card_mask(board);
    group.bench_function("pokers", |bencher| {
        bencher
            .iter(|| pokers::exact_equity(black_box(&theirs), mask, 0, 1, Arc::default(), |_| ()).unwrap());
    });
}

/// The route that equity, the solver and the topics take: every hand on boards that are added up once.
fn on_a_board(criterion: &mut Criterion) {
    let mut dice = Dice::new(0);
    let deal = |_| {
        let mut deck = Deck::shuffled(&mut dice);
        let board = Board::new(&[(); 5].map(|()| deck.deal())).unwrap();
        (board, Combo::all().filter(|hand| !hand.set().overlaps(board.set())).collect::<Vec<_>>())
    };
    let boards: Vec<_> = (0..10).map(deal).collect();
    let mut group = criterion.benchmark_group("rank hands on a board");
    group.bench_function("ours", |bencher| {
        bencher.iter(|| {
            for (board, hands) in black_box(&boards) {
                hands.iter().for_each(|&hand| _ = black_box(board.strength(hand)));
            }
        });
    });
    let theirs = |(board, hands): &(Board, Vec<Combo>)| {
        let mask = board.cards().iter().map(|card| 1 << card.index()).sum();
        (
            pokers::Hand::from_bit_mask(mask),
            hands.iter().map(|hand| hand.cards().map(|card| card.index() as u8)).collect(),
        )
    };
    let boards: Vec<(_, Vec<_>)> = boards.iter().map(theirs).collect();
    let card = |index: u8| pokers::CARDS[usize::from(index)];
    group.bench_function("pokers", |bencher| {
        bencher.iter(|| {
            for (board, hands) in black_box(&boards) {
                hands
                    .iter()
                    .for_each(|&[one, other]| _ = black_box((*board + card(one) + card(other)).evaluate()));
            }
        });
    });
}

fn ranking(criterion: &mut Criterion) {
    let mut dice = Dice::new(0);
    let deal = |_| {
        let mut deck = Deck::shuffled(&mut dice);
        [(); 7].map(|()| deck.deal())
    };
    let hands: Vec<_> = (0..10_000).map(deal).collect();
    let indices: Vec<_> = hands.iter().map(|hand| hand.map(|card| card.index() as u8)).collect();
    on_a_board(criterion);
    let mut group = criterion.benchmark_group("rank seven loose cards");
    group.bench_function("ours", |bencher| {
        bencher.iter(|| black_box(&hands).iter().for_each(|hand| _ = black_box(Strength::of(hand))));
    });
    let add = |sum, &card: &u8| sum + pokers::CARDS[usize::from(card)];
    let rank = |hand: &[u8; 7]| hand.iter().fold(pokers::Hand::default(), add).evaluate();
    group.bench_function("pokers", |bencher| {
        bencher.iter(|| black_box(&indices).iter().for_each(|hand| _ = black_box(rank(hand))));
    });
}

fn main() {
    let criterion = &mut Criterion::default().configure_from_args();
    both(criterion, "range against random", ["22+,A2s+,K9s+,QTs+,JTs,ATo+,KQo", "random"], "Td9d6h");
    both(criterion, "hand against hand", ["AhKh", "QsQd"], "");
    ranking(criterion);
    criterion.final_summary();
}
