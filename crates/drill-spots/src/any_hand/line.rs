//! The lines that the topics are about, and how each is dealt.

use drill_analysis::{Analysis, Node};
use drill_core::ActionKind::{self, Bet, Call, Check};
use drill_core::{Dice, TrainingTopic};
use drill_eval::SuitMap;

use super::pot::{self, TopicFlops, TopicPot};
use super::solved_decision::SolvedDecision;
use crate::Error;
use crate::live_hand::LiveHand;
use crate::options::OPTIONS;

/// In percent of the pot. A street is solved with one row, so that a drill can show every action of its tree.
const TURN_BETS: [&[u32]; 3] = [&[33, 75], &[50, 100], &[66, 125]];
const RIVER_BETS: [&[u32]; 3] = [&[33, 75], &[50, 125], &[66, 150]];
/// One size is enough for a turn that only leads to a river, and is quicker to solve.
const BETS_BEFORE_A_RIVER: [&[u32]; 2] = [&[50], &[75]];

/// The betting that leads to a topic's decision.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum TopicLine {
    /// The big blind checks the flop to the raiser.
    ContinuationBet,
    /// The opener checks the flop to the button, who 3-bet.
    ThreeBetPot,
    /// The big blind checks the flop and faces a bet.
    CheckRaise,
    /// The big blind or the button faces the raiser's bet on the flop.
    FacingFlopBet,
    /// The big blind calls on the flop and checks the turn.
    Barrel,
    /// The flop checks through, and the big blind is first on the turn.
    Probe,
    /// The big blind checks the river to the button.
    RiverCheckedTo,
    /// The big blind bets the river into the button.
    FacingRiverBet,
    /// Three see the flop. It is checked to hero, or hero faces a bet with both opponents still in.
    ThreeWay,
}

fn kinds(node: &Node) -> impl Iterator<Item = ActionKind> {
    node.decision.line.iter().map(|action| action.kind)
}

fn flop<'a>(pot: TopicPot, flops: &'a TopicFlops, dice: &mut Dice) -> Result<LiveHand<'a>, Error> {
    let stored = dice.pick(&flops.of(pot)?.iter().collect::<Vec<_>>());
    let suits = dice.pick(&SuitMap::all().collect::<Vec<_>>());
    LiveHand::stored(pot.pairing(), stored, suits, suits.board(&stored.game().board))
}

/// Ends the street by the `wanted` actions, or else by any usual ones, and solves the next with a row of `bets`.
fn next_street<'a>(
    analysis: &Analysis,
    deal: &LiveHand<'a>,
    wanted: Option<&[ActionKind]>,
    bets: &[&[u32]],
    dice: &mut Dice,
) -> Result<Option<LiveHand<'a>>, Error> {
    let mut exits = deal.exits();
    exits.retain(|&((node, action), _)| {
        let line = kinds(node).chain([node.decision.actions[action].kind]);
        wanted.is_none_or(|wanted| line.eq(wanted.iter().copied()))
    });
    let bets = dice.pick(bets);
    deal.next_street(&exits, deal.stage.game().board, |start| pot::game(start, bets), analysis, dice)
}

impl TopicLine {
    /// `None` for a topic that the solver does not answer.
    pub(super) fn of(topic: TrainingTopic) -> Option<Self> {
        Some(match topic {
            TrainingTopic::PostflopContinuationBet => Self::ContinuationBet,
            TrainingTopic::ThreeBetPotCbet => Self::ThreeBetPot,
            TrainingTopic::CheckRaiseSpot => Self::CheckRaise,
            TrainingTopic::SemiBluffDecision => Self::FacingFlopBet,
            TrainingTopic::TurnBarrelDecision => Self::Barrel,
            TrainingTopic::TurnProbeBet => Self::Probe,
            TrainingTopic::BluffSpot | TrainingTopic::RiverValueBet => Self::RiverCheckedTo,
            TrainingTopic::RiverCallOrFold => Self::FacingRiverBet,
            TrainingTopic::MultiwayPot => Self::ThreeWay,
            _ => return None,
        })
    }

