//! Three-way showdowns, sampled from real deals.
//!
//! Each deal gives a board, a hand from each range, and a random combo of every class for hero. A deal that needs
//! a card twice is dropped, which makes the card removal exact.

use drill_core::{Card, CardSet, Dice};
use drill_eval::{Board, Combo, HandClass, Strength};

use crate::matchups::ByClass;

/// How two opponents can stand: the first behind, level or ahead.
const STANDINGS: usize = 3;
/// Where hero can stand: below the weaker, level with it, between, level with the stronger, or above.
const BANDS: usize = 5;
const LEVEL: usize = 1;
pub(crate) const OUTCOMES: usize = STANDINGS * BANDS;

/// The ranks of hero and of the two opponents in an outcome.
pub(crate) fn ranks(outcome: usize) -> [u8; 3] {
    const OPPONENTS: [[u8; 2]; STANDINGS] = [[1, 3], [1, 1], [3, 1]];
    let [first, second] = OPPONENTS[outcome / BANDS];
    [(outcome % BANDS) as u8, first, second]
}

/// How hero's classes fared against two ranges.
pub(crate) struct Tally {
    /// The opponents' places among the ranges.
    opponents: [usize; 2],
    /// For each standing, the deals in which each class was in each band or a higher one.
    at_least: [[[u32; HandClass::COUNT]; BANDS]; STANDINGS],
}

/// A hand on a board.
#[derive(Clone, Copy)]
struct Shown {
    combo: Combo,
    strength: Strength,
}

/// A combo of each class on one board, laid out so that the compiler can compare many at once.
struct Heroes {
    high: [u16; HandClass::COUNT],
    low: [u16; HandClass::COUNT],
    strength: [Strength; HandClass::COUNT],
    /// 0 where the board holds one of its cards.
    is_live: [u16; HandClass::COUNT],
}

fn card_numbers(combo: Combo) -> [u16; 2] {
    combo.cards().map(|card| card.index() as u16)
}

impl Heroes {
    /// Suits are alike, so each class can take its combos in turn.
    fn on(board: &Board, classes: &[Vec<Combo>], turn: usize) -> Self {
        let filler = Strength::of(board.cards()).expect("a board has five cards");
        let mut heroes = Self {
            high: [0; HandClass::COUNT],
            low: [0; HandClass::COUNT],
            strength: [filler; HandClass::COUNT],
            is_live: [0; HandClass::COUNT],
        };
        for (class, combos) in classes.iter().enumerate() {
            let combo = combos[turn];
            let strength = board.strength(combo);
            [heroes.high[class], heroes.low[class]] = card_numbers(combo);
            heroes.strength[class] = strength.unwrap_or(filler);
            heroes.is_live[class] = strength.is_some().into();
        }
        heroes
    }
}

impl Tally {
    pub(crate) fn against(opponents: [usize; 2]) -> Self {
        Self { opponents, at_least: [[[0; HandClass::COUNT]; BANDS]; STANDINGS] }
    }

    fn count(&mut self, heroes: &Heroes, first: Shown, second: Shown) {
        let standing = (first.strength.cmp(&second.strength) as isize + 1) as usize;
        let weaker = first.strength.min(second.strength);
        let stronger = first.strength.max(second.strength);
        let [a, b] = card_numbers(first.combo);
        let [c, d] = card_numbers(second.combo);
        let is_free = |card: u16| u16::from((card != a) & (card != b) & (card != c) & (card != d));
        let [dealt, from_weaker, above_weaker, from_stronger, above_stronger] = &mut self.at_least[standing];
        for class in 0..HandClass::COUNT {
            let live = heroes.is_live[class] & is_free(heroes.high[class]) & is_free(heroes.low[class]);
            let own = heroes.strength[class];
            let one_if = |holds: bool| u32::from(live & u16::from(holds));
            dealt[class] += u32::from(live);
            from_weaker[class] += one_if(own >= weaker);
            above_weaker[class] += one_if(own > weaker);
            from_stronger[class] += one_if(own >= stronger);
            above_stronger[class] += one_if(own > stronger);
        }
    }

    /// The deals in which a class met each outcome.
    pub(crate) fn outcomes(&self, class: usize) -> [f64; OUTCOMES] {
        std::array::from_fn(|outcome| {
            let standing = outcome / BANDS;
            let at_least = |band: usize| {
                // Above two level opponents is above both.
                let band = if standing == LEVEL && band > LEVEL { band.max(BANDS - 1) } else { band };
                self.at_least[standing].get(band).map_or(0, |counts| counts[class])
            };
            f64::from(at_least(outcome % BANDS) - at_least(outcome % BANDS + 1))
        })
    }
}

/// Draws combos of a range in proportion to their weights.
struct Urn {
    combos: Vec<Combo>,
    /// The sum of the weights up to each combo.
    running_totals: Vec<f64>,
}

impl Urn {
    fn of(range: &ByClass) -> Self {
        let combos: Vec<_> = Combo::all().filter(|combo| range[combo.class().index()] > 0.0).collect();
        let running_totals = combos.iter().scan(0.0, |total, combo| {
            *total += range[combo.class().index()];
            Some(*total)
        });
        Self { running_totals: running_totals.collect(), combos }
    }

    fn draw(&self, board: &Board, dice: &mut Dice) -> Option<Shown> {
        let point = f64::from(dice.unit()) * self.running_totals.last()?;
        let combo = self.combos[self.running_totals.partition_point(|&total| total <= point)];
        Some(Shown { combo, strength: board.strength(combo)? })
    }
}

/// Adds this many deals to each tally.
pub(crate) fn sample(tallies: &mut [&mut Tally], ranges: &[&ByClass], deals: u32, dice: &mut Dice) {
    /// A multiple of every class's number of combos.
    const TURNS: usize = 12;
    let in_turn =
        |class: HandClass| class.combos().collect::<Vec<_>>().into_iter().cycle().take(TURNS).collect();
    let classes: Vec<Vec<_>> = HandClass::all().map(in_turn).collect();
    let urns: Vec<_> = ranges.iter().map(|range| Urn::of(range)).collect();
    let mut hands = Vec::with_capacity(urns.len());
    for deal in 0..deals as usize {
        let mut used = CardSet::EMPTY;
        let cards: [Card; 5] = std::array::from_fn(|_| dice.card(&mut used));
        let board = Board::new(&cards).expect("five different cards");
        let heroes = Heroes::on(&board, &classes, deal % TURNS);
        hands.clear();
        hands.extend(urns.iter().map(|urn| urn.draw(&board, dice)));
        for tally in tallies.iter_mut() {
            if let [Some(first), Some(second)] = tally.opponents.map(|range| hands[range])
                && !first.combo.set().overlaps(second.combo.set())
            {
                tally.count(&heroes, first, second);
            }
        }
    }
}
