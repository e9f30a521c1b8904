//! Two hole cards, and the 169 classes that they fall into.

use std::fmt;
use std::str::FromStr;

use drill_core::{Card, CardError, CardSet, Cards, Rank, Suit, parse_cards};

/// Two distinct hole cards, the higher first. In JSON it is text, such as `AhKd`.
///
/// ```
/// use drill_eval::Combo;
///
/// let hand: Combo = "KdAh".parse()?;
/// assert_eq!(hand.to_string(), "AhKd");
/// assert_eq!(hand.class().to_string(), "AKo");
/// assert_eq!(hand.class().combos().count(), 12);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Combo(u16);

pub(crate) const RANKS: usize = 13;

/// The length of a table by combo in which [`Combo::slot`] needs no bounds check.
pub(crate) const SLOTS: usize = Combo::COUNT.next_power_of_two();

/// Each combo's cards, the higher first.
pub(crate) static CARDS: [[Card; 2]; SLOTS] = {
    let mut cards = [[Card::ALL[1], Card::ALL[0]]; SLOTS];
    let mut index = 0;
    let mut high = 1;
    let mut low = 0;
    while index < Combo::COUNT {
        cards[index] = [Card::ALL[high], Card::ALL[low]];
        low += 1;
        if low == high {
            high += 1;
            low = 0;
        }
        index += 1;
    }
    cards
};

impl Combo {
    pub const COUNT: usize = 1326;

    /// These two cards in either order, or `None` for the same card twice.
    #[inline]
    pub fn new(one: Card, other: Card) -> Option<Self> {
        let high = one.index().max(other.index());
        let low = one.index().min(other.index());
        (high != low).then(|| Self((high * (high - 1) / 2 + low) as u16))
    }

    /// Every combo, in the order of [`Combo::index`].
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::COUNT as u16).map(Self)
    }

    /// A place in a table of [`Combo::COUNT`].
    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }

    #[inline]
    pub(crate) fn slot(self) -> usize {
        self.index() % SLOTS
    }

    /// The cards, the higher first.
    #[inline]
    pub fn cards(self) -> [Card; 2] {
        CARDS[self.slot()]
    }

    #[inline]
    pub fn set(self) -> CardSet {
        CardSet::of(&self.cards())
    }

    #[inline]
    pub fn class(self) -> HandClass {
        let [high, low] = self.cards();
        HandClass::new(high.rank, low.rank, high.suit == low.suit)
    }
}

impl FromStr for Combo {
    type Err = CardError;

    fn from_str(text: &str) -> Result<Self, CardError> {
        match parse_cards(text)?[..] {
            [one, other] => Self::new(one, other).ok_or(CardError::Repeated(one)),
            ref cards => Err(CardError::NotAHand(cards.len())),
        }
    }
}

impl fmt::Display for Combo {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:#}", Cards(&self.cards()))
    }
}

impl fmt::Debug for Combo {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A starting hand without its suits: a pair, or two ranks suited or offsuit.
///
/// ```
/// let grid: Vec<_> = drill_eval::HandClass::all().map(|class| class.to_string()).collect();
/// assert_eq!(grid[..3], ["AA", "AKs", "AQs"]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct HandClass {
    high: Rank,
    low: Rank,
    suited: bool,
}

impl HandClass {
    pub const COUNT: usize = 169;

    /// These ranks in either order. A pair is never suited.
    #[inline]
    pub fn new(one: Rank, other: Rank, suited: bool) -> Self {
        Self { high: one.max(other), low: one.min(other), suited: suited && one != other }
    }

    /// The usual 13×13 grid, row by row: aces first, and suited hands above the diagonal.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Rank::all()
            .rev()
            .flat_map(|row| Rank::all().rev().map(move |column| Self::new(row, column, row > column)))
    }

    /// The place in [`HandClass::all`].
    #[inline]
    pub fn index(self) -> usize {
        let from_the_ace = |rank: Rank| Rank::ACE.index() - rank.index();
        let high = from_the_ace(self.high);
        let low = from_the_ace(self.low);
        if self.suited { high * RANKS + low } else { low * RANKS + high }
    }

    #[inline]
    pub fn high(self) -> Rank {
        self.high
    }

    #[inline]
    pub fn low(self) -> Rank {
        self.low
    }

    #[inline]
    pub fn is_suited(self) -> bool {
        self.suited
    }

    #[inline]
    pub fn is_pair(self) -> bool {
        self.high == self.low
    }

    /// Its six, four or twelve combos.
    pub fn combos(self) -> impl Iterator<Item = Combo> {
        let suits = Suit::ALL.into_iter().flat_map(|one| Suit::ALL.map(|other| (one, other)));
        suits
            .map(move |(one, other)| [Card::new(self.high, one), Card::new(self.low, other)])
            .filter(move |[high, low]| high > low && (high.suit == low.suit) == self.suited)
            .filter_map(|[high, low]| Combo::new(high, low))
    }
}

impl fmt::Display for HandClass {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let suits = match (self.is_pair(), self.suited) {
            (true, _) => "",
            (false, true) => "s",
            (false, false) => "o",
        };
        f.pad(&format!("{}{}{suits}", self.high, self.low))
    }
}