    fn pots(self) -> &'static [TopicPot] {
        use TopicPot::{BothCall, ButtonCalls, ButtonOpens, ButtonThreeBets, CutoffOpens};
        match self {
            Self::ContinuationBet | Self::CheckRaise | Self::Barrel | Self::Probe => {
                &[ButtonOpens, CutoffOpens]
            }
            Self::ThreeBetPot => &[ButtonThreeBets],
            Self::FacingFlopBet => &[ButtonOpens, CutoffOpens, ButtonCalls],
            Self::RiverCheckedTo | Self::FacingRiverBet => &[ButtonOpens],
            Self::ThreeWay => &[BothCall],
        }
    }

    /// What may have happened on the street when it is hero's turn.
    fn before_hero(self, pot: TopicPot) -> &'static [&'static [ActionKind]] {
        match self {
            Self::Probe => &[&[]],
            Self::ContinuationBet | Self::ThreeBetPot | Self::Barrel | Self::RiverCheckedTo => &[&[Check]],
            Self::FacingRiverBet => &[&[Bet]],
            Self::FacingFlopBet if pot == TopicPot::ButtonCalls => &[&[Bet]],
            Self::FacingFlopBet | Self::CheckRaise => &[&[Check, Bet]],
            Self::ThreeWay => &[
                &[Check],
                &[Check, Check],
                &[Check, Bet],
                &[Check, Bet, Call],
                &[Check, Check, Bet],
                &[Check, Check, Bet, Call],
            ],
        }
    }

    /// In pots, how far out a loss may be.
    fn error(self) -> f32 {
        match self {
            // With a wider margin, few flops and turns would have a hand that must bet.
            Self::ContinuationBet | Self::ThreeBetPot | Self::Probe => 0.014,
            Self::CheckRaise | Self::FacingFlopBet => 0.02,
            Self::Barrel | Self::RiverCheckedTo | Self::FacingRiverBet => 0.018,
            Self::ThreeWay => 0.04,
        }
    }

    fn play<'a>(
        self,
        flop: LiveHand<'a>,
        analysis: &Analysis,
        early: &mut Dice,
        late: &mut Dice,
    ) -> Result<Option<LiveHand<'a>>, Error> {
        match self {
            Self::Barrel => next_street(analysis, &flop, Some(&[Check, Bet, Call]), &TURN_BETS, early),
            Self::Probe => next_street(analysis, &flop, Some(&[Check, Check]), &TURN_BETS, early),
            Self::RiverCheckedTo | Self::FacingRiverBet => {
                let turn = next_street(analysis, &flop, None, &BETS_BEFORE_A_RIVER, early)?;
                turn.map_or(Ok(None), |turn| next_street(analysis, &turn, None, &RIVER_BETS, late))
            }
            _ => Ok(Some(flop)),
        }
    }

    /// Deals the line, or `None` where the solution seldom plays it on these cards. `early` draws the hand as far
    /// as the turn's solve, and `late` the rest, so that several rivers can share a turn.
    pub(super) fn deal<'a>(
        self,
        flops: &'a TopicFlops,
        analysis: &Analysis,
        early: &mut Dice,
        late: &mut Dice,
    ) -> Result<Option<SolvedDecision<'a>>, Error> {
        let pot = early.pick(self.pots());
        let Some(deal) = self.play(flop(pot, flops, early)?, analysis, early, late)? else { return Ok(None) };
        let fits = |node: &Node| {
            self.before_hero(pot).iter().any(|line| kinds(node).eq(line.iter().copied()))
                && node.decision.actions.len() == OPTIONS
                && !node.is_rare()
        };
        let nodes = deal.stage.nodes().iter().enumerate().filter(|(_, node)| fits(node));
        // The square root favours a size that is seldom bet, so that both come up.
        let nodes: Vec<_> = nodes.map(|(index, node)| (index, node.chance.sqrt())).collect();
        Ok(late.pick_weighted(&nodes).map(|index| SolvedDecision::new(deal, index, self.error())))
    }
}
