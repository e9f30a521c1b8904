//! Exact all-in results of each class of hand against each other, and so against any range.

use std::sync::LazyLock;

use drill_eval::HandClass;

/// A number for each class, in the order of [`HandClass::all`].
pub(crate) type ByClass = [f64; HandClass::COUNT];

/// For each class and then each opposing class, the deals of both hands and a board that the first wins, as a
/// little-endian `u32`. `cargo xtask matchups` writes it.
const WINS: &[u8; HandClass::COUNT * HandClass::COUNT * size_of::<u32>()] =
    include_bytes!("../data/wins.bin");
/// Five cards from 48.
const BOARDS: f64 = 1_712_304.0;
/// Two cards from 50.
const OPPOSING_COMBOS: f64 = 1225.0;

pub(crate) static COMBOS: LazyLock<ByClass> =
    LazyLock::new(|| by_class(|class| class.combos().count() as f64));

/// What each hand meets where the opponent plays one class alone.
pub(crate) static AGAINST_ONE_CLASS: LazyLock<Vec<Meetings>> =
    LazyLock::new(|| HandClass::all().map(Meetings::with_class).collect());

pub(crate) fn by_class(number: impl FnMut(HandClass) -> f64) -> ByClass {
    let mut numbers = HandClass::all().map(number);
    std::array::from_fn(|_| numbers.next().expect("a number for each class"))
}

fn deals_won(winner: HandClass, loser: HandClass) -> f64 {
    let (counts, _) = WINS.as_chunks();
    u32::from_le_bytes(counts[winner.index() * HandClass::COUNT + loser.index()]).into()
}

/// For each of hero's classes, the chance that a random opposing hand is in a range, and that it is and hero then
/// wins or loses. Hero's cards are out of the deck.
#[derive(Clone)]
pub(crate) struct Meetings {
    pub(crate) met: ByClass,
    pub(crate) won: ByClass,
    pub(crate) lost: ByClass,
}

impl Meetings {
    pub(crate) const NONE: Self =
        Self { met: [0.0; HandClass::COUNT], won: [0.0; HandClass::COUNT], lost: [0.0; HandClass::COUNT] };

    fn with_class(villain: HandClass) -> Self {
        let combos: Vec<_> = villain.combos().map(|combo| combo.set()).collect();
        let met = by_class(|hero| {
            let own = hero.combos().next().expect("a class has combos").set();
            combos.iter().filter(|other| !other.overlaps(own)).count() as f64 / OPPOSING_COMBOS
        });
        let deals = |hero: HandClass| COMBOS[hero.index()] * OPPOSING_COMBOS * BOARDS;
        let won = by_class(|hero| deals_won(hero, villain) / deals(hero));
        let lost = by_class(|hero| deals_won(villain, hero) / deals(hero));
        Self { met, won, lost }
    }

    /// The share of the pot that the class with this index wins.
    pub(crate) fn equity(&self, class: usize) -> f64 {
        0.5 + (self.won[class] - self.lost[class]) / (2.0 * self.met[class])
    }

    /// Adds this much of the class with this index to the range. The weight may be negative.
    pub(crate) fn add(&mut self, class: usize, weight: f64) {
        let added = &AGAINST_ONE_CLASS[class];
        for hero in 0..HandClass::COUNT {
            self.met[hero] += weight * added.met[hero];
            self.won[hero] += weight * added.won[hero];
            self.lost[hero] += weight * added.lost[hero];
        }
    }
}

/// A hand's exact share of an all-in before the flop, against a range that plays each class this often. It is `None`
/// for an empty range.
///
/// ```
/// use drill_core::Rank;
/// use drill_eval::HandClass;
///
/// let aces = HandClass::new(Rank::ACE, Rank::ACE, false);
/// let against_any_hand = drill_preflop::class_equity(aces, |_| 1.0).expect("the range has hands");
/// assert!((against_any_hand - 0.852).abs() < 0.001);
/// ```
pub fn class_equity(hand: HandClass, range: impl Fn(HandClass) -> f64) -> Option<f64> {
    let mut meetings = Meetings::NONE;
    HandClass::all().for_each(|class| meetings.add(class.index(), range(class)));
    (meetings.met[hand.index()] > 0.0).then(|| meetings.equity(hand.index()))
}
