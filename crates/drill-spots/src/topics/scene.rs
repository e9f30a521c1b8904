//! One solved decision, with every hand that can be taught there.

use drill_analysis::Node;
use drill_core::{ActionKind, Grade, Phrase, Position};
use drill_eval::{Board, Holding, Standing};
use drill_solver::HandPlay;
use drill_table::Table;

use super::{SCENARIO_CHIP, distance};
use crate::deal::Deal;
use crate::options::{OPTIONS, Options};
use crate::pedagogy::{Detail, Subject};
use crate::situation::Balance;
use crate::trust::{main_action, trusted_hands};
use crate::{Error, Source, SpotOption, Strategy, narration};

/// In pots, the most that another action may earn above the main one.
const TIE: f32 = 0.006;
/// What the whole span of equity adds to the distance between two hands, so that a contrast is near in strength too.
const EQUITY_STEPS: f32 = 40.0;

/// A hand whose grades can be trusted. Its arrays follow the scene's actions.
#[derive(Clone, Debug)]
pub struct SolvedHand {
    /// The cards, and what they make.
    pub holding: Holding,
    /// How much of it gets here.
    pub reach: f32,
    /// Against villain's range here.
    pub equity: f32,
    /// The action that it takes most.
    pub best: usize,
    /// How often it takes each.
    pub frequencies: [f32; OPTIONS],
    /// In pots, what each loses against the best.
    pub losses: [f32; OPTIONS],
    /// The grade of each.
    pub grades: [Grade; OPTIONS],
}

/// All that is said of one hand.
#[derive(Clone, Debug)]
pub struct Lesson {
    /// The table at hero's turn, in a spot's chips.
    pub table: Table,
    /// The situation and the action so far.
    pub question: String,
    /// The hand in words.
    pub holding: Phrase,
    /// The opponent.
    pub villain: Position,
    /// How the hand stands against villain's range here.
    pub standing: Option<Standing>,
    /// From the most passive, in a spot's chips.
    pub options: [SpotOption; OPTIONS],
    /// Each option's explanation, as data.
    pub reasons: Vec<Vec<Phrase>>,
    /// A summary, and then notes.
    pub notes: Vec<String>,
    /// How the whole range plays, in a scenario's chips.
    pub strategy: Strategy,
    /// The game and the line that it was solved from.
    pub source: Source,
}

/// A decision with three actions.
pub struct Scene {
    deal: Deal<'static>,
    /// The stage's, with the error that the topics allow for.
    node: Node,
    balance: Balance,
    hands: Vec<SolvedHand>,
}

fn solved_hand(node: &Node, play: &HandPlay, equity: f32, board: &Board) -> Option<SolvedHand> {
    let best = main_action(play);
    let losses: [f32; OPTIONS] =
        std::array::from_fn(|action| (play.evs[best] - play.evs[action]) / node.decision.pot as f32);
    let grades = std::array::from_fn(|action| node.grade(play, action, best));
    let holding = Holding::read(play.hand, board).filter(|_| losses.iter().all(|&loss| loss >= -TIE))?;
    let frequencies = std::array::from_fn(|action| play.strategy[action]);
    Some(SolvedHand { holding, reach: play.reach, equity, best, frequencies, losses, grades })
}

impl Scene {
    /// `error` is how far out a loss may be, in pots.
    pub(super) fn new(deal: Deal<'static>, index: usize, error: f32) -> Self {
        let mut node = deal.stage.nodes()[index].clone();
        node.error = error * node.decision.pot as f32;
        let board = &deal.stage.game().board;
        let equities = deal.equities(index);
        let balance = Balance::of(&node.decision, &equities, board);
        let hands = trusted_hands(&node, equities);
        let hands = hands.filter_map(|(play, equity)| solved_hand(&node, play, equity, board)).collect();
        Self { deal, node, balance, hands }
    }

    fn play(&self, hand: &SolvedHand) -> &HandPlay {
        self.node.play(hand.holding.hand).expect("the hand is of this scene")
    }

    /// The board.
    pub fn board(&self) -> &Board {
        &self.deal.stage.game().board
    }

    /// The kinds of hero's actions, from the most passive.
    pub fn actions(&self) -> [ActionKind; OPTIONS] {
        std::array::from_fn(|action| self.node.decision.actions[action].kind)
    }

    /// The hands that can be dealt.
    pub fn hands(&self) -> &[SolvedHand] {
        &self.hands
    }

    fn caveats(&self) -> [String; 2] {
        let error = 100.0 * self.node.error / self.node.decision.pot as f32;
        [
            "The flop was solved with nobody betting into the player who bet or raised last.".to_owned(),
            format!(
                "The solve is not exact, so a loss under {error:.1}% of the pot is not called a mistake."
            ),
        ]
    }

    /// Explains one of the scene's hands, with or without the finer points.
    ///
    /// # Errors
    /// When the flop library is damaged.
    pub fn lesson(&self, hand: &SolvedHand, is_plain: bool) -> Result<Lesson, Error> {
        let Self { deal, node, balance, .. } = self;
        let decision = &node.decision;
        let play = self.play(hand);
        let subject = Subject::of(deal, node, play, hand.holding);
        let detail = if is_plain { Detail::Plain } else { Detail::Full };
        let mut teaching =
            subject.teach(deal, *balance, Options::all(hand.best), subject.exact_equity(), detail);

        // Another size is a contrast only where hero's hand cannot use it too.
        let kinds = self.actions();
        let is_another_play =
            |action: usize| kinds[action] != kinds[hand.best] || hand.grades[action] == Grade::Mistake;
        let unlike = self
            .hands
            .iter()
            .filter(|other| other.grades[hand.best] == Grade::Mistake && is_another_play(other.best));
        let unlikeness = |other: &&SolvedHand| {
            distance(play.hand, other.holding.hand)
                + (EQUITY_STEPS * (other.equity - hand.equity).abs()) as usize
        };
        if let Some(other) = unlike.min_by_key(unlikeness) {
            let contrast = subject.contrast(hand.best, self.play(other), other.holding, other.best);
            teaching.reasons[hand.best].extend(contrast);
            teaching.options[hand.best].explanation = Phrase::paragraph(&teaching.reasons[hand.best]);
        }
        let notes = [teaching.summary].into_iter().chain(teaching.notes).chain(self.caveats());

        let mut strategy = Strategy::new(node, play);
        strategy.actions.iter_mut().for_each(|action| action.amount /= SCENARIO_CHIP);
        let table = deal.after(&decision.line)?.table().clone();
        let matchup = deal.choice.matchup;
        Ok(Lesson {
            question: narration::question(
                &table,
                matchup.position(decision.player).into(),
                play.hand,
                &teaching.options,
            ),
            table,
            holding: subject.described(hand.holding),
            villain: matchup.position(decision.player.other()),
            standing: Standing::of(play.hand, self.board(), &decision.opponent),
            options: teaching.options,
            reasons: teaching.reasons,
            notes: notes.collect(),
            strategy,
            source: Source::of(&deal.stage, node),
        })
    }
}
