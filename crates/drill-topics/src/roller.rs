//! The draws from which a premise and its cards are made.

use std::ops::RangeInclusive;

use drill_core::{Card, Deck, Dice, DifficultyLevel, GameType, Street};

/// Chips in a cash game's big blind.
pub(crate) const BLIND: u32 = GameType::CashGame.big_blind();

/// The values that a draw can take at each difficulty. A span of one value draws nothing.
pub(crate) struct Spans {
    pub(crate) beginner: RangeInclusive<u32>,
    pub(crate) intermediate: RangeInclusive<u32>,
    pub(crate) advanced: RangeInclusive<u32>,
}

impl Spans {
    pub(crate) fn at(&self, level: DifficultyLevel) -> &RangeInclusive<u32> {
        match level {
            DifficultyLevel::Beginner => &self.beginner,
            DifficultyLevel::Intermediate => &self.intermediate,
            DifficultyLevel::Advanced => &self.advanced,
        }
    }
}

/// Hero's cards and the board.
#[derive(Clone, Copy, Debug)]
pub(crate) struct DealtCards {
    pub(crate) hand: [Card; 2],
    /// Only the street's own cards count: see [`DealtCards::board`].
    pub(crate) cards: [Card; 5],
    pub(crate) street: Street,
}

impl DealtCards {
    pub(crate) fn board(&self) -> &[Card] {
        &self.cards[..self.street.board_len()]
    }

    pub(crate) fn flop(&self) -> &[Card] {
        &self.cards[..Street::Flop.board_len()]
    }

    /// The turn card or the river card.
    pub(crate) fn last_card_of(&self, street: Street) -> Card {
        self.cards[street.board_len() - 1]
    }
}

/// The premise of a topic that draws its branch outright.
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
    /// Rolls a premise whose cards will be searched for.
    pub(crate) fn premise<S>(dice: &'a mut Dice, level: DifficultyLevel, roll: fn(&mut Self) -> S) -> S {
        roll(&mut Self { dice, level, shuffles: false, deck: None })
    }

    /// Rolls a premise, with the cards of the shuffle that it makes.
    pub(crate) fn premise_and_deal<S>(
        dice: &'a mut Dice,
        level: DifficultyLevel,
        street: Street,
        roll: fn(&mut Self) -> S,
    ) -> (S, DealtCards) {
        let mut roller = Self { dice, level, shuffles: true, deck: None };
        let premise = roll(&mut roller);
        let mut deck = roller.deck.expect("every topic shuffles");
        let hand = [deck.deal(), deck.deal()];
        let cards = std::array::from_fn(|_| deck.deal());
        (premise, DealtCards { hand, cards, street })
    }

    /// Marks the place of the shuffle among the premise's draws.
    pub(crate) fn shuffle(&mut self) {
        self.deck = self.shuffles.then(|| Deck::shuffled(self.dice));
    }

    pub(crate) fn count(&mut self, spans: Spans) -> u32 {
        let span = spans.at(self.level);
        let low = *span.start();
        let high = *span.end();
        if low == high { low } else { self.dice.between(low, high) }
    }

    /// A whole number of cash-game big blinds, in chips.
    pub(crate) fn chips(&mut self, big_blinds: Spans) -> u32 {
        BLIND * self.count(big_blinds)
    }

    /// Any row of a decision table.
    pub(crate) fn branch<B: Copy>(&mut self, keys: &[(B, &str)]) -> B {
        let (branch, _) = self.dice.pick(keys);
        branch
    }

    /// Shuffles, and then draws a branch, a pot and a stack.
    pub(crate) fn claim<B: Copy>(&mut self, keys: &[(B, &str)], pot: Spans, stack: Spans) -> Claim<B> {
        self.shuffle();
        Claim { branch: self.branch(keys), pot: self.chips(pot), stack: self.chips(stack) }
    }

    /// The first on heads, the second on tails.
    pub(crate) fn either<T>(&mut self, heads: T, tails: T) -> T {
        if self.dice.coin() { heads } else { tails }
    }

    /// A bet of some percentage of the pot, rounded down, and at least a big blind.
    pub(crate) fn bet(&mut self, pot: u32, percents: RangeInclusive<u32>) -> u32 {
        let percent = self.dice.between(*percents.start(), *percents.end());
        (pot * percent / 100).max(BLIND)
    }
}
