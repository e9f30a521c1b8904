//! The next drill, and the answer to it.

mod candidates;
mod charts;
mod coach;
mod dealing;
mod hands;
mod paintings;
mod plays;
mod profiles;
mod study;

use std::collections::VecDeque;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use charts::Dealers;
use drill_core::{Dice, DifficultyLevel, Street, entropy_seed, short_seed};
use drill_gen::Dealing;
use serde::Deserialize;

use crate::exercise::Exercise;
use crate::hands::ReviewsAhead;
use crate::mistake_drills::{self, MistakeKey};
use crate::setting::LatestTable;
use crate::solving::Permits;
use crate::store::Store;
use crate::study::Solves;
use crate::{Activity, Answer, Error, Imported, ProfileName, Progress, Prompt, SpotFilters, Subject, Time};
use crate::{Setting, Stop, lock, new_id, transfer};

/// Unanswered drills that are remembered. The oldest is forgotten first.
const MOST_OPEN: usize = 1000;
/// The folder of solves, beside the database.
const CACHE: &str = "solves";

/// What to practise. The trainer chooses whatever is left open.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Practice {
    /// With none, every subject, and the profile's own mistakes.
    pub subjects: Vec<Subject>,
    /// Keeps to one street.
    pub street: Option<Street>,
    /// With none, each subject's rises and falls with results.
    pub difficulty: Option<DifficultyLevel>,
    /// Keeps to one skill. The key `solved` stands for every skill of solved spots. For charts and push/fold, one
    /// part of a key, such as `open` or `bubble`, stands for every key that has it.
    pub key: Option<String>,
    /// Practises a leak, by its key. Where that key names the answer, hands with the other answers are mixed in.
    pub leak: Option<String>,
    /// How topics are dealt: `any-hand` or `sound`. With none, a topic's first drill is a sound one and the rest
    /// are any-hand, unless the `key` or the `seed` belongs to a sound drill.
    #[cfg_attr(feature = "schema", schemars(with = "Option<String>"))]
    pub dealing: Option<Dealing>,
    /// Keeps solved spots to a matchup or a board. With no `subjects`, only solved spots are then dealt.
    pub spot: SpotFilters,
    /// Keeps to one chart's seats or one tournament table, whatever the fields above say but the difficulty.
    pub setting: Option<Setting>,
    /// Deals one drill again. It needs the question's subject, difficulty and `spot`. In JSON it is a string.
    #[serde(deserialize_with = "some_seed")]
    #[cfg_attr(feature = "schema", schemars(with = "Option<String>"))]
    pub seed: Option<u64>,
}

fn some_seed<'de, D: serde::Deserializer<'de>>(from: D) -> Result<Option<u64>, D::Error> {
    #[derive(Deserialize)]
    struct Seed(#[serde(with = "drill_core::seed_text")] u64);
    Ok(Option::<Seed>::deserialize(from)?.map(|seed| seed.0))
}

struct Open {
    id: String,
    profile: ProfileName,
    exercise: Exercise,
}

/// A trainer on one database. Threads can share it, and processes can share the database.
///
/// ```
/// use drill_trainer::{Practice, ProfileName, Trainer};
///
/// let folder = tempfile::tempdir()?;
/// let trainer = Trainer::open(folder.path())?;
/// let ann: ProfileName = "Ann".parse()?;
/// let mut practice = Practice::default();
/// practice.subjects = vec!["squeeze-play".parse()?];
///
/// let now = drill_trainer::unix_time(std::time::SystemTime::now());
/// let prompt = trainer.next(&ann, &practice, now)?;
/// let answer = trainer.answer(&prompt.id, 0, now)?;
/// assert_eq!(answer.grade, answer.solution.options[0].grade);
/// assert_eq!(trainer.profiles()?, ["Ann"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Trainer {
    store: Arc<Mutex<Store>>,
    /// Where the solves of reviews are kept.
    cache: PathBuf,
    reviews_ahead: ReviewsAhead,
    solving: Permits,
    studies: Solves,
    latest_table: LatestTable,
    open: Mutex<VecDeque<Open>>,
    /// Made when they are first needed, and again when the charts change.
    dealers: Mutex<Option<Arc<Dealers>>>,
    unsaved_charts: Mutex<Option<String>>,
}

impl Trainer {
    /// Opens `progress.sqlite3` in this folder, making both where they are missing.
    ///
    /// # Errors
    /// When the file is damaged, locked, read-only, another program's or a newer release's. It is left as it is.
    pub fn open(folder: &Path) -> Result<Self, Error> {
        let store = Arc::new(Mutex::new(Store::open(folder)?));
        Ok(Self {
            reviews_ahead: ReviewsAhead::new(Arc::clone(&store)),
            store,
            cache: folder.join(CACHE),
            solving: Permits::default(),
            studies: Solves::default(),
            latest_table: LatestTable::default(),
            open: Mutex::default(),
            dealers: Mutex::default(),
            unsaved_charts: Mutex::default(),
        })
    }

