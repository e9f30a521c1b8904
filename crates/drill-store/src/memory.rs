//! When a skill is due, and how hard to make it.

use std::sync::LazyLock;

use drill_core::{DifficultyLevel, Grade};
use fsrs::{FSRS, FSRS6_DEFAULT_DECAY, MemoryState, current_retrievability};

use crate::{DAY, Score, Time};

/// The chance of recall at which a skill falls due.
const RETENTION: f32 = 0.9;
/// A mistake comes back within the session, whatever FSRS would wait.
const RETRY_SECONDS: Time = 60;
/// What an answer adds to a level's run.
const BEST_POINTS: i32 = 1;
const MISTAKE_POINTS: i32 = -2;
/// The level moves when its run reaches one of these.
const RISE_AT: i32 = 5;
const FALL_AT: i32 = -4;
/// For this long after a drill's solution is shown, the same deal is a repeat.
pub(crate) const REPEAT_SECONDS: Time = DAY;
/// The right answers from which a skill's mastery counts in full. As many in a row clear a leak.
const RIGHT_TO_MASTER: u32 = 3;
/// A leak is judged by this many of the latest answers.
const RECENT: u32 = 10;
const LEAK_UNDER_PERCENT: u32 = 80;
const LONGEST_GAP: Time = 36_500 * DAY;
const TOP_STEP: u8 = DifficultyLevel::ALL.len() as u8 - 1;

/// What the schedule needs to know of an answer.
pub(crate) struct Attempt {
    pub subject: String,
    pub key: String,
    pub time: Time,
    pub grade: Grade,
    pub difficulty: DifficultyLevel,
    pub ev_lost: f32,
    /// Whether the player had just seen this deal's solution.
    pub is_repeat: bool,
    /// Whether its skill is one play with a kind of hand, such as folding an offsuit one.
    pub is_any_hand: bool,
}

impl Attempt {
    /// Giving back an answer that was just shown proves nothing, but missing it does.
    fn counts(&self) -> bool {
        !self.is_repeat || self.grade == Grade::Mistake
    }

    /// A bluff may be acceptable with nearly any hand, so such an answer does not show that the skill's play is known.
    fn shows_the_skill(&self) -> bool {
        !(self.is_any_hand && self.grade == Grade::Acceptable)
    }
}

/// How a skill has fared. Only `score` takes in answers that do not count.
#[derive(Clone, Copy, Debug)]
pub struct SkillRecord {
    pub score: Score,
    pub memory: MemoryState,
    pub last_time: Time,
    /// When the latest day of practice began, or the latest mistake since.
    pub sitting_time: Time,
    pub due: Time,
    /// How many answers have counted.
    pub counted: u32,
    /// A bit for each recent answer, set for a mistake. The latest is the lowest.
    pub recent_mistakes: u32,
}

impl SkillRecord {
    pub(crate) fn after(before: Option<Self>, attempt: &Attempt) -> Result<Self, fsrs::FSRSError> {
        static SCHEDULER: LazyLock<FSRS> = LazyLock::new(FSRS::default);
        let score =
            before.map(|skill| skill.score).unwrap_or_default() + Score::of(attempt.grade, attempt.ev_lost);
        if let Some(skill) = before.filter(|_| !attempt.counts()) {
            return Ok(Self { score, ..skill });
        }
        let now = attempt.time;
        let is_mistake = attempt.grade == Grade::Mistake;
        // FSRS takes whole days. Short gaps add up from the sitting's start, and go to the nearest day.
        let sitting_time = before.map_or(now, |skill| skill.sitting_time);
        let days = ((now - sitting_time).clamp(0, LONGEST_GAP) + DAY / 2) / DAY;
        let states = SCHEDULER.next_states(before.map(|skill| skill.memory), RETENTION, days as u32)?;
        let next = match attempt.grade {
            Grade::Best => states.good,
            Grade::Acceptable => states.hard,
            Grade::Mistake => states.again,
        };
        let wait = if is_mistake { RETRY_SECONDS } else { (next.interval * DAY as f32) as Time };
        let earlier_mistakes = before.map_or(0, |skill| skill.recent_mistakes);
        let shown = u32::from(attempt.shows_the_skill());
        Ok(Self {
            score,
            memory: next.memory,
            last_time: now,
            sitting_time: if days > 0 || is_mistake { now } else { sitting_time },
            due: now + wait,
            counted: before.map_or(0, |skill| skill.counted) + shown,
            recent_mistakes: (earlier_mistakes << shown | u32::from(is_mistake)) % (1 << RECENT),
        })
    }

    fn right_in_a_row(&self) -> u32 {
        self.recent_mistakes.trailing_zeros().min(self.counted)
    }

    /// How many answers a leak is judged by.
    pub fn recent_answers(&self) -> u32 {
        self.counted.min(RECENT)
    }

    pub fn is_leak(&self) -> bool {
        let right = self.recent_answers() - self.recent_mistakes.count_ones();
        100 * right < LEAK_UNDER_PERCENT * self.recent_answers() && self.right_in_a_row() < RIGHT_TO_MASTER
    }

    /// The chance of recall now. It is none after a mistake, and counts in full from three right answers.
    pub fn mastery(&self, now: Time) -> f32 {
        if self.right_in_a_row() == 0 {
            return 0.0;
        }
        let days = (now - self.last_time).max(0) as f32 / DAY as f32;
        let certainty = self.counted.saturating_sub(self.score.mistakes).min(RIGHT_TO_MASTER) as f32
            / RIGHT_TO_MASTER as f32;
        certainty * current_retrievability(self.memory, days, FSRS6_DEFAULT_DECAY)
    }
}

/// A subject's difficulty, and the run of results at it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Level {
    pub step: u8,
    pub run: i32,
}

impl Level {
    pub fn difficulty(self) -> DifficultyLevel {
        DifficultyLevel::ALL[usize::from(self.step.min(TOP_STEP))]
    }

    /// Success on an easier drill, or failure on a harder one, says nothing of this level.
    pub(crate) fn after(self, attempt: &Attempt) -> Self {
        let change = match attempt.grade {
            Grade::Best if attempt.counts() && attempt.difficulty >= self.difficulty() => BEST_POINTS,
            Grade::Mistake if attempt.difficulty <= self.difficulty() => MISTAKE_POINTS,
            _ => 0,
        };
        match self.run + change {
            RISE_AT.. => Self { step: (self.step + 1).min(TOP_STEP), run: 0 },
            ..=FALL_AT => Self { step: self.step.saturating_sub(1), run: 0 },
            run => Self { run, ..self },
        }
    }
}

#[test]
fn an_acceptable_answer_to_an_any_hand_drill_neither_masters_a_skill_nor_clears_its_leak() {
    let after = |grades: &[Grade], is_any_hand| {
        let attempt = |grade| Attempt {
            subject: String::new(),
            key: String::new(),
            time: 0,
            grade,
            difficulty: DifficultyLevel::Beginner,
            ev_lost: 0.0,
            is_repeat: false,
            is_any_hand,
        };
        grades.iter().fold(None, |before, &grade| SkillRecord::after(before, &attempt(grade)).ok()).unwrap()
    };
    let grades = [Grade::Mistake, Grade::Acceptable, Grade::Acceptable, Grade::Acceptable];
    let [any_hand, other] = [true, false].map(|is_any_hand| after(&grades, is_any_hand));
    assert!(any_hand.mastery(0) == 0.0 && any_hand.is_leak() && any_hand.due > RETRY_SECONDS);
    assert!(other.mastery(0) == 1.0 && !other.is_leak());
}
