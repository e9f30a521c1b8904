//! Sound dealing: the branch is chosen first, and then a story and cards that bear it out.

mod postflop;
mod preflop;
mod ranges;

use drill_core::{ActionKind, Card, Dice, DifficultyLevel, Street};
pub(crate) use postflop::{Felt, Read};
pub(crate) use preflop::by_chart;
pub(crate) use ranges::Ranges;

use crate::lesson::Lesson;
use crate::moves::Move;
use crate::roller::{Deal, Roller};
use crate::scene::Scene;
use crate::topic::Topic;

/// Stories, boards and hands that one search may try. The rarest key needs a few thousand on average.
const MOST_STEPS: u32 = 2_000_000;
/// The same where the flop is given, and may allow no deal at all.
const MOST_STEPS_ON_A_FLOP: u32 = 30_000;
/// Sound deals that Advanced looks through for one near the edge: before the flop, and after it.
const LOOKS_FOR_AN_EDGE: [u32; 2] = [12, 4];

/// The names that every topic's conditions use.
pub(crate) mod prelude {
    pub(crate) use drill_core::DifficultyLevel::{self, Advanced, Beginner};
    pub(crate) use drill_core::{ActionKind, Rank, Street};
    pub(crate) use drill_eval::{Chart, DrawType, HandClass, Made, PreflopSpot};

    pub(crate) use super::{Felt, Fit, Found, Read, Search, Sound, by_chart, fit};
    pub(crate) use crate::topic::prelude::*;
}

/// The deals on which a topic's story is true and its answer is good poker.
pub(crate) trait Sound: Topic {
    /// Whether the hole cards, and not only the story and the board, decide the branch.
    const HAND_DECIDES_BRANCH: bool = false;

    /// Why a branch is not dealt at a difficulty.
    fn left_out(_branch: Self::Branch, _level: DifficultyLevel) -> Option<&'static str> {
        None
    }

    /// Whether the story's uniform draws (its spot, stage or seat) leave this branch possible.
    fn follows(_story: &Self::Story, _branch: Self::Branch) -> bool {
        true
    }

    /// Looks for cards that make the branch sound in this story.
    fn find(story: &Self::Story, branch: Self::Branch, search: &mut Search) -> Option<Found>;

    /// Where a branch deals hands with and without a pair, and they need different words, the lesson for those without.
    fn lesson_without_a_pair(_branch: Self::Branch) -> Option<Lesson> {
        None
    }

    /// The preflop chart that the decision rests on.
    fn chart(_story: &Self::Story) -> Option<&'static drill_eval::Chart> {
        None
    }
}

/// How far inside its condition a sound deal is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Fit {
    Clear,
    Edge,
}

pub(crate) fn fit(sound: bool, clear: bool) -> Option<Fit> {
    sound.then_some(if clear { Fit::Clear } else { Fit::Edge })
}

pub(crate) struct Found {
    deal: Deal,
    fit: Fit,
}

/// The search for cards in one story.
pub(crate) struct Search<'a> {
    dice: &'a mut Dice,
    level: DifficultyLevel,
    scene: Scene,
    street: Street,
    /// Board cards that are fixed in advance.
    given: &'a [Card],
    is_the_branch: &'a dyn Fn(&Deal) -> bool,
    hand_decides_branch: bool,
    steps: &'a mut u32,
}

impl Search<'_> {
    /// What the option with this index does in the story.
    pub(crate) fn action(&self, option: usize) -> ActionKind {
        self.scene.action(option)
    }

    fn accept(&self, deal: Deal, fit: Option<Fit>) -> Option<Found> {
        let fit = fit.filter(|&fit| fit == Fit::Clear || self.level != DifficultyLevel::Beginner)?;
        Some(Found { deal, fit })
    }
}

/// The topic's own uniform draws stay uniform, and within them each dealt branch is equally likely.
pub(crate) fn choose_branch<T: Sound>(dice: &mut Dice, level: DifficultyLevel) -> T::Branch {
    loop {
        let story = Roller::story(dice, level, T::roll);
        let branches = T::KEYS.iter().map(|&(branch, _)| branch);
        let open: Vec<_> = branches
            .filter(|&branch| T::follows(&story, branch) && T::left_out(branch, level).is_none())
            .collect();
        // A story that draws its branch outright can draw one that is left out.
        if !open.is_empty() {
            return dice.pick(&open);
        }
    }
}

/// `None` when the steps run out. There is no fallback to a false deal.
pub(crate) fn search<T: Sound>(
    dice: &mut Dice,
    level: DifficultyLevel,
    branch: T::Branch,
    given: &[Card],
) -> Option<(T::Story, Deal)> {
    let mut steps = 0;
    while steps < if given.is_empty() { MOST_STEPS } else { MOST_STEPS_ON_A_FLOP } {
        steps += 1;
        let story = Roller::story(dice, level, T::roll);
        if !T::follows(&story, branch) {
            continue;
        }
        let scene = T::scene(&story);
        if !scene.options().all(|option| matches!(option, Move::AllIn) || option.total(&scene) < scene.stack)
        {
            continue;
        }
        let mut search = Search {
            dice,
            level,
            scene,
            street: T::TOPIC.street(),
            given,
            is_the_branch: &|deal| T::branch(&story, deal) == branch,
            hand_decides_branch: T::HAND_DECIDES_BRANCH,
            steps: &mut steps,
        };
        let Some(mut found) = T::find(&story, branch, &mut search) else { continue };
        for _ in 1..LOOKS_FOR_AN_EDGE[usize::from(search.street != Street::Preflop)] {
            if level == DifficultyLevel::Advanced && found.fit == Fit::Clear {
                found = T::find(&story, branch, &mut search).unwrap_or(found);
            }
        }
        return Some((story, found.deal));
    }
    None
}
