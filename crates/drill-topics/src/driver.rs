//! Deals any topic, raw or sound.

use drill_core::{Card, Dice, DifficultyLevel, find_by_name};
use drill_eval::{Chart, Holding};

use crate::evidence::Reading;
use crate::lesson::Lesson;
use crate::roller::{Deal, Roller};
use crate::scene::Scene;
use crate::sound::{self, Sound};
use crate::text::Text;
use crate::{BranchInfo, Dealing, DrillOptions, Error};

/// A topic with its types hidden.
pub(crate) trait Driver {
    fn catalogue(&self) -> Vec<BranchInfo>;
    fn deal(
        &self,
        dice: &mut Dice,
        level: DifficultyLevel,
        options: &DrillOptions,
        given: &[Card],
    ) -> Result<Dealt, Error>;
}

pub(crate) struct Dealt {
    pub(crate) key: &'static str,
    pub(crate) scene: Scene,
    pub(crate) deal: Deal,
    pub(crate) lesson: Lesson,
    /// `None` in a raw deal, whose story need not fit its cards.
    pub(crate) reading: Option<Reading>,
    pub(crate) chart: Option<&'static Chart>,
    pub(crate) story: Text,
}

fn wanted_branch<T: Sound>(key: &str, difficulty: DifficultyLevel) -> Result<T::Branch, Error> {
    let (branch, key) =
        find_by_name("branch key", key, T::KEYS, |(_, key)| key).map_err(Error::UnknownBranch)?;
    match T::left_out(branch, difficulty) {
        Some(reason) => Err(Error::BranchLeftOut { key, difficulty, reason }),
        None => Ok(branch),
    }
}

impl<T: Sound> Driver for T {
    fn catalogue(&self) -> Vec<BranchInfo> {
        let info = |&(branch, key)| BranchInfo {
            key,
            difficulties: DifficultyLevel::ALL
                .into_iter()
                .filter(|&level| T::left_out(branch, level).is_none())
                .collect(),
            left_out: DifficultyLevel::ALL.into_iter().rev().find_map(|level| T::left_out(branch, level)),
        };
        T::KEYS.iter().map(info).collect()
    }

    fn deal(
        &self,
        dice: &mut Dice,
        level: DifficultyLevel,
        options: &DrillOptions,
        given: &[Card],
    ) -> Result<Dealt, Error> {
        let (story, deal) = match (options.dealing, &options.branch) {
            (Dealing::Raw, Some(_)) => return Err(Error::BranchOfRawDeal),
            (Dealing::Raw, None) => Roller::story_and_deal(dice, level, T::TOPIC.street(), T::roll),
            (Dealing::Sound, wanted) => {
                let branch = match wanted {
                    Some(key) => wanted_branch::<T>(key, level)?,
                    None => sound::choose_branch::<T>(dice, level),
                };
                sound::search::<T>(dice, level, branch, given)
                    .ok_or(Error::SearchExhausted { key: T::key(branch) })?
            }
        };
        let branch = T::branch(&story, &deal);
        let scene = T::scene(&story);
        let reading = (options.dealing == Dealing::Sound).then(|| Reading::new(&scene, &deal));
        let holding = reading.as_ref().and_then(|reading| reading.holding);
        let lesson = holding
            .filter(Holding::is_unpaired)
            .and_then(|_| T::lesson_without_a_pair(branch))
            .unwrap_or_else(|| T::lesson(&story, branch));
        let mut text = Text::new(scene.game.big_blind(), 480);
        T::narrate(&story, &scene, &deal, &mut text);
        Ok(Dealt {
            key: T::key(branch),
            scene,
            deal,
            lesson,
            reading,
            chart: (options.dealing == Dealing::Sound).then(|| T::chart(&story)).flatten(),
            story: text,
        })
    }
}