    /// Deals the next drill. Filters that the flop library cannot serve may cost a solve of some seconds, during
    /// which other calls go on. The next few drills that need a solve are prepared in the background.
    ///
    /// # Errors
    /// When nothing fits, the solver is busy, or progress cannot be read.
    pub fn next(&self, profile: &ProfileName, practice: &Practice, now: Time) -> Result<Prompt, Error> {
        if practice.dealing == Some(Dealing::Raw) {
            return Err(Error::invalid("raw deals need not fit their cards, so choose any-hand or sound"));
        }
        let dealers = self.dealers()?;
        if let Some(setting) = &practice.setting {
            let level = lock(&self.store).record(profile)?.level(setting.subject()).difficulty();
            let (difficulty, seed) =
                (practice.difficulty.unwrap_or(level), practice.seed.unwrap_or_else(short_seed));
            return Ok(
                self.keep_open(profile, setting.deal(&dealers.book, &self.latest_table, difficulty, seed)?)
            );
        }
        self.review_the_hand_asked_for(profile, practice)?;
        let practice = &plays::for_the_leak(practice, &mut Dice::new(entropy_seed()));
        let deal_own = |difficulty, seed| {
            let hand = lock(&self.store).hand_of(profile, MistakeKey::of_seed(seed))?;
            let stop = Stop::default();
            let reviewer = dealers.judge.stopped_by(Arc::clone(&stop)).reviewer_of(&hand)?;
            self.solving.solve(&stop, || mistake_drills::deal(&reviewer, &hand.read()?, difficulty, seed))
        };
        if Subject::own().into_iter().any(|subject| practice.allows(subject)) {
            self.start_reviews(profile)?;
        }
        let exercise = match practice.seed {
            Some(seed) => dealers.deal_seed(practice, seed, deal_own)?,
            None => {
                let record = lock(&self.store).record(profile)?;
                dealers.deal_scheduled(&record, practice, now, deal_own)?
            }
        };
        Ok(self.keep_open(profile, exercise))
    }

    fn keep_open(&self, profile: &ProfileName, exercise: Exercise) -> Prompt {
        let prompt = Prompt { id: new_id(), question: exercise.question.clone() };
        let mut open = lock(&self.open);
        open.truncate(MOST_OPEN - 1);
        open.push_front(Open { id: prompt.id.clone(), profile: profile.clone(), exercise });
        prompt
    }

    /// Grades and stores an answer. A second answer to the same prompt gets the first one back.
    ///
    /// # Errors
    /// When the prompt is unknown, it has no such option, or the answer could not be saved.
    pub fn answer(&self, id: &str, choice: usize, now: Time) -> Result<Answer, Error> {
        let mut store = lock(&self.store);
        if let Some(answer) = store.answer_to(id)? {
            return Ok(answer);
        }
        let found = lock(&self.open)
            .iter()
            .find(|open| open.id == id)
            .map(|open| (open.profile.clone(), open.exercise.clone()));
        let (profile, exercise) = found.ok_or(Error::UnknownDrill)?;
        if choice >= exercise.question.options.len() {
            return Err(Error::Invalid(format!(
                "the choice is from 0 to {}",
                exercise.question.options.len() - 1
            )));
        }
        let Exercise { question, solution } = exercise;
        let grade = solution.options[choice].grade;
        let unnumbered = Answer { number: 0, time: now, choice, grade, question, solution };
        let answer = store.add(&profile, id, unnumbered)?;
        lock(&self.open).retain(|open| open.id != id);
        Ok(answer)
    }

    /// A profile's results.
    ///
    /// # Errors
    /// When progress cannot be read.
    pub fn progress(&self, profile: &ProfileName, now: Time) -> Result<Progress, Error> {
        let book = self.chart_book()?;
        let store = lock(&self.store);
        Ok(Progress::new(&store.record(profile)?, &book, store.days(profile)?, now))
    }

    /// Each quarter of an hour that has an answer, from this time on, oldest first.
    ///
    /// # Errors
    /// When progress cannot be read.
    pub fn activity(&self, profile: &ProfileName, since: Time) -> Result<Vec<Activity>, Error> {
        lock(&self.store).activity(profile, since)
    }

    /// Up to twenty mistakes, newest first, from before the answer with this number.
    ///
    /// # Errors
    /// When progress cannot be read.
    pub fn mistakes(&self, profile: &ProfileName, before: Option<i64>) -> Result<Vec<Answer>, Error> {
        lock(&self.store).mistakes(profile, before.unwrap_or(i64::MAX))
    }

    /// Writes all that a profile has as JSON: `format_version`, `profile`, `answers`, `hands` and `paintings`, oldest
    /// first, and the saved `charts` and `earlier_charts`.
    ///
    /// # Errors
    /// When progress cannot be read, or `out` cannot be written.
    pub fn export(&self, profile: &ProfileName, out: impl Write) -> Result<(), Error> {
        let snapshot = lock(&self.store).snapshot()?;
        transfer::write(&snapshot, profile, out)
    }

    /// Adds an export to the profile that it names, or to `into`. What the profile has is skipped, and its schedule is
    /// worked out again in time order. Charts that are saved here stay in use, and the export's join the earlier ones.
    ///
    /// # Errors
    /// When the text is not a whole export, a newer release wrote it, or it could not be saved. Nothing is added.
    pub fn import(&self, json: &str, into: Option<&ProfileName>) -> Result<Imported, Error> {
        let export = transfer::read(json)?;
        lock(&self.store).restore(into.unwrap_or(&export.profile), &export)
    }

    /// Finishes any answer that is being saved, and leaves every answer in `progress.sqlite3` itself, even while
    /// other programs have it open. Later calls that need the database fail.
    ///
    /// # Errors
    /// When another program keeps the file busy. The answers are then safe in `progress.sqlite3-wal`.
    pub fn close(&self) -> Result<(), Error> {
        lock(&self.store).close()
    }
}
