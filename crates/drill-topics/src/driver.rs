//! Deals any topic, raw or sound.

use drill_core::{BranchInfo, Card, DealError, Dice, DifficultyLevel, find_by_name};

use crate::evidence::CardFacts;
use crate::key_title::key_title;
use crate::lesson::BranchLesson;
use crate::roller::{DealtCards, Roller};
use crate::scene::Scene;
use crate::sound::{self, Sound};
use crate::text::Text;
use crate::topic::Topic;
use crate::topic_charts::TopicCharts;

/// In bytes, the room that is reserved for a question.
const QUESTION_CAPACITY: usize = 480;

/// A topic with its types hidden.
pub(crate) trait Driver: Sync {
    fn catalogue(&self) -> Vec<BranchInfo>;

    fn deal_raw(&self, dice: &mut Dice, level: DifficultyLevel) -> Dealt;
    fn deal_sound(
        &self,
        dice: &mut Dice,
        wanted: Wanted,
        charts: &'static TopicCharts,
    ) -> Result<Dealt, DealError>;
}

/// What a sound deal must be.
#[derive(Clone, Copy)]
pub(crate) struct Wanted<'a> {
    pub(crate) level: DifficultyLevel,
    /// A branch key in any letter case. With none, any branch will do.
    pub(crate) key: Option<&'a str>,
    /// The first board cards.
    pub(crate) board: &'a [Card],
}

pub(crate) struct Dealt {
    pub(crate) key: &'static str,
    pub(crate) scene: Scene,
    pub(crate) deal: DealtCards,
    pub(crate) lesson: BranchLesson,
    /// `None` in a raw deal, whose premise need not fit its cards.
    pub(crate) cards: Option<CardFacts>,
    /// The action so far, with which the question begins.
    pub(crate) narration: Text,
}

impl Dealt {
    /// Nothing here is read from the cards but the branch.
    fn new<T: Topic>(premise: &T::Premise, deal: DealtCards) -> Self {
        let branch = T::branch(premise, &deal);
        let scene = T::scene(premise);
        let mut narration = Text::new(scene.game.big_blind(), QUESTION_CAPACITY);
        T::narrate(premise, &scene, &deal, &mut narration);
        let lesson = T::lesson(premise, branch);
        Self { key: T::key(branch), scene, deal, lesson, cards: None, narration }
    }
}

fn dealable_branch<T: Sound>(name: &str, difficulty: DifficultyLevel) -> Result<T::Branch, DealError> {
    let (branch, key) =
        find_by_name("branch key", name, T::KEYS, |(_, key)| key).map_err(DealError::UnknownKey)?;
    T::left_out(branch, difficulty)
        .map_or(Ok(branch), |reason| Err(DealError::LeftOut { key, difficulty, reason }))
}

impl<T: Sound + Sync> Driver for T {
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

    fn deal_raw(&self, dice: &mut Dice, level: DifficultyLevel) -> Dealt {
        let (premise, deal) = Roller::premise_and_deal(dice, level, T::TOPIC.street(), T::roll);
        Dealt::new::<T>(&premise, deal)
    }

    fn deal_sound(
        &self,
        dice: &mut Dice,
        wanted: Wanted,
        charts: &'static TopicCharts,
    ) -> Result<Dealt, DealError> {
        let Wanted { level, key, board } = wanted;
        let branch = match key {
            Some(name) => dealable_branch::<T>(name, level)?,
            None => sound::choose_branch::<T>(dice, level),
        };
        let found = sound::search::<T>(dice, level, branch, board, charts);
        let (premise, deal) = found.ok_or(DealError::NotFound(T::key(branch)))?;
        let mut dealt = Dealt::new::<T>(&premise, deal);
        let cards = CardFacts::new(&dealt.scene, &deal, charts);
        if cards.holding.is_some_and(|holding| holding.is_unpaired())
            && let Some(lesson) = T::LESSON_WITHOUT_A_PAIR(branch)
        {
            dealt.lesson = lesson.variant("no-pair");
        }
        dealt.cards = Some(cards);
        Ok(dealt)
    }
}
