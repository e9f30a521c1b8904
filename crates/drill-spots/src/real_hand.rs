//! A spot's words for a decision at any table. This is not a stable API.

use drill_analysis::{Node, Stage};
use drill_core::{ActionText, BigBlinds, SeatName};
use drill_eval::{Combo, Holding};
use drill_solver::{Action, HandPlay};
use drill_table::{Move, Table};

pub use crate::pedagogy::charts_name;
use crate::pedagogy::{self, Detail, Offer, Subject};
pub use crate::strategy::grid;
use crate::{SpotOption, Strategy};

/// A hand at a decision of a solved street.
pub struct Explained<'a> {
    /// The street.
    pub stage: &'a Stage,
    /// The decision.
    pub node: &'a Node,
    /// One of its hands.
    pub play: &'a HandPlay,
    /// The opponent's seat.
    pub villain: SeatName,
    /// In chips.
    pub big_blind: u32,
    /// Each of the decision's actions as it is played at a table. With none, both players have the solved stack.
    pub moves: Option<&'a [Move]>,
}

/// Where a solve's first ranges come from.
#[derive(Clone, Copy, PartialEq)]
pub enum RangeSource {
    /// The built-in charts.
    Charts,
    /// The player's own charts.
    OwnCharts,
    /// The coach's reading of streets that more than two played.
    Estimate,
}

impl Explained<'_> {
    /// How the hand stands, and every action with its reason. `best` is a place among them.
    pub fn options(&self, best: usize) -> (String, Vec<SpotOption>) {
        let Self { stage, node, play, villain, big_blind, moves } = *self;
        let holding = Holding::read(play.hand, &stage.game().board).expect("a solved hand fits its board");
        let subject = Subject { stage, node, play, holding, villain, big_blind, moves };
        let shown: Vec<_> = (0..node.decision.actions.len()).collect();
        let equity = subject.exact_equity();
        (
            subject.standing(equity),
            subject.explain(Offer { shown: &shown, best }, equity, Detail::Full).options,
        )
    }

    /// How the whole range plays.
    pub fn strategy(&self) -> Strategy {
        Strategy::new(self.node, self.play)
    }

    /// How exact the solve is, and what it starts from.
    pub fn method(&self, ranges: RangeSource) -> String {
        let source = match ranges {
            RangeSource::Estimate => {
                "ranges that are only estimated, since more than two players saw the flop"
            }
            _ => pedagogy::charts_name(ranges == RangeSource::OwnCharts),
        };
        pedagogy::how_it_was_solved(self.stage, self.node, source, ranges != RangeSource::Estimate)
    }
}

/// The hand so far in words, up to hero's turn.
pub fn story(table: &Table, hero: impl Into<SeatName>, hand: Combo) -> String {
    crate::narration::story(table, hero.into(), hand)
}

/// One of a decision's actions, for putting into words.
pub fn action_text(stage: &Stage, node: &Node, action: Action, big_blind: u32) -> ActionText<BigBlinds> {
    crate::narration::text(action, &node.decision, stage.game().stack, big_blind)
}
