//! A stored hand, a picture of the table at a time. Amounts are chips.

use drill_core::Card;
use drill_review::{GameKind, OwnHand};
use drill_table::{Chips, Hand, Next, tell};
use serde::Serialize;

use crate::{HandEntry, SeatState};

/// The sources of hands that were played in the trainer, for chips.
const PLAYED_HERE: [&str; 2] = [crate::duel::SOURCE, crate::session::SOURCE];

/// The table at one moment of a hand.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Step {
    /// Clockwise from hero.
    pub seats: Vec<SeatState>,
    /// The board.
    pub board: Vec<Card>,
    /// Every chip in the middle, this street's bets included.
    pub pot: Chips,
    /// Whether the pots have been awarded.
    pub is_over: bool,
    /// Whose turn it is, among the seats.
    pub acting: Option<usize>,
    /// How many moves have been made. A verdict's `turn` is the same count.
    pub turn: usize,
    /// How many lines of the log have happened.
    pub lines: usize,
}

impl Step {
    /// `name` gives a seat's.
    pub(crate) fn new(hand: &Hand, hero: usize, name: impl Fn(usize) -> String) -> Self {
        let table = hand.table();
        let count = table.seats().len();
        let from_hero = (0..count).map(|place| (hero + place) % count);
        Self {
            seats: from_hero.map(|seat| SeatState::new(hand, seat, hero, name(seat))).collect(),
            board: table.board().cards().to_vec(),
            pot: table.pot(),
            is_over: table.next() == Next::Over,
            acting: table.legal().map(|legal| (legal.seat + count - hero) % count),
            turn: table.moves().count(),
            lines: table.events().len(),
        }
    }
}

/// A stored hand, to step through. An opponent's cards are shown only from the showdown.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Replay {
    /// As it is listed.
    pub entry: HandEntry,
    /// The chips in a big blind.
    pub big_blind: Chips,
    /// Whether it may be a tournament's, and so can be given prizes.
    pub takes_prizes: bool,
    /// The prizes that it has been given.
    pub prizes: Option<String>,
    /// A line for each event.
    pub log: Vec<String>,
    /// From the deal to the end.
    pub steps: Vec<Step>,
}

impl Replay {
    pub(crate) fn new(entry: HandEntry, own: &OwnHand, prizes: Option<String>) -> Self {
        let history = own.history();
        let table = history.hand.table();
        let hero = own.hero();
        let mut stages = history.hand.stages();
        // The hand itself has what no stage has: the showdown and the rake.
        stages.retain(|stage| stage.table().next() != Next::Over && stage.table().events() != table.events());
        stages.push(history.hand.clone());
        let step = |stage| {
            let mut step = Step::new(stage, hero, |seat| history.player(seat));
            let count = step.seats.len();
            for (place, seat) in step.seats.iter_mut().enumerate() {
                seat.has_unknown_stack = !history.knows_stack((hero + place) % count);
            }
            step
        };
        let name = |seat| if seat == hero { "You".to_owned() } else { history.player(seat) };
        Self {
            big_blind: table.setup().min_bet,
            takes_prizes: GameKind::of(history).takes_prizes()
                && !PLAYED_HERE.contains(&entry.source.as_str()),
            prizes,
            entry,
            log: tell(table, name, |chips| table.in_big_blinds(chips)),
            steps: stages.iter().map(step).collect(),
        }
    }
}
