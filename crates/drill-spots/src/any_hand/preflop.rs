//! The topics that a preflop solve, a chart or push/fold answers.

use std::sync::{Arc, Mutex, PoisonError};

use drill_core::{
    ActionKind, DealError, Dice, DifficultyLevel, Drill, Grade, Percent, Phrase, Position, RangeSheet,
    TrainingTopic, phrase,
};
use drill_eval::{Board, Combo, HandClass, PreflopSpot, evidence};
use drill_preflop::{
    ChartBook, PushFoldSkill, PushFoldTable, Situation, TournamentStage, can_be_drilled, depth_in_range,
    is_a_mistake,
};
use drill_table::Table;
use uluru::LRUCache;

use super::key::{Key, Play};
use super::kind::Kind;
use super::pool::KeyedHand;
use super::situation::TopicSituation;

const TABLE_SIZES: [usize; 2] = [6, 9];
/// In steps on the grid, to the nearest hand that plays differently.
const CLEAR_STEPS: f32 = 2.0;
const CLOSE_STEPS: f32 = 2.0;
/// In a solve, what playing on gains or loses, as a multiple of what its EV may be out by.
const CLEAR_ERRORS: f32 = 1.5;
const CLOSE_ERRORS: f32 = 4.0;
/// In pots, what the wrong answer loses: at least, in a clear case, and in a close one.
const LEAST_LOSS: f32 = 0.02;
const CLEAR_LOSS: f32 = 0.12;
const CLOSE_LOSS: f32 = 0.2;
/// Each takes a few hundred kilobytes.
const TABLES_KEPT: usize = 8;
/// The stages that have both antes and payouts.
const STAGES: [TournamentStage; 5] = [
    TournamentStage::SitAndGo,
    TournamentStage::Bubble,
    TournamentStage::InTheMoney,
    TournamentStage::Satellite,
    TournamentStage::FinalTable,
];

/// How close the decision is for a class of hand.
struct Rating {
    margin: f32,
    is_clear: bool,
    is_close: bool,
}

/// Every combo of each class that `rate` accepts. Each class is as likely as the next.
fn candidates(
    sheet: &RangeSheet,
    play_of: impl Fn(ActionKind) -> Play,
    rate: impl Fn(HandClass) -> Option<Rating>,
) -> Vec<KeyedHand> {
    let mut candidates = Vec::new();
    for (class, cell) in HandClass::all().zip(&sheet.cells) {
        let best = cell.main_action().filter(|&best| cell.mix[best] > 0.5);
        let Some((best, rating)) = best.and_then(|best| Some((best, rate(class)?))) else { continue };
        let grade = |action| match is_a_mistake(sheet, cell, action) {
            _ if action == best => Grade::Best,
            true => Grade::Mistake,
            false => Grade::Acceptable,
        };
        candidates.extend(class.combos().map(|hand| KeyedHand {
            hand,
            key: Key { play: play_of(sheet.actions[best].action), kind: Kind::before_the_flop(class) },
            weight: 1.0 / class.combos().count() as f32,
            grades: (0..cell.mix.len()).map(grade).collect(),
            margin: rating.margin,
            is_clear: rating.is_clear,
            is_close: rating.is_close,
            may_bluff: !cell.evs.is_empty(),
        }));
    }
    candidates
}

fn hint(hand: HandClass, sheet: &RangeSheet) -> Vec<Phrase> {
    let (key, template) = match hand.is_suited() {
        _ if hand.is_pair() => ("hint.pair", "Hint: charts write your hand as {hand}."),
        true => {
            ("hint.suited", "Hint: charts write your hand as {hand}, where s stands for suited: one suit.")
        }
        false => {
            ("hint.offsuit", "Hint: charts write your hand as {hand}, where o stands for offsuit: two suits.")
        }
    };
    let folds =
        sheet.actions.iter().filter(|it| it.action == ActionKind::Fold).map(|it| it.share).sum::<f32>();
    let share = Percent(1.0 - folds);
    vec![
        phrase!(key, template, hand),
        phrase!("hint.plays-on", "Of the hands that you can have here, {share} play on.", share),
    ]
}

fn with_hint_and_evidence(mut drill: Drill, hand: Combo, table: &Table) -> Drill {
    drill.question.hint = hint(hand.class(), &drill.solution.ranges[0]);
    drill.solution.evidence = Some(evidence(hand, &Board::default(), None, table.price()));
    drill
}

pub(super) struct Charted<'a> {
    book: &'a ChartBook,
    situation: Situation,
}

