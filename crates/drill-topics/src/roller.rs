//! The draws from which a story and its cards are made.

use drill_core::{Card, Deck, Dice, DifficultyLevel, GameType, Street};

/// Chips in a cash game's big blind.
pub(crate) const BLIND: u32 = GameType::CashGame.big_blind();

/// An inclusive range for each difficulty, from Beginner. A range of one value draws nothing.
pub(crate) type Spans = [(u32, u32); 3];

/// Hero's cards and the board.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Deal {
    pub(crate) hand: [Card; 2],
    /// Only the street's own cards count: see [`Deal::board`].
    pub(crate) cards: [Card; 5],
    pub(crate) street: Street,
}

impl Deal {
    pub(crate) fn board(&self) -> &[Card] {
        &self.cards[..self.street.board_len()]
    }

    pub(crate) fn flop(&self) -> &[Card] {
        &self.cards[..3]
    }
}

/// The story of a topic that draws its branch outright.
#[derive(Clone, Copy)]
pub(crate) struct Claim<B> {
    pub(crate) branch: B,
    pub(crate) pot: u32,
    pub(crate) stack: u32,
}

pub(crate) struct Roller<'a> {
    pub(crate) dice: &'a mut Dice,
    pub(crate) level: DifficultyLevel,
    shuffles: bool,
    deck: Option<Deck>,
}

impl<'a> Roller<'a> {
    /// Rolls a story whose cards will be searched for.
    pub(crate) fn story<S>(dice: &'a mut Dice, level: DifficultyLevel, roll: fn(&mut Self) -> S) -> S {
        roll(&mut Self { dice, level, shuffles: false, deck: None })
    }

    /// Rolls a story, with the cards of the shuffle that it makes.
    pub(crate) fn story_and_deal<S>(
        dice: &'a mut Dice,
        level: DifficultyLevel,
        street: Street,
        roll: fn(&mut Self) -> S,
    ) -> (S, Deal) {
        let mut roller = Self { dice, level, shuffles: true, deck: None };
        let story = roll(&mut roller);
        let mut deck = roller.deck.expect("every topic shuffles");
        (
            story,
            Deal { hand: [deck.deal(), deck.deal()], cards: std::array::from_fn(|_| deck.deal()), street },
        )
    }

    /// Marks the place of the shuffle among the story's draws.
    pub(crate) fn shuffle(&mut self) {
        self.deck = self.shuffles.then(|| Deck::shuffled(self.dice));
    }

    pub(crate) fn count(&mut self, spans: Spans) -> u32 {
        let (low, high) = spans[self.level as usize];
        if low == high { low } else { self.dice.between(low, high) }
    }

    /// A whole number of cash-game big blinds, in chips.
    pub(crate) fn chips(&mut self, big_blinds: Spans) -> u32 {
        BLIND * self.count(big_blinds)
    }

    /// Shuffles, and then draws a branch, a pot and a stack.
    pub(crate) fn claim<B: Copy>(&mut self, keys: &[(B, &str)], pot: Spans, stack: Spans) -> Claim<B> {
        self.shuffle();
        Claim { branch: self.dice.pick(keys).0, pot: self.chips(pot), stack: self.chips(stack) }
    }

    /// The first on heads, the second on tails.
    pub(crate) fn either<T>(&mut self, heads: T, tails: T) -> T {
        if self.dice.coin() { heads } else { tails }
    }

    /// A bet of `low` to `high` percent of the pot, rounded down, and at least a big blind.
    pub(crate) fn bet(&mut self, pot: u32, low: u32, high: u32) -> u32 {
        (pot * self.dice.between(low, high) / 100).max(BLIND)
    }
}
