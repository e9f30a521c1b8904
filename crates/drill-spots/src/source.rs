//! What to solve to get a spot's numbers again.

use drill_analysis::{Analysis, Node, Stage};
use drill_core::{Basis, Position, Street, StudySpot};
use drill_eval::Range;
use drill_solver::{Action, ByPlayer, Game, Player};
use serde::{Deserialize, Serialize};

/// The inputs from which a solver finds a spot's numbers.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Source {
    /// The game, from the start of the spot's street.
    pub game: Game,
    /// The exploitability at which the solve stopped, in percent of that game's pot.
    pub target: f32,
    /// Whether the solve was a quick one.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub quick: bool,
    /// The actions from the start of that game to the decision.
    pub line: Vec<Action>,
}

impl Source {
    pub(crate) fn of(stage: &Stage, node: &Node) -> Self {
        Self {
            game: stage.game().clone(),
            target: Analysis::target_for(stage.game()),
            quick: stage.basis() == Basis::Quick,
            line: node.decision.line.clone(),
        }
    }

    /// A study from the street that was solved, with its ranges and bets.
    pub(crate) fn study(&self, seats: ByPlayer<Position>, hero: Player) -> StudySpot {
        let Game { board, oop, middle, ip, pot, stack, .. } = &self.game;
        let first = board.street();
        let bets =
            |street| (street == first).then(|| self.game.clone().sizes_mut(street).bets.oop.to_string());
        let actions: Vec<_> = self.line.iter().map(|&action| (first, action)).collect();
        let mut others = seats.opponents(hero).map(|other| seats[other]);
        let versus = others.next().expect("hero has an opponent");
        StudySpot {
            third: others.next(),
            board: Some(board.to_string()),
            oop: Some(oop.to_string()),
            middle: middle.as_ref().map(Range::to_string),
            ip: Some(ip.to_string()),
            pot: Some(*pot),
            behind: Some(*stack),
            flop_bets: bets(Street::Flop),
            turn_bets: bets(Street::Turn),
            river_bets: bets(Street::River),
            line: Some(StudySpot::line_of(board.cards(), first, &actions)),
            ..StudySpot::between(seats[hero], versus)
        }
    }
}
