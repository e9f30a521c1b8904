//! Deals any topic, raw or sound.

use drill_core::{Card, Dice, DifficultyLevel, GameType, Street, UnknownName, find_by_name};
use drill_eval::Chart;

use crate::branch_info::BranchInfo;
use crate::evidence::CardFacts;
use crate::key_title::key_title;
use crate::lesson::Lesson;
use crate::preflop_charts::hero_chart;
use crate::roller::{Deal, Roller};
use crate::scene::Scene;
use crate::sound::{self, Sound};
use crate::text::Text;
use crate::topic::Topic;

/// Bytes that hold a question.
const QUESTION_CAPACITY: usize = 480;

/// A topic with its types hidden.
pub(crate) trait Driver {
    fn catalogue(&self) -> Vec<BranchInfo>;

    /// `name` is a branch key in any letter case.
    fn find_branch(&self, name: &str, level: DifficultyLevel) -> Result<NamedBranch, UnknownName>;

    fn deal_raw(&self, dice: &mut Dice, level: DifficultyLevel) -> Dealt;

    /// Deals the wanted branch, or else any. `given` fixes the first board cards.
    fn deal_sound(
        &self,
        dice: &mut Dice,
        level: DifficultyLevel,
        wanted: Option<NamedBranch>,
        given: &[Card],
    ) -> Result<Dealt, NoSoundDeal>;
}

/// A branch that a caller has asked for.
#[derive(Clone, Copy)]
pub(crate) struct NamedBranch {
    pub(crate) key: &'static str,
    /// Why it is not dealt at the difficulty that was asked for.
    pub(crate) left_out: Option<&'static str>,
}

/// The search for this key ran out of steps.
pub(crate) struct NoSoundDeal {
    pub(crate) key: &'static str,
}

pub(crate) struct Dealt {
    pub(crate) key: &'static str,
    pub(crate) scene: Scene,
    pub(crate) deal: Deal,
    pub(crate) lesson: Lesson,
    /// `None` in a raw deal, whose premise need not fit its cards.
    pub(crate) cards: Option<CardFacts>,
    /// The preflop chart that a sound deal's decision rests on.
    pub(crate) chart: Option<&'static Chart>,
    /// The action so far, with which the question begins.
    pub(crate) narration: Text,
}

impl Dealt {
    /// Nothing here is read from the cards but the branch.
    fn new<T: Topic>(premise: &T::Premise, deal: Deal) -> Self {
        let branch = T::branch(premise, &deal);
        let scene = T::scene(premise);
        let mut narration = Text::new(scene.game.big_blind(), QUESTION_CAPACITY);
        T::narrate(premise, &scene, &deal, &mut narration);
        let lesson = T::lesson(premise, branch);
        Self { key: T::key(branch), scene, deal, lesson, cards: None, chart: None, narration }
    }
}

impl<T: Sound> Driver for T {
    fn catalogue(&self) -> Vec<BranchInfo> {
        let info = |&(branch, key)| BranchInfo {
            key,
            title: key_title(T::TOPIC, key),
            difficulties: DifficultyLevel::ALL
                .into_iter()
                .filter(|&level| T::left_out(branch, level).is_none())
                .collect(),
            left_out: DifficultyLevel::ALL.into_iter().rev().find_map(|level| T::left_out(branch, level)),
        };
        T::KEYS.iter().map(info).collect()
    }

    fn find_branch(&self, name: &str, level: DifficultyLevel) -> Result<NamedBranch, UnknownName> {
        let (branch, key) = find_by_name("branch key", name, T::KEYS, |(_, key)| key)?;
        Ok(NamedBranch { key, left_out: T::left_out(branch, level) })
    }

    fn deal_raw(&self, dice: &mut Dice, level: DifficultyLevel) -> Dealt {
        let (premise, deal) = Roller::premise_and_deal(dice, level, T::TOPIC.street(), T::roll);
        Dealt::new::<T>(&premise, deal)
    }

    fn deal_sound(
        &self,
        dice: &mut Dice,
        level: DifficultyLevel,
        wanted: Option<NamedBranch>,
        given: &[Card],
    ) -> Result<Dealt, NoSoundDeal> {
        let branch = match wanted {
            Some(wanted) => T::branch_of_key(wanted.key),
            None => sound::choose_branch::<T>(dice, level),
        };
        let (premise, deal) =
            sound::search::<T>(dice, level, branch, given).ok_or(NoSoundDeal { key: T::key(branch) })?;
        let mut dealt = Dealt::new::<T>(&premise, deal);
        let cards = CardFacts::new(&dealt.scene, &deal);
        if cards.holding.is_some_and(|holding| holding.is_unpaired())
            && let Some(lesson) = T::lesson_without_a_pair(branch)
        {
            dealt.lesson = lesson.variant("no-pair");
        }
        dealt.cards = Some(cards);
        // The charts are for cash games.
        if deal.street == Street::Preflop && dealt.scene.game == GameType::CashGame {
            dealt.chart = Some(hero_chart(&dealt.scene));
        }
        Ok(dealt)
    }
}
