//! The next drill, and the answer to it.

mod charts;
mod coach;
mod hands;
mod paintings;
mod preflop;
mod profiles;
mod results;
mod study;
mod watching;

use std::collections::VecDeque;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
pub use study::StudyDrill;
pub use watching::{Watch, WatchedFolder};

use drill_core::Dealing;
use drill_play::{Exercise, Permits, Question, StudySolves, lock};
use drill_store::{Activity, Answer, Imported, ProfileName, Store, Time, new_id, read_export, write_export};
use serde::Serialize;

use crate::dealing::Dealers;
use crate::hands::ReviewsAhead;
use crate::preflop_solves::PreflopSolves;
use crate::{Error, Practice, Progress, Subject};

/// Unanswered drills that are remembered. The oldest is forgotten first.
const MOST_OPEN: usize = 1000;
/// The folder of solves, beside the database.
const CACHE: &str = "solves";

/// A question that is waiting for its answer.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Prompt {
    /// What to answer with.
    pub id: String,
    pub question: Question,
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
/// let practice = Practice { subjects: vec!["squeeze-play".parse()?], ..Practice::default() };
///
/// let now = drill_trainer::unix_time(std::time::SystemTime::now());
/// let prompt = trainer.next(&ann, &practice, now)?;
/// let answer = trainer.answer(&prompt.id, 0, now)?;
/// assert_eq!(answer.grade, answer.solution.options[0].grade);
/// assert_eq!(trainer.progress(&ann, now)?.total.answers, 1);
/// assert_eq!(trainer.profiles()?, ["Ann"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Trainer {
    store: Arc<Mutex<Store>>,
    /// Where the solves of reviews are kept.
    cache: PathBuf,
    reviews_ahead: ReviewsAhead,
    solving: Arc<Permits>,
    studies: StudySolves,
    preflop: Arc<PreflopSolves>,
    open: Mutex<VecDeque<Open>>,
    /// With the text of any own charts that they deal from. They are made again when that changes.
    dealers: Mutex<Option<(Option<String>, Arc<Dealers>)>>,
    unsaved_charts: Mutex<Option<String>>,
    watched: Mutex<Vec<WatchedFolder>>,
}

impl Trainer {
    /// Opens `progress.sqlite3` in this folder, making both where they are missing.
    /// A file that is damaged, locked, read-only, another program's or a newer release's is refused and left as it is.
    pub fn open(folder: &Path) -> Result<Self, Error> {
        let store = Arc::new(Mutex::new(Store::open(folder)?));
        Ok(Self {
            reviews_ahead: ReviewsAhead::new(Arc::clone(&store)),
            store,
            cache: folder.join(CACHE),
            solving: Arc::default(),
            studies: StudySolves::default(),
            preflop: Arc::new(PreflopSolves::new(&folder.join(CACHE), charts::MOST_CACHE_BYTES)),
            open: Mutex::default(),
            dealers: Mutex::default(),
            unsaved_charts: Mutex::default(),
            watched: Mutex::default(),
        })
    }

    /// Deals the next drill. Filters that the flop library cannot serve may cost a solve of some seconds, during
    /// which other calls go on. The next few drills that need a solve are prepared in the background.
    pub fn next(&self, profile: &ProfileName, practice: &Practice, now: Time) -> Result<Prompt, Error> {
        if practice.dealing == Some(Dealing::Raw) {
            return Err(Error::invalid("raw deals need not fit their cards, so choose any-hand or sound"));
        }
        let dealers = self.dealers()?;
        self.review_the_hand_asked_for(profile, practice)?;
        if Subject::own().into_iter().any(|subject| practice.allows(subject)) {
            self.start_reviews(profile)?;
        }
        let record = lock(&self.store).record(profile, practice.statistic)?;
        let exercise = dealers.deal(practice, practice.wishes(profile, &record), now)?;
        Ok(self.keep_open(profile, exercise))
    }

    fn keep_open(&self, profile: &ProfileName, mut exercise: Exercise) -> Prompt {
        Subject::label(&mut exercise.question);
        let prompt = Prompt { id: new_id(), question: exercise.question.clone() };
        let mut open = lock(&self.open);
        open.truncate(MOST_OPEN - 1);
        open.push_front(Open { id: prompt.id.clone(), profile: profile.clone(), exercise });
        prompt
    }

    /// Grades and stores an answer. A second answer to the same prompt gets the first one back.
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
        let Exercise { question, solution } = exercise;
        if choice >= question.options.len() {
            return Err(Error::Invalid(format!("the choice is from 0 to {}", question.options.len() - 1)));
        }
        let grade = solution.options[choice].grade;
        let unnumbered = Answer { number: 0, time: now, choice, grade, question, solution };
        let answer = store.add(&profile, id, unnumbered)?;
        lock(&self.open).retain(|open| open.id != id);
        Ok(answer)
    }

    pub fn progress(&self, profile: &ProfileName, now: Time) -> Result<Progress, Error> {
        let dealers = self.dealers()?;
        let record = lock(&self.store).record(profile, None)?;
        Progress::new(&dealers, Practice::default().wishes(profile, &record), now)
    }

    /// Each quarter of an hour that has an answer, from this time on, oldest first.
    pub fn activity(&self, profile: &ProfileName, since: Time) -> Result<Vec<Activity>, Error> {
        Ok(lock(&self.store).activity(profile, since)?)
    }

    /// Up to twenty mistakes, newest first, from before the answer with this number.
    pub fn mistakes(&self, profile: &ProfileName, before: Option<i64>) -> Result<Vec<Answer>, Error> {
        let mut mistakes = lock(&self.store).mistakes(profile, before.unwrap_or(i64::MAX))?;
        mistakes.iter_mut().for_each(|answer| Subject::label(&mut answer.question));
        Ok(mistakes)
    }

    /// Writes all that a profile has as JSON: `format_version`, `profile`, `answers`, `hands`, `tournaments` and `paintings`, oldest
    /// first, and the saved `charts` and `earlier_charts`.
    pub fn export(&self, profile: &ProfileName, out: impl Write) -> Result<(), Error> {
        let snapshot = lock(&self.store).snapshot()?;
        Ok(write_export(&snapshot, profile, out)?)
    }

    /// Adds an export to the profile that it names, or to `into`. What the profile has is skipped, and its schedule is
    /// worked out again in time order. Charts that are saved here stay in use, and the export's join the earlier ones.
    /// On any failure, nothing is added.
    pub fn import(&self, json: &str, into: Option<&ProfileName>) -> Result<Imported, Error> {
        let export = read_export(json)?;
        if let Some(place) =
            export.answers.iter().position(|answer| Subject::named(&answer.question.subject).is_none())
        {
            return Err(Error::Invalid(format!("answer {} is damaged: its subject is unknown", place + 1)));
        }
        Ok(lock(&self.store).restore(into.unwrap_or(&export.profile), &export)?)
    }

    /// Finishes any answer that is being saved, and leaves every answer in `progress.sqlite3` itself, even while
    /// other programs have it open. Later calls that need the database fail.
    /// If another program keeps the file busy it fails, and the answers are safe in `progress.sqlite3-wal`.
    pub fn close(&self) -> Result<(), Error> {
        Ok(lock(&self.store).close()?)
    }
}
