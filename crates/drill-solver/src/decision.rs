//! The solution at one point of the tree.

pub use drill_core::Action;
use drill_eval::{Board, Combo, Range, hand_equities};
use serde::{Deserialize, Serialize};

use crate::{ByPlayer, Player, Round, equities_against_two};

/// A player's turn, and how each of their hands plays it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Decision {
    /// Every action since the start of the game.
    pub line: Vec<Action>,
    pub player: Player,
    /// Every chip in the middle, the bet faced included.
    pub pot: u32,
    /// What the player has behind.
    pub stack: u32,
    /// The choices, from the most passive.
    pub actions: Vec<Action>,
    /// Each of the player's hands that fits the board, even where it never gets here.
    pub hands: Vec<HandPlay>,
    /// The hands with which the [villain](Self::villain) gets here.
    #[cfg_attr(feature = "schema", schemars(with = "String"))]
    pub opponent: Range,
    /// In a game of three, the other opponent.
    #[serde(default)]
    pub third: Option<Third>,
}

/// At a [`Decision`] in a game of three, the opponent who is not the villain.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Third {
    pub player: Player,
    /// The hands with which that player gets here, or has folded.
    #[cfg_attr(feature = "schema", schemars(with = "String"))]
    pub range: Range,
    pub has_folded: bool,
}

/// One hand at a [`Decision`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct HandPlay {
    #[cfg_attr(feature = "schema", schemars(with = "String"))]
    pub hand: Combo,
    /// Its weight in the range, times how often it plays this line.
    pub reach: f32,
    /// How often it takes each action.
    pub strategy: Vec<f32>,
    /// For each action, chips taken from the pot less chips put in from here on, at the hand's best play after it.
    /// A fold is 0.
    pub evs: Vec<f32>,
}

/// How one hand does best against the opposing strategies as they stand.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct BestResponse {
    pub hand: Combo,
    /// The index of the action that earns most, even where the decision is locked.
    pub action: usize,
    /// What each action earns, if the hand responds best at each later decision that is not locked.
    pub evs: Vec<f32>,
}

impl HandPlay {
    /// A hand's play from its fields, for a program that stores solutions in its own form.
    pub fn new(hand: Combo, reach: f32, strategy: Vec<f32>, evs: Vec<f32>) -> Self {
        Self { hand, reach, strategy, evs }
    }

    /// How far an action's EV is below the highest.
    pub fn loss(&self, action: usize) -> f32 {
        self.evs.iter().copied().fold(f32::MIN, f32::max) - self.evs[action]
    }

    /// What its mix loses against its best action.
    pub(crate) fn regret(&self) -> f32 {
        self.strategy.iter().enumerate().map(|(action, share)| share * self.loss(action)).sum()
    }
}

impl Decision {
    /// A decision with no line, actions or hands yet, for a program that stores solutions in its own form.
    pub fn new(player: Player, pot: u32, stack: u32) -> Self {
        Self {
            line: Vec::new(),
            player,
            pot,
            stack,
            actions: Vec::new(),
            hands: Vec::new(),
            opponent: Range::default(),
            third: None,
        }
    }

    /// Sets the other players' hands, from those with which each player gets here and the betting.
    pub fn set_opponents(&mut self, ranges: &ByPlayer<Range>, round: &Round) {
        let villain = round.villain(self.player).unwrap_or(self.player.other());
        let third = ranges.opponents(self.player).find(|&other| other != villain);
        self.opponent = ranges[villain].clone();
        self.third = third.map(|player| Third {
            player,
            range: ranges[player].clone(),
            has_folded: round.seats[player].has_folded,
        });
    }

    /// Of a street's decisions, the one that follows the action with this index, unless that ends the street.
    pub fn next<'a>(&self, action: usize, decisions: &'a [Self]) -> Option<&'a Self> {
        let action = self.actions.get(action)?;
        decisions.iter().find(|next| next.line.split_last() == Some((action, &self.line)))
    }

    pub fn range(&self) -> Range {
        self.hands.iter().map(|play| (play.hand, play.reach)).collect()
    }

    /// The opponent. Of two, it is the one whose bet the player faces, or else the next who can act.
    pub fn villain(&self) -> Player {
        let Some(third) = &self.third else { return self.player.other() };
        let [next, last] = self.player.others();
        if next == third.player { last } else { next }
    }

    /// The hands with which each player gets here.
    pub fn ranges(&self) -> ByPlayer<Range> {
        let range = |player| match &self.third {
            _ if player == self.player => self.range(),
            Some(third) if player == third.player => third.range.clone(),
            _ => self.opponent.clone(),
        };
        if self.third.is_some() { ByPlayer::of_three(range) } else { ByPlayer::of_two(range) }
    }

    /// The ranges of the opponents who have not folded, the villain's first.
    pub fn live_opponents(&self) -> impl Iterator<Item = (Player, &Range)> + Clone {
        let third =
            self.third.iter().filter(|third| !third.has_folded).map(|third| (third.player, &third.range));
        [(self.villain(), &self.opponent)].into_iter().chain(third)
    }

    /// Each of these hands' share of a showdown against the opponents who have not folded.
    pub fn equities(&self, hands: &Range, board: &Board) -> Vec<(Combo, f32)> {
        match self.third.as_ref().filter(|third| !third.has_folded) {
            Some(third) => equities_against_two(hands, [&self.opponent, &third.range], board),
            None => hand_equities(hands, &self.opponent, board),
        }
    }

    /// The player's range after the action with this index.
    pub fn range_after(&self, action: usize) -> Range {
        self.hands.iter().map(|play| (play.hand, play.reach * play.strategy[action])).collect()
    }

    /// How often these hands together take each action. `None` where none of them gets here.
    pub fn mix(&self, mut include: impl FnMut(Combo) -> bool) -> Option<Vec<f32>> {
        let mut mix = vec![0.0; self.actions.len()];
        for play in self.hands.iter().filter(|play| include(play.hand)) {
            mix.iter_mut().zip(&play.strategy).for_each(|(sum, share)| *sum += play.reach * share);
        }
        let total: f32 = mix.iter().sum();
        (total > 0.0).then(|| mix.iter().map(|sum| sum / total).collect())
    }
}
