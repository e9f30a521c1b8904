//! A finished spot.

use drill_analysis::{Analysis, Node, Stage};
use drill_core::{ActionKind, Basis, DifficultyLevel, Grade, Position, Street, seed_text};
use drill_eval::{Board, Combo};
use drill_solver::{Action, Game, Player};
use serde::{Deserialize, Serialize};
use strum::VariantNames;

use crate::{BettingContext, Facing, Matchup, PotType, Rejections, Role};

/// A decision with three options, graded by the solver. Amounts and EVs are chips.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Spot {
    /// With the same request, this deals the spot again. In JSON it is a string.
    #[serde(with = "seed_text")]
    pub seed: u64,
    /// The difficulty that was asked for.
    pub difficulty: DifficultyLevel,
    /// The street of the decision.
    pub street: Street,
    /// The betting before the flop.
    pub pot_type: PotType,
    /// Who plays whom, and how deep.
    #[serde(default)]
    pub matchup: Matchup,
    /// Hero's seat.
    pub hero_position: Position,
    /// What hero must answer.
    pub facing: Facing,
    /// Hero's cards.
    pub hero_hand: Combo,
    /// The board.
    pub board: Board,
    /// The chips in a big blind.
    pub big_blind: u32,
    /// Every chip put in so far, the bet faced included.
    pub pot: u32,
    /// What each player had when this street began.
    pub stack: u32,
    /// What hero has put in on this street.
    pub hero_bet: u32,
    /// What villain has put in on this street.
    pub villain_bet: u32,
    /// The action before the flop. A stored spot may have none.
    #[serde(default)]
    pub preflop: Vec<Event>,
    /// The action since the flop was dealt.
    pub history: Vec<Event>,
    /// The situation and the action so far, in words.
    pub question: String,
    /// From the most passive.
    pub options: [SpotOption; 3],
    /// The best of the options.
    pub best_index: usize,
    /// What hero holds, and what to do with it.
    pub summary: String,
    /// How the ranges stand, and how far to trust the numbers.
    pub notes: Vec<String>,
    /// The ideas behind the best option.
    pub concepts: Vec<Concept>,
    /// The first phase's reading of the hand.
    pub context: BettingContext,
    /// How hero's whole range plays here.
    pub strategy: Strategy,
    /// Whether this street was solved in full or quickly.
    #[serde(default = "solved")]
    pub basis: Basis,
    /// That of the solve behind this street, in chips.
    pub exploitability: f32,
    /// What to solve to get these numbers again.
    pub source: Source,
    /// The hands that the gate turned away on the way to this one.
    pub rejections: Rejections,
}

/// The basis of a stored spot that names none.
fn solved() -> Basis {
    Basis::Solved
}

impl Spot {
    fn hero(&self) -> Player {
        if self.hero_position == self.matchup.oop { Player::Oop } else { Player::Ip }
    }

    /// Villain's seat.
    pub fn villain_position(&self) -> Position {
        self.matchup.position(self.hero().other())
    }

    /// Hero's part in the pot.
    pub fn role(&self) -> Role {
        self.matchup.role(self.hero(), self.pot_type)
    }
}

/// An action that has been taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Event {
    /// When.
    pub street: Street,
    /// By whom.
    pub position: Position,
    /// What.
    pub action: ActionKind,
    /// What a call cost, or what a bet or raise came to.
    pub amount: u32,
}

/// One of a spot's three options.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SpotOption {
    /// What hero would do.
    pub action: ActionKind,
    /// What a call costs, or what a bet or raise comes to on this street.
    pub amount: u32,
    /// A short label, such as `Bet 4.1 BB (75% of the pot)`.
    pub text: String,
    /// How often the solver does this with this hand. It is not rescaled to the three options shown.
    pub frequency: f32,
    /// Chips taken from the pot less chips put in, from here on. A fold is 0.
    pub ev: f32,
    /// How far the EV is below the best option's, and at least 0.
    pub ev_lost: f32,
    /// A mistake loses 1% of the pot or more, and more than the solve's error, and the solver plays it
    /// under 5% of the time.
    pub grade: Grade,
    /// What the option does with this hand on this board.
    pub explanation: String,
}

/// An idea that a spot teaches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, VariantNames)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Concept {
    /// Betting so that worse hands pay.
    Value,
    /// Betting so that worse hands give up their outs.
    Protection,
    /// Betting a draw.
    SemiBluff,
    /// Betting so that better hands fold.
    Bluff,
    /// Hero's cards change what villain can hold.
    Blockers,
    /// Calling with a hand that beats only bluffs.
    BluffCatching,
    /// Weighing equity against the cost of a call.
    Price,
    /// Playing a strong hand passively.
    #[strum(serialize = "slow play")]
    SlowPlay,
    /// Keeping the pot small with a middling hand.
    #[strum(serialize = "pot control")]
    PotControl,
    /// Seeing the next card without paying.
    #[strum(serialize = "free card")]
    FreeCard,
    /// Putting no more in with a hand that seldom wins.
    #[strum(serialize = "giving up")]
    GivingUp,
    /// Checking the river with a hand that wins often enough, but gains nothing from a bet.
    #[strum(serialize = "showdown value")]
    ShowdownValue,
}

impl Concept {
    /// The name in lower case, such as `pot control`.
    pub const fn name(self) -> &'static str {
        Self::VARIANTS[self as usize]
    }
}

/// A whole range's strategy at one decision.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Strategy {
    /// Every action of the tree, which may be more than the three options.
    pub actions: Vec<Action>,
    /// How often the range takes each.
    pub overall: Vec<f32>,
    /// The 13×13 grid row by row, aces first and suited hands above the diagonal.
    pub grid: Vec<GridCell>,
    /// Hero's own cards, and then the other combos of the same class that get here. A stored spot may
    /// have none.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub suit_mates: Vec<SuitMate>,
}

/// One combo of hero's class of hand in a [`Strategy`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct SuitMate {
    /// The two cards.
    #[cfg_attr(feature = "schema", schemars(with = "String"))]
    pub hand: Combo,
    /// How often it takes each action.
    pub mix: Vec<f32>,
}

/// One class of starting hand in a [`Strategy`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct GridCell {
    /// Such as `AKs`.
    pub hand: String,
    /// The weighted number of its combos that get here.
    pub combos: f32,
    /// How often it takes each action, over all its suits. Empty where none of it gets here.
    pub mix: Vec<f32>,
}

/// The inputs from which a solver finds a spot's numbers.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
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
            target: Analysis::target(stage.street()),
            quick: stage.basis() == Basis::Quick,
            line: node.decision.line.clone(),
        }
    }
}
