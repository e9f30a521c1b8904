//! Hero's share of the pots at a showdown with the likely hands.

use std::cmp::Ordering;

use drill_core::{CardSet, Dice, Street};
use drill_eval::{Board, Combo};
use drill_table::{Legal, SeatView};

use super::PlanOptions;
use super::stakes::{Pot, pots, rivals};

/// Draws from a range before a rival keeps the hand of the deal before.
const MOST_DRAWS: usize = 8;
/// The samples are shared among at most this many rivals, so that each range keeps enough hands.
const MOST_SHARING_RIVALS: usize = 3;

/// Hero's expected share of the chips that hero can win, with every rival dealt from one deck.
pub(crate) fn equity(view: &SeatView, legal: &Legal, options: PlanOptions, dice: &mut Dice) -> f32 {
    let rivals = rivals(view, legal);
    let spread = options.samples / rivals.len().clamp(1, MOST_SHARING_RIVALS);
    let likely = |&seat: &usize| options.tendencies_of(seat).range(view, seat, spread, options.charts, dice);
    let ranges: Vec<_> = rivals.iter().map(likely).collect();
    if let [range] = &ranges[..] {
        return heads_up(view, range, options.samples, dice);
    }
    let mut rivals: Vec<_> =
        rivals.iter().zip(ranges).map(|(&seat, range)| Rival::new(seat, range)).collect();
    let seats: Vec<_> = rivals.iter().map(|rival| rival.seat).collect();
    multiway(view, &mut rivals, &pots(view, legal, &seats), options.multiway_deals, dice)
}

fn run_out(board: &Board, mut used: CardSet, dice: &mut Dice) -> Board {
    let cards: [_; Street::River.board_len()] =
        std::array::from_fn(|slot| board.cards().get(slot).copied().unwrap_or_else(|| dice.card(&mut used)));
    Board::new(&cards).expect("the cards are distinct")
}

/// The same number of random run-outs against each hand of the range.
fn heads_up(view: &SeatView, range: &[(Combo, f32)], samples: usize, dice: &mut Dice) -> f32 {
    let board = view.table.board();
    let seen = board.set() | view.hand.set();
    let passes = if board.street() == Street::River { 1 } else { (samples / range.len().max(1)).max(1) };
    let mut won = 0.0;
    let mut total = 0.0;
    for &(hand, weight) in range.iter().cycle().take(passes * range.len()) {
        let full = run_out(board, seen | hand.set(), dice);
        won += match full.strength(view.hand).cmp(&full.strength(hand)) {
            Ordering::Greater => weight,
            Ordering::Equal => weight / 2.0,
            Ordering::Less => 0.0,
        };
        total += weight;
    }
    if total > 0.0 { won / total } else { 0.5 }
}

struct Rival {
    seat: usize,
    /// Hands with the running sum of their weights.
    cumulative: Vec<(Combo, f32)>,
    hand: Option<Combo>,
}

impl Rival {
    fn new(seat: usize, mut cumulative: Vec<(Combo, f32)>) -> Self {
        let mut sum = 0.0;
        for (_, weight) in &mut cumulative {
            sum += *weight;
            *weight = sum;
        }
        Self { seat, cumulative, hand: None }
    }

    fn draw(&self, dice: &mut Dice) -> Option<Combo> {
        let &(_, total) = self.cumulative.last()?;
        let point = dice.unit() * total;
        let &(hand, _) = self.cumulative.get(self.cumulative.partition_point(|&(_, sum)| sum <= point))?;
        Some(hand)
    }

    /// Takes a new hand that fits the others' cards, and returns every card then in use. A rival whose whole
    /// range is held by others gets any two cards.
    fn redeal(&mut self, used: CardSet, dice: &mut Dice) -> CardSet {
        let mut others = self.hand.map_or(used, |hand| !(!used | hand.set()));
        let fresh = (0..MOST_DRAWS).find_map(|_| self.draw(dice).filter(|hand| !hand.set().overlaps(others)));
        self.hand =
            fresh.or(self.hand).or_else(|| Combo::new(dice.card(&mut others), dice.card(&mut others)));
        self.hand.map_or(others, |hand| others | hand.set())
    }
}

/// Each deal redraws every rival in turn beside the others' hands (Gibbs sampling). That favours no seat, and
/// unlike dealing afresh until nothing clashes, it stays quick when eight narrow ranges want the same cards.
fn multiway(view: &SeatView, rivals: &mut [Rival], pots: &[Pot], deals: usize, dice: &mut Dice) -> f32 {
    let board = view.table.board();
    let mut used = board.set() | view.hand.set();
    let mut won = 0.0;
    // By seat, each rival's hand beside hero's.
    let mut results = vec![Ordering::Less; view.table.seats().len()];
    for _ in 0..deals {
        used = rivals.iter_mut().fold(used, |used, rival| rival.redeal(used, dice));
        let full = run_out(board, used, dice);
        let own = full.strength(view.hand);
        for rival in &*rivals {
            results[rival.seat] = rival.hand.and_then(|hand| full.strength(hand)).cmp(&own);
        }
        for pot in pots {
            let count = |result| pot.rivals.iter().filter(|&&seat| results[seat] == result).count();
            if count(Ordering::Greater) == 0 {
                won += pot.share / (1 + count(Ordering::Equal)) as f32;
            }
        }
    }
    (won / deals as f32).min(1.0)
}
