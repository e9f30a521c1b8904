//! Deals any topic, raw or sound.

use drill_core::{BranchInfo, DealError, Dice, DifficultyLevel, Grade, Street, find_by_name};

use crate::evidence::CardFacts;
use crate::explanation::Explainer;
use crate::key_title::key_title;
use crate::lesson::{BranchLesson, Rationale};
use crate::offer::Offer;
use crate::roller::{DealtCards, Roller};
use crate::scene::Scene;
use crate::sound::{self, Sound, Wanted, WrongChoice};
use crate::text::Text;
use crate::topic::Topic;
use crate::topic_charts::TopicCharts;

/// In bytes, the room that is reserved for a question.
const QUESTION_CAPACITY: usize = 480;
/// Further sound deals in which to look for a wrong choice, where the first has none.
const MORE_DEALS: usize = 12;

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

    fn sound<T: Sound>(
        dice: &mut Dice,
        wanted: Wanted,
        branch: T::Branch,
        charts: &'static TopicCharts,
    ) -> Option<Self> {
        let (premise, deal) = sound::search::<T>(dice, wanted, branch, charts)?;
        let mut dealt = Self::new::<T>(&premise, deal);
        let cards = CardFacts::new(&dealt.scene, &deal, charts);
        if cards.holding.is_some_and(|holding| holding.is_unpaired())
            && let Some(lesson) = T::LESSON_WITHOUT_A_PAIR(branch)
        {
            dealt.lesson = lesson.variant("no-pair");
        }
        match T::wrong_choice(branch).filter(|_| wanted.needs_a_wrong_choice) {
            Some(WrongChoice::AllInFor(place)) => {
                dealt.scene = dealt.scene.replacing(place, Offer::AllIn);
                dealt.lesson = dealt.lesson.replacing(place, Rationale::of_a_huge_all_in(cards.holding));
            }
            Some(WrongChoice::Check(text)) => {
                dealt.lesson =
                    dealt.lesson.replacing(0, Rationale::new(Grade::Mistake, text)).variant("must-bet");
            }
            None => {}
        }
        dealt.cards = Some(cards);
        Some(dealt)
    }

    /// `None` in a raw deal.
    pub(crate) fn explainer(&self) -> Option<Explainer<'_>> {
        let Self { scene, lesson, cards, .. } = self;
        cards.as_ref().map(|cards| Explainer { scene, cards, best: scene.action(lesson.best_index()) })
    }

    fn has_a_mistake(&self) -> bool {
        let explainer = self.explainer().expect("a sound deal has its cards");
        let fitted = |(place, reason)| explainer.fit_to_the_hand(self.scene.action(place), reason);
        self.lesson.reasons().enumerate().map(fitted).any(|reason| reason.grade == Grade::Mistake)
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
        let Wanted { level, key, .. } = wanted;
        let branch = match key {
            Some(name) => dealable_branch::<T>(name, level)?,
            None => sound::choose_branch::<T>(dice, level),
        };
        // Before the flop, the chart may play each option with the very hand that is found.
        let may_lack_one = wanted.needs_a_wrong_choice && T::TOPIC.street() == Street::Preflop;
        let mut deal =
            || Dealt::sound::<T>(dice, wanted, branch, charts).ok_or(DealError::NotFound(T::key(branch)));
        let first = deal()?;
        if !may_lack_one || first.has_a_mistake() {
            return Ok(first);
        }
        Ok((0..MORE_DEALS).map_while(|_| deal().ok()).find(Dealt::has_a_mistake).unwrap_or(first))
    }
}
