//! A spot in its published shape, which is a view of its drill.

use drill_analysis::Concept;
use drill_core::{
    Action, ActionKind, Basis, Choice, DifficultyLevel, Drill, Grade, Outcome, PastAction, Position, PotType,
    Strategy, Street, StudySpot, seed_text,
};
use drill_eval::{Board, Combo};
use serde::Serialize;

use crate::matchup::Pairing;
use crate::{BettingContext, Facing, Matchup, Rejections, Source, SpotSkill};

/// A decision with three options, graded by the solver. Amounts and EVs are chips.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Spot {
    /// What the other fields are a view of.
    #[serde(skip)]
    pub drill: Drill,
    /// With the same request, this deals the spot again. In JSON it is a string.
    #[serde(with = "seed_text")]
    pub seed: u64,
    pub difficulty: DifficultyLevel,
    pub street: Street,
    pub pot_type: PotType,
    pub matchup: Matchup,
    pub hero_position: Position,
    pub facing: Facing,
    pub hero_hand: Combo,
    pub board: Board,
    pub big_blind: u32,
    /// Every chip put in so far, the bet faced included.
    pub pot: u32,
    /// What each player had when this street began.
    pub stack: u32,
    /// What hero has put in on this street.
    pub hero_bet: u32,
    /// The most that an opponent has put in on this street.
    pub villain_bet: u32,
    pub preflop: Vec<SpotAction>,
    /// The action since the flop was dealt.
    pub history: Vec<SpotAction>,
    /// The situation and the action so far, in words.
    pub question: String,
    /// From the most passive.
    pub options: [SpotOption; 3],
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
    pub basis: Basis,
    /// In chips, for the solve behind this street.
    pub exploitability: f32,
    /// What to solve to get these numbers again.
    pub source: Source,
    /// The hands that the gate turned away on the way to this one.
    pub rejections: Rejections,
}

/// What a search knows of a spot beside its drill.
pub(crate) struct Findings {
    pub(crate) facing: Facing,
    pub(crate) concepts: Vec<Concept>,
    pub(crate) context: BettingContext,
    pub(crate) exploitability: f32,
    pub(crate) source: Source,
    pub(crate) rejections: Rejections,
}

impl Spot {
    /// Gives the drill its key, its study and a last note on its concepts.
    pub(crate) fn of(mut drill: Drill, Pairing { matchup, pot_type }: Pairing, findings: Findings) -> Self {
        let Findings { facing, concepts, context, exploitability, source, rejections } = findings;
        let table = drill.question.table.clone();
        let hero = *table.hero();
        let villain_bet = table.opponents().map(|seat| seat.bet.chips).fold(0, u32::max);
        let board = Board::new(&table.board).expect("the cards differ");
        let (preflop, history): (Vec<_>, Vec<_>) =
            drill.question.story.iter().map(SpotAction::of).partition(|past| past.street == Street::Preflop);
        let options: Vec<_> = drill.options().map(|option| SpotOption::of(option, table.big_blind)).collect();
        let mut notes = drill.solution.notes.clone();

        let player = matchup.seats().player_with(&hero.position).expect("hero is in the pot");
        let actions: Vec<_> = history
            .iter()
            .map(|past| (past.street, Action { kind: past.action, amount: past.amount }))
            .collect();
        let names: Vec<_> = concepts.iter().map(|concept| concept.name()).collect();
        drill.solution.key = SpotSkill { role: matchup.role(player, pot_type), facing }.key();
        drill.solution.notes.push(format!("Concepts: {}.", names.join(", ")));
        // Three players have more sizes in a spot than in a study of their matchup, so theirs gives its whole game.
        drill.solution.study = Some(Box::new(match matchup.middle {
            Some(_) => source.study(matchup.seats(), player),
            None => StudySpot {
                players: Some(matchup.players),
                pot_type: Some(pot_type),
                stack: Some(matchup.stack),
                board: Some(board.on(Street::Flop).to_string()),
                line: Some(StudySpot::line_of(&table.board, Street::Flop, &actions)),
                ..StudySpot::between(hero.position, matchup.position(player.other()))
            },
        }));
        Self {
            seed: drill.seed,
            difficulty: drill.difficulty,
            street: board.street(),
            pot_type,
            matchup,
            hero_position: hero.position,
            facing,
            hero_hand: Combo::new(table.hand[0], table.hand[1]).expect("the cards differ"),
            board,
            big_blind: table.big_blind,
            pot: table.pot,
            stack: hero.chips(),
            hero_bet: hero.bet.chips,
            villain_bet,
            preflop,
            history,
            question: drill.question.text.clone(),
            best_index: options
                .iter()
                .position(|option| option.grade == Grade::Best)
                .expect("one is the best"),
            options: options.try_into().expect("a spot has three options"),
            summary: notes.remove(0),
            notes,
            concepts,
            context,
            strategy: drill.solution.strategy.clone().expect("the solver answers"),
            basis: drill.solution.basis,
            exploitability,
            source,
            rejections,
            drill,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct SpotAction {
    pub street: Street,
    pub position: Position,
    pub action: ActionKind,
    /// What a call cost, or what a bet or raise came to.
    pub amount: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct SpotOption {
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

impl SpotAction {
    fn of(past: &PastAction) -> Self {
        let amount = past.amount.map_or(0, |amount| amount.chips);
        Self { street: past.street, position: past.position, action: past.action, amount }
    }
}

impl SpotOption {
    fn of((choice, outcome): (&Choice, &Outcome), big_blind: u32) -> Self {
        let in_chips = |big_blinds: Option<f64>| (big_blinds.unwrap_or(0.0) * f64::from(big_blind)) as f32;
        Self {
            action: choice.action,
            amount: choice.amount.chips,
            text: choice.text.clone(),
            frequency: outcome.frequency.unwrap_or(0.0),
            ev: in_chips(outcome.ev),
            ev_lost: in_chips(outcome.loss),
            grade: outcome.grade,
            explanation: outcome.explanation(),
        }
    }
}
