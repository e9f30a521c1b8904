//! Bots playing each other, and their win rates.

use drill_core::{Deck, Dice};
use drill_table::{Action, Chips, Hand, SeatView, Setup, SetupError};

use crate::{Bot, Profile, RankedCharts, TimedAction};

const BIG_BLIND: Chips = 100;
const STACK: Chips = 100 * BIG_BLIND;
/// The standard errors either side of a mean that hold 95% of samples.
const STANDARD_ERRORS: f64 = 1.96;

fn new_hand(seats: usize) -> Result<Hand, SetupError> {
    Hand::new(Setup::new(BIG_BLIND / 2, BIG_BLIND, vec![STACK; seats]))
}

/// A table of bots. Each hand starts at 100 BB with blinds of 50 and 100, and the button moves on.
///
/// The cards depend on the seed alone, so two simulations with one seed play duplicate deals.
///
/// ```
/// use drill_bots::{RankedCharts, Simulation, WinRate};
///
/// let charts = RankedCharts::new(drill_eval::Charts::builtin().clone());
/// let mut simulation = Simulation::new(&["tag".parse()?, "calling-station".parse()?], 1, &charts)?;
/// let mut rate = WinRate::default();
/// for _ in 0..100 {
///     let played = simulation.play_hand();
///     assert_eq!(played.won(0), -played.won(1));
///     rate.add(played.won(0));
/// }
/// println!("{:+.1} BB/100", rate.per_hundred());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Simulation {
    bots: Vec<Bot>,
    cards: Dice,
    small_blind: usize,
}

#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Played {
    pub hand: Hand,
    /// How long each move took, in milliseconds.
    pub think_ms: Vec<u32>,
    /// For each seat, the player's place in the simulation's list.
    pub players: Vec<usize>,
}

impl Played {
    pub fn seat_of(&self, player: usize) -> usize {
        (player + self.players.len() - self.players[0]) % self.players.len()
    }

    /// What a player won or lost, in big blinds.
    pub fn won(&self, player: usize) -> f64 {
        let table = self.hand.table();
        let seat = self.seat_of(player);
        (table.seats()[seat].stack as f64 - table.setup().stacks[seat] as f64) / BIG_BLIND as f64
    }
}

impl Simulation {
    /// Seats 2 to 10 bots, clockwise.
    pub fn new(profiles: &[Profile], seed: u64, charts: &RankedCharts) -> Result<Self, SetupError> {
        new_hand(profiles.len())?;
        let mut cards = Dice::new(seed);
        let bots = profiles.iter().map(|&profile| Bot::new(profile, cards.next_u64(), charts)).collect();
        Ok(Self { bots, cards, small_blind: 0 })
    }

    pub fn play_hand(&mut self) -> Played {
        self.play_hand_with(|_, _| None)
    }

    /// Plays the next hand, but first asks `instead` for each player's action. An action that it gives is
    /// played as the nearest legal one.
    pub fn play_hand_with(&mut self, mut instead: impl FnMut(usize, &SeatView) -> Option<Action>) -> Played {
        let count = self.bots.len();
        let players: Vec<_> = (0..count).map(|seat| (self.small_blind + seat) % count).collect();
        self.small_blind = (self.small_blind + 1) % count;
        let mut hand = new_hand(count).expect("the seats are counted");
        let mut deck = Deck::shuffled(&mut self.cards);
        let mut think_ms = Vec::new();
        hand.run_dealer(&mut deck);
        while let Some(legal) = hand.table().legal() {
            let view = hand.view(legal.seat).expect("the dealer's cards are known");
            let player = players[legal.seat];
            let decision = match instead(player, &view) {
                Some(action) => TimedAction { action: legal.nearest(action), think_ms: 0, timed_out: false },
                None => self.bots[player].decide(&view).expect("it is this seat's turn"),
            };
            hand.act(decision.action).expect("a bot's action is legal");
            hand.run_dealer(&mut deck);
            think_ms.push(decision.think_ms);
        }
        Played { hand, think_ms, players }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct WinRate {
    hands: f64,
    sum: f64,
    squares: f64,
}

impl WinRate {
    /// Counts one hand's result, in big blinds.
    pub fn add(&mut self, won: f64) {
        self.hands += 1.0;
        self.sum += won;
        self.squares += won * won;
    }

    /// Big blinds for each hundred hands.
    pub fn per_hundred(&self) -> f64 {
        100.0 * self.sum / self.hands.max(1.0)
    }

    /// Half the width of the 95% confidence interval, from two hands on.
    pub fn margin(&self) -> Option<f64> {
        let variance = (self.squares - self.sum * self.sum / self.hands).max(0.0) / (self.hands - 1.0);
        (self.hands >= 2.0).then(|| 100.0 * STANDARD_ERRORS * (variance / self.hands).sqrt())
    }
}