impl<'a> Charted<'a> {
    pub(super) fn deal(topic: TrainingTopic, book: &'a ChartBook, dice: &mut Dice) -> Option<Self> {
        use PreflopSpot::{FacingOpen, FacingThreeBet, Isolate, Open, Squeeze};
        let (spot, seats): (_, &[Position]) = match topic {
            TrainingTopic::AntiLimperIsolation => (Isolate, &[Position::CO, Position::BTN, Position::SB]),
            TrainingTopic::SqueezePlay => (Squeeze, &[Position::BTN]),
            TrainingTopic::BigBlindDefense => (FacingOpen, &[Position::BB]),
            _ => (dice.pick(&[Open, FacingOpen, FacingThreeBet]), &Position::NINE_MAX),
        };
        let players = dice.pick(&TABLE_SIZES);
        let fitting = book
            .situations()
            .filter(|it| it.spot() == spot && it.players() == players && seats.contains(&it.hero()));
        let fitting: Vec<_> = fitting.map(|situation| (situation, 1.0)).collect();
        Some(Self { book, situation: book.seated(dice.pick_weighted(&fitting)?).ok()? })
    }
}

impl TopicSituation for Charted<'_> {
    fn candidates(&self) -> Vec<KeyedHand> {
        let sheet = self.book.sheet(&self.situation);
        let play_of = |action| match action {
            ActionKind::Call if !self.situation.spot().is_raised() => Play::Limps,
            _ => Play::from(action),
        };
        let rate = |class: HandClass| {
            let cell = &sheet.cells[class.index()];
            let in_errors = cell.gain.zip(sheet.actions[1..].iter().find_map(|action| action.error));
            let (margin, clear, close) = match in_errors {
                Some((gain, error)) => (gain.abs() / error, CLEAR_ERRORS, CLOSE_ERRORS),
                None => (depth_in_range(&sheet, class), CLEAR_STEPS, CLOSE_STEPS),
            };
            let is_clear = cell.mix.contains(&1.0) && margin >= clear;
            let is_close = margin <= close;
            can_be_drilled(&sheet, class).then_some(Rating { margin, is_clear, is_close })
        };
        candidates(&sheet, play_of, rate)
    }

    fn drill(&self, candidate: &KeyedHand, _: DifficultyLevel) -> Result<Drill, DealError> {
        let drill = self.book.drill_of_hand(&self.situation, candidate.hand);
        Ok(with_hint_and_evidence(drill, candidate.hand, self.situation.table()))
    }
}

pub(super) struct ShortStacks(Arc<PushFoldTable>);

/// The latest tables by their seeds, so that the drills of one share its solve.
#[derive(Default)]
pub(super) struct SolvedTables(Mutex<LRUCache<(u64, Arc<PushFoldTable>), TABLES_KEPT>>);

impl SolvedTables {
    pub(super) fn deal(&self, seed: u64) -> ShortStacks {
        let kept = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, table)) = kept().find(|(other, _)| *other == seed) {
            return ShortStacks(Arc::clone(table));
        }
        let dice = &mut Dice::new(seed);
        let skills: Vec<_> = PushFoldSkill::all().filter(|skill| STAGES.contains(&skill.stage)).collect();
        let table = Arc::new(dice.pick(&skills).table(dice));
        kept().insert((seed, Arc::clone(&table)));
        ShortStacks(table)
    }
}

impl TopicSituation for ShortStacks {
    fn candidates(&self) -> Vec<KeyedHand> {
        let play_of = |action| if action == ActionKind::Raise { Play::Jams } else { Play::from(action) };
        let rate = |class| {
            let margin = self.0.loss(class).filter(|&loss| loss >= LEAST_LOSS)?;
            Some(Rating { margin, is_clear: margin >= CLEAR_LOSS, is_close: margin <= CLOSE_LOSS })
        };
        candidates(&self.0.sheet(), play_of, rate)
    }

    fn drill(&self, candidate: &KeyedHand, _: DifficultyLevel) -> Result<Drill, DealError> {
        let drill = self
            .0
            .drill(candidate.hand)
            .ok_or_else(|| DealError::failed("the opponent has no range here"))?;
        let mut drill = with_hint_and_evidence(drill, candidate.hand, self.0.table());
        drill.question.hint.push(phrase!(
            "hint.prizes",
            "With prizes at stake, a chip that you lose costs more than one that you win earns."
        ));
        Ok(drill)
    }
}
