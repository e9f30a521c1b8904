//! A stored hand, a picture of the table at a time. Amounts are chips.

use drill_play::{FinishedHand, Step};
use drill_review::{GameKind, OwnHand};
use drill_store::HandEntry;
use drill_table::{Chips, Next, tell};
use serde::Serialize;

/// A stored hand, to step through. An opponent's cards are shown only from the showdown.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Replay {
    pub entry: HandEntry,
    pub big_blind: Chips,
    /// Whether it may be a tournament's, and so can be given prizes.
    pub takes_prizes: bool,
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
                && !FinishedHand::SOURCES.contains(&entry.source.as_str()),
            prizes,
            entry,
            log: tell(table, name, |chips| table.in_big_blinds(chips)),
            steps: stages.iter().map(step).collect(),
        }
    }
}
