//! Counts how often each class of hand beats each other before the flop, over every deal.

use std::collections::BTreeMap;
use std::fs;

use anyhow::{Context, Result, ensure};
use drill_core::{Card, CardSet, Suit};
use drill_eval::{Board, Combo, HandClass, Strength};
use rayon::prelude::*;

use crate::in_workspace;

const FULL_BOARD: usize = 5;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Change nothing, and fail where the saved table differs
    #[arg(long)]
    check: bool,
}

/// Boards that differ only by a renaming of the suits.
struct AlikeBoards {
    example: Board,
    count: i64,
}

/// Keyed by the ranks in each suit, sorted.
type BoardKinds = BTreeMap<[u16; 4], AlikeBoards>;

fn add_boards(cards: &mut Vec<Card>, deck: &[Card], kinds: &mut BoardKinds) {
    if cards.len() == FULL_BOARD {
        let set = CardSet::of(cards);
        let mut key = Suit::ALL.map(|suit| set.suit_ranks(suit));
        key.sort_unstable();
        let first = || AlikeBoards { example: Board::new(cards).expect("five different cards"), count: 0 };
        kinds.entry(key).or_insert_with(first).count += 1;
        return;
    }
    for (place, &card) in deck.iter().enumerate() {
        cards.push(card);
        add_boards(cards, &deck[place + 1..], kinds);
        cards.pop();
    }
}

/// A combo on a board. They sort from the weakest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Shown {
    strength: Strength,
    class: usize,
}

/// For each class and then each class that it beats, a count of deals.
struct Wins(Vec<i64>);

impl Wins {
    fn none() -> Self {
        Self(vec![0; HandClass::COUNT * HandClass::COUNT])
    }

    /// Counts every pair of these sorted hands this many times, whether or not they share a card.
    fn add_pairs(&mut self, hands: &[Shown], times: i64) {
        let mut weaker: Vec<(usize, i64)> = Vec::with_capacity(hands.len());
        for equals in hands.chunk_by(|one, next| one.strength == next.strength) {
            let classes = equals.chunk_by(Shown::eq).map(|alike| (alike[0].class, alike.len() as i64));
            for (winner, winning_combos) in classes.clone() {
                let row = &mut self.0[winner * HandClass::COUNT..];
                for &(loser, losing_combos) in &weaker {
                    row[loser] += times * winning_combos * losing_combos;
                }
            }
            weaker.extend(classes);
        }
    }

    fn with_boards(mut self, boards: &AlikeBoards) -> Self {
        let shown = |combo: Combo| {
            Some((Shown { strength: boards.example.strength(combo)?, class: combo.class().index() }, combo))
        };
        let mut hands: Vec<_> = Combo::all().filter_map(shown).collect();
        hands.sort_unstable();
        let mut by_card = vec![Vec::new(); Card::ALL.len()];
        for &(hand, combo) in &hands {
            combo.cards().iter().for_each(|card| by_card[card.index()].push(hand));
        }
        self.add_pairs(&hands.iter().map(|&(hand, _)| hand).collect::<Vec<_>>(), boards.count);
        by_card.iter().for_each(|sharing_a_card| self.add_pairs(sharing_a_card, -boards.count));
        self
    }

    fn merged(self, other: Self) -> Self {
        Self(self.0.iter().zip(other.0).map(|(own, other)| own + other).collect())
    }
}

impl Args {
    pub(crate) fn run(self) -> Result<()> {
        let mut kinds = BoardKinds::new();
        add_boards(&mut Vec::new(), &Card::ALL, &mut kinds);
        let parts = kinds.par_iter().fold(Wins::none, |wins, (_, boards)| wins.with_boards(boards));
        let mut bytes = Vec::new();
        for count in parts.reduce(Wins::none, Wins::merged).0 {
            bytes.extend(u32::try_from(count)?.to_le_bytes());
        }
        let path = in_workspace("crates/drill-preflop/data/wins.bin");
        if self.check {
            ensure!(
                fs::read(&path)? == bytes,
                "{} is out of date; run `cargo xtask matchups`",
                path.display()
            );
        } else {
            fs::write(&path, bytes).with_context(|| format!("cannot write {}", path.display()))?;
        }
        println!("{} is up to date", path.display());
        Ok(())
    }
}
