//! A learner at a table of bots.

mod config;
mod consultation;
mod controls;
mod names;
mod reviewed;
mod state;

use config::BIG_BLIND;
pub use config::{SeatConfig, TableConfig};
pub use consultation::Consultation;
pub use controls::{Controls, PresetSize, RaiseControls};
use drill_bots::{
    Advice, Archetype, Bot, Observed, Profile, RankedCharts, Read, TimedAction, Visibility, advise,
};
use drill_core::{Deck, Dice};
use drill_history::History;
use drill_preflop::SolvedRanges;
use drill_table::{Action, Chips, Hand, Next, Setup};
use reviewed::Reviewed;
pub use state::{SeatState, TableState, Thinking};

use crate::{Error, FinishedHand};

/// Every hand is kept for the download, so a table ends here.
const MOST_HANDS: u32 = 5000;
/// The learner's place among the players.
const LEARNER: usize = 0;

struct Player {
    name: String,
    /// None for the learner.
    bot: Option<Bot>,
    buy_in: Chips,
    /// Chips added before this hand.
    rebuy: Chips,
    /// Chips added since sitting down.
    rebought: Chips,
    observed: Observed,
}

/// The bot that is to act, and what it has decided.
#[derive(Clone, Copy)]
struct Pending {
    player: usize,
    decision: TimedAction,
}

/// A practice table. Stacks carry over, and a player with under a big blind buys in again.
///
/// ```
/// use drill_bots::{RankedCharts, SkillLevel, Visibility};
/// use drill_table::Action;
/// use drill_play::{SeatConfig, Session, TableConfig};
///
/// let bot = SeatConfig { name: "Ann".to_owned(), archetype: None, skill: SkillLevel::Medium, stack: 100 };
/// let config = TableConfig { bots: vec![bot], stack: 100, visibility: Visibility::Reads };
/// let charts = RankedCharts::new(drill_eval::Charts::builtin().clone());
/// let mut session = Session::new(&config, 7, &charts)?;
/// while !session.state().is_over {
///     let state = session.state();
///     // With no action, the bot that is thinking plays.
///     session.play(state.turn, state.legal.map(|_| Action::CheckOrCall))?;
/// }
/// assert!(session.histories().contains("actions"));
/// # Ok::<(), drill_play::Error>(())
/// ```
pub struct Session {
    /// Clockwise from the learner.
    players: Vec<Player>,
    visibility: Visibility,
    charts: RankedCharts,
    dice: Dice,
    deck: Deck,
    hand: Hand,
    hand_number: u32,
    turn: u32,
    pending: Option<Pending>,
    think_ms: Vec<u32>,
    reviews: Vec<Reviewed>,
    net: i64,
    histories: String,
    /// The present hand, once it is over.
    finished: Option<FinishedHand>,
}

fn new_hand(stacks: Vec<Chips>) -> Result<Hand, Error> {
    Hand::new(Setup::new(BIG_BLIND / 2, BIG_BLIND, stacks)).map_err(Error::invalid)
}

impl Session {
    /// Seats the players and deals the first hand, with the learner on the button. Solid bots play the solved game
    /// before the flop. The others, and the coach's rules of thumb, go by `charts`.
    pub fn new(config: &TableConfig, seed: u64, charts: &RankedCharts) -> Result<Self, Error> {
        let mut dice = Dice::new(seed);
        let seats = [None].into_iter().chain(config.bots.iter().map(Some));
        let players = config.players()?.into_iter().zip(seats).map(|((name, buy_in), seat)| {
            let profile = seat.map(|seat| Profile {
                archetype: seat.archetype.unwrap_or(dice.pick(Archetype::ALL)),
                skill: seat.skill,
            });
            Player {
                name,
                bot: profile.map(|profile| {
                    Bot::new(profile, dice.next_u64(), charts).with_solves(&SolvedRanges::default().quick())
                }),
                buy_in,
                rebuy: 0,
                rebought: 0,
                observed: Observed::default(),
            }
        });
        let players: Vec<_> = players.collect();
        let mut stacks: Vec<_> = players.iter().map(|player| player.buy_in).collect();
        // The button is the last seat.
        stacks.rotate_left(1);
        let mut session = Self {
            hand: new_hand(stacks)?,
            deck: Deck::shuffled(&mut dice),
            players,
            visibility: config.visibility,
            charts: charts.clone(),
            dice,
            hand_number: 1,
            turn: 0,
            pending: None,
            think_ms: Vec::new(),
            reviews: Vec::new(),
            net: 0,
            histories: String::new(),
            finished: None,
        };
        session.move_on();
        Ok(session)
    }

