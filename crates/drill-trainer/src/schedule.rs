//! When a skill is due, how hard to make it, and which to practise next.

use std::sync::LazyLock;

use drill_core::{Dice, DifficultyLevel, Grade};
use fsrs::{FSRS, FSRS6_DEFAULT_DECAY, MemoryState, current_retrievability};

use crate::{DAY, Score, Time};

/// The chance of recall at which a skill falls due.
const RETENTION: f32 = 0.9;
/// A mistake comes back within the session, whatever FSRS would wait.
const RETRY_SECONDS: Time = 60;
/// A best answer scores 1 and a mistake -2. The level moves when the score reaches one of these.
const RISE_AT: i32 = 5;
const FALL_AT: i32 = -4;

/// One branch key, or one street of solved spots.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Skill {
    pub(crate) score: Score,
    pub(crate) memory: MemoryState,
    pub(crate) last_time: Time,
    pub(crate) last_was_right: bool,
    pub(crate) due: Time,
}

impl Skill {
    pub(crate) fn after(
        before: Option<Self>,
        grade: Grade,
        ev_lost: f32,
        now: Time,
    ) -> Result<Self, fsrs::FSRSError> {
        static SCHEDULER: LazyLock<FSRS> = LazyLock::new(FSRS::default);
        let days = before.map_or(0, |skill| (now - skill.last_time).clamp(0, 36_500 * DAY) / DAY);
        let states = SCHEDULER.next_states(before.map(|skill| skill.memory), RETENTION, days as u32)?;
        let next = match grade {
            Grade::Best => states.good,
            Grade::Acceptable => states.hard,
            Grade::Mistake => states.again,
        };
        let last_was_right = grade != Grade::Mistake;
        let wait = if last_was_right { (next.interval * DAY as f32) as Time } else { RETRY_SECONDS };
        let score = before.map(|skill| skill.score).unwrap_or_default() + Score::of(grade, ev_lost);
        Ok(Self { score, memory: next.memory, last_time: now, last_was_right, due: now + wait })
    }

    /// The chance of recall now. It is none after a mistake, and counts in full from three right answers.
    pub(crate) fn mastery(&self, now: Time) -> f32 {
        let days = (now - self.last_time).max(0) as f32 / DAY as f32;
        let proof = self.score.answers.saturating_sub(self.score.mistakes).min(3) as f32 / 3.0;
        f32::from(self.last_was_right)
            * proof
            * current_retrievability(self.memory, days, FSRS6_DEFAULT_DECAY)
    }
}

/// A subject's difficulty, and the run of results at it.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Level {
    pub(crate) step: u8,
    pub(crate) run: i32,
}

impl Level {
    pub(crate) fn difficulty(self) -> DifficultyLevel {
        DifficultyLevel::ALL[usize::from(self.step.min(2))]
    }

    /// Success on an easier drill, or failure on a harder one, says nothing of this level.
    pub(crate) fn after(self, difficulty: DifficultyLevel, grade: Grade) -> Self {
        let change = match grade {
            Grade::Best if difficulty >= self.difficulty() => 1,
            Grade::Mistake if difficulty <= self.difficulty() => -2,
            _ => 0,
        };
        match self.run + change {
            RISE_AT.. => Self { step: (self.step + 1).min(2), run: 0 },
            ..=FALL_AT => Self { step: self.step.saturating_sub(1), run: 0 },
            run => Self { run, ..self },
        }
    }
}

/// The most overdue skill; or else one not yet seen; or else one of the few that are due soonest.
/// Each candidate is a group, such as its subject, and its skill. New skills are spread over the groups.
pub(crate) fn pick<G: Copy + PartialEq>(
    candidates: &[(G, Option<Skill>)],
    now: Time,
    dice: &mut Dice,
) -> Option<usize> {
    let mut seen: Vec<_> = candidates
        .iter()
        .enumerate()
        .filter_map(|(place, (_, skill))| Some(((*skill)?.due, place)))
        .collect();
    seen.sort_unstable();
    let unseen: Vec<_> = (0..candidates.len()).filter(|&place| candidates[place].1.is_none()).collect();
    match seen.first() {
        Some(&(due, place)) if due <= now => Some(place),
        _ if !unseen.is_empty() => {
            let groups: Vec<_> =
                unseen.chunk_by(|&one, &next| candidates[one].0 == candidates[next].0).collect();
            let group = dice.pick(&groups);
            Some(dice.pick(group))
        }
        Some(_) => Some(dice.pick(&seen[..seen.len().min(4)]).1),
        None => None,
    }
}
