//! Sound dealing: the branch is chosen first, and then a premise and cards that bear it out.

mod card_search;
mod postflop;
mod preflop;
mod reading;

pub(crate) use card_search::{CardSearch, Fit, Found, fit};
use drill_core::{Card, Dice, DifficultyLevel, Street};
pub(crate) use preflop::by_chart;
pub(crate) use reading::{DealtBoard, HeroHand};

use crate::lesson::BranchLesson;
use crate::roller::{DealtCards, Roller};
use crate::topic::Topic;
use crate::topic_charts::TopicCharts;

/// Premises, boards and hands that one search may try. The rarest key needs a few thousand on average.
const MOST_STEPS: u32 = 2_000_000;
/// The same where the flop is given, and may allow no deal at all.
const MOST_STEPS_ON_A_FLOP: u32 = 30_000;
/// Sound deals that Advanced looks through for one near the edge.
const PREFLOP_LOOKS_FOR_AN_EDGE: u32 = 12;
const POSTFLOP_LOOKS_FOR_AN_EDGE: u32 = 4;

/// The names that every topic's conditions use.
pub(crate) mod prelude {
    pub(crate) use drill_core::DifficultyLevel::{Advanced, Beginner};
    pub(crate) use drill_core::{Rank, Street};
    pub(crate) use drill_eval::{DrawType, HandClass, Made};

    pub(crate) use super::{CardSearch, DealtBoard, Fit, Found, HeroHand, Sound, WrongChoice, by_chart, fit};
    pub(crate) use crate::topic::prelude::*;
}

/// What a sound deal must be.
#[derive(Clone, Copy)]
pub(crate) struct Wanted<'a> {
    pub(crate) level: DifficultyLevel,
    /// A branch key in any letter case. With none, any branch will do.
    pub(crate) key: Option<&'a str>,
    /// The first board cards.
    pub(crate) board: &'a [Card],
    pub(crate) needs_a_wrong_choice: bool,
}

/// How a branch gets an option that is a mistake.
#[derive(Clone, Copy)]
pub(crate) enum WrongChoice {
    /// An all-in takes the place of this option.
    AllInFor(usize),
    /// Only boards are dealt on which the check loses, for this reason.
    Check(&'static str),
}

/// The deals on which a topic's premise is true and its answer is good poker.
pub(crate) trait Sound: Topic {
    /// Whether the hole cards, and not only the premise and the board, decide the branch.
    const HAND_DECIDES_BRANCH: bool = false;
    /// The lesson for hands without a pair, where a branch deals both kinds and they need different words.
    const LESSON_WITHOUT_A_PAIR: fn(Self::Branch) -> Option<BranchLesson> = |_| None;

    /// Why a branch is not dealt at a difficulty.
    fn left_out(_branch: Self::Branch, _level: DifficultyLevel) -> Option<&'static str> {
        None
    }

    /// Whether the premise's uniform draws (its spot, stage or seat) leave this branch possible.
    fn follows(_premise: &Self::Premise, _branch: Self::Branch) -> bool {
        true
    }

    /// Whether some option is a mistake with these sizes. No other premise is dealt.
    fn has_a_wrong_choice(_premise: &Self::Premise, _branch: Self::Branch) -> bool {
        true
    }

    /// For a branch in which none of the lesson's options is always a mistake.
    fn wrong_choice(_branch: Self::Branch) -> Option<WrongChoice> {
        None
    }

    /// Looks for cards that make the branch sound in this premise.
    fn find(premise: &Self::Premise, branch: Self::Branch, search: &mut CardSearch) -> Option<Found>;
}

/// The topic's own uniform draws stay uniform, and within them each dealt branch is equally likely.
pub(crate) fn choose_branch<T: Sound>(dice: &mut Dice, level: DifficultyLevel) -> T::Branch {
    loop {
        let premise = Roller::premise(dice, level, T::roll);
        let branches = T::KEYS.iter().map(|&(branch, _)| branch);
        let open: Vec<_> = branches
            .filter(|&branch| T::follows(&premise, branch) && T::left_out(branch, level).is_none())
            .collect();
        // A premise that draws its branch outright can draw one that is left out.
        if !open.is_empty() {
            return dice.pick(&open);
        }
    }
}

/// `None` when the steps run out. There is no fallback to a false deal.
pub(crate) fn search<T: Sound>(
    dice: &mut Dice,
    Wanted { level, board: given, needs_a_wrong_choice, .. }: Wanted,
    branch: T::Branch,
    charts: &'static TopicCharts,
) -> Option<(T::Premise, DealtCards)> {
    let street = T::TOPIC.street();
    let most_steps = if given.is_empty() { MOST_STEPS } else { MOST_STEPS_ON_A_FLOP };
    let looks =
        if street == Street::Preflop { PREFLOP_LOOKS_FOR_AN_EDGE } else { POSTFLOP_LOOKS_FOR_AN_EDGE };
    let mut steps = 0;
    while steps < most_steps {
        steps += 1;
        let premise = Roller::premise(dice, level, T::roll);
        if !T::follows(&premise, branch) || needs_a_wrong_choice && !T::has_a_wrong_choice(&premise, branch) {
            continue;
        }
        let scene = T::scene(&premise);
        if !scene.sizes_fit_the_stack() {
            continue;
        }
        let mut search = CardSearch {
            dice,
            level,
            needs_a_wrong_choice,
            scene,
            charts,
            street,
            given,
            is_the_branch: &|deal| T::branch(&premise, deal) == branch,
            hand_decides_branch: T::HAND_DECIDES_BRANCH,
            steps: &mut steps,
        };
        let Some(mut found) = T::find(&premise, branch, &mut search) else { continue };
        for _ in 1..looks {
            if level == DifficultyLevel::Advanced && found.fit == Fit::Clear {
                found = T::find(&premise, branch, &mut search).unwrap_or(found);
            }
        }
        return Some((premise, found.deal));
    }
    None
}