    fn player_in(&self, seat: usize) -> usize {
        (seat + self.hand_number as usize) % self.players.len()
    }

    fn seat_of(&self, player: usize) -> usize {
        let count = self.players.len();
        (player + count - self.hand_number as usize % count) % count
    }

    /// The coach uses a read only where the learner is shown it.
    fn reads(&self) -> Vec<Option<Read>> {
        let read = |seat| {
            self.players[self.player_in(seat)]
                .observed
                .read()
                .filter(|_| self.visibility >= Visibility::Reads)
        };
        (0..self.players.len()).map(read).collect()
    }

    /// Deals up to the next decision, has a bot make it, or closes the hand.
    fn move_on(&mut self) {
        self.turn += 1;
        self.hand.run_dealer(&mut self.deck);
        self.pending = self.hand.table().legal().and_then(|legal| {
            let player = self.player_in(legal.seat);
            let decision = self.players[player].bot.as_mut()?.decide(&self.hand.view(legal.seat)?)?;
            Some(Pending { player, decision })
        });
        let table = self.hand.table();
        let hero = self.seat_of(LEARNER);
        if table.next() != Next::Over {
            return;
        }
        let mut history = History::new(self.hand.clone());
        for seat in 0..self.players.len() {
            let player = self.player_in(seat);
            self.players[player].observed.record(table, seat, &self.think_ms);
            history.players.push(self.players[player].name.clone());
        }
        history.number = Some(self.hand_number.to_string());
        history.think_ms = std::mem::take(&mut self.think_ms);
        history.hero = Some(hero);
        let phh = history.as_seen_by(hero).to_string();
        self.histories += &phh;
        self.finished = Some(FinishedHand { phh, source: FinishedHand::AT_A_TABLE });
        self.net += table.seats()[hero].stack as i64 - table.setup().stacks[hero] as i64;
    }

    fn deal_again(&mut self) -> Result<(), Error> {
        if self.hand_number == MOST_HANDS {
            return Err(Error::Invalid(format!(
                "a table ends after {MOST_HANDS} hands; download them and start another"
            )));
        }
        let mut stacks = self.hand.table().stacks();
        for (seat, stack) in stacks.iter_mut().enumerate() {
            let place = self.player_in(seat);
            let player = &mut self.players[place];
            player.rebuy = if *stack < BIG_BLIND { player.buy_in - *stack } else { 0 };
            player.rebought += player.rebuy;
            *stack += player.rebuy;
        }
        stacks.rotate_left(1);
        self.hand = new_hand(stacks)?;
        self.deck = Deck::shuffled(&mut self.dice);
        self.hand_number += 1;
        self.reviews.clear();
        self.finished = None;
        Ok(())
    }

    /// Plays the learner's action. With none, it plays the thinking bot's, or deals the next hand.
    /// `turn` is that of the state being answered, so a request that is sent twice plays once.
    /// A stale turn or an action that is not allowed leaves the table as it was.
    pub fn play(&mut self, turn: u32, action: Option<Action>) -> Result<(), Error> {
        match (action, self.pending, self.hand.table().legal()) {
            _ if turn != self.turn => return Err(Error::Stale),
            (None, Some(Pending { decision, .. }), _) => {
                self.hand.act(decision.action).map_err(Error::invalid)?;
                self.think_ms.push(decision.think_ms);
            }
            (None, None, None) => self.deal_again()?,
            (None, None, Some(_)) => return Err(Error::invalid("it is your turn, so an action is needed")),
            (Some(action), None, Some(legal)) => {
                let review = Reviewed::new(&self.hand, &self.reads(), action, &self.charts);
                self.hand.act(action).map_err(|_| Error::Invalid(format!("you may {legal}, in chips")))?;
                self.reviews.extend(review);
                self.think_ms.push(0);
            }
            (Some(_), ..) => return Err(Error::invalid("it is not your turn")),
        }
        self.move_on();
        Ok(())
    }

    /// The coach's suggestion, when it is the learner's turn.
    pub fn advice(&self) -> Option<Advice> {
        advise(&self.hand.view(self.seat_of(LEARNER))?, &self.reads(), &self.charts)
    }

    pub fn set_visibility(&mut self, visibility: Visibility) {
        self.visibility = visibility;
    }

    /// The present hand, once it is over.
    pub fn finished_hand(&self) -> Option<FinishedHand> {
        self.finished.clone()
    }

    /// The finished hands as a `.phhs` file, with only the cards that the learner saw.
    pub fn histories(&self) -> &str {
        &self.histories
    }
}
