//! What the trainer needs of a kind of drill. It knows no kind by name.

use drill_preflop::Situation;
use drill_spots::BIG_BLIND;
use std::sync::{Arc, Mutex};

use drill_core::{DealError, Dealing, DifficultyLevel, Drill, DrillSource, Skill, Street};
use drill_play::{Permits, Setting};
use drill_preflop::ChartBook;
use drill_spots::SpotFilters;
use drill_store::{ProfileName, Record, Store};

use crate::Error;
use crate::hands::Judge;
use crate::preflop_solves::PreflopSolves;

/// A kind of drill, such as the topics or push/fold.
pub(crate) struct Kind {
    /// What a question gives as its `kind`.
    pub(crate) name: &'static str,
    pub(crate) subjects: fn() -> Vec<Heading>,
    /// It is called once for each set of charts, and what it returns may keep solves.
    pub(crate) open: fn(&Supplies) -> Offers,
    pub(crate) audience: Audience,
    /// Whether a player's spot filters apply to it.
    pub(crate) takes_filters: bool,
    /// Whether a subject takes the stack among those filters, though it takes no other.
    pub(crate) takes_a_depth: fn(&Heading) -> bool,
    /// Whether one part of a key, such as `bubble`, stands for every key that has it.
    pub(crate) has_key_parts: bool,
}

impl Kind {
    /// A kind for everyone, with no filters.
    pub(crate) const fn new(
        name: &'static str,
        subjects: fn() -> Vec<Heading>,
        open: fn(&Supplies) -> Offers,
    ) -> Self {
        Self {
            name,
            subjects,
            open,
            audience: Audience::Everyone,
            takes_filters: false,
            takes_a_depth: |_| false,
            has_key_parts: false,
        }
    }
}

/// Who can choose a kind's subjects.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Audience {
    Everyone,
    /// Profiles with stored hands.
    HandOwners,
    /// Its answers are stored, but a screen of its own deals its drills.
    Nobody,
}

/// One subject of a kind.
pub(crate) struct Heading {
    /// In kebab case. Answers are stored under it.
    pub(crate) name: String,
    pub(crate) title: String,
    /// The street of its decisions, or the earliest.
    pub(crate) street: Street,
}

impl Heading {
    pub(crate) fn new(name: impl Into<String>, title: impl Into<String>, street: Street) -> Self {
        Self { name: name.into(), title: title.into(), street }
    }
}

/// What a kind may deal from.
pub(crate) struct Supplies {
    pub(crate) book: Arc<ChartBook>,
    pub(crate) judge: Judge,
    pub(crate) store: Arc<Mutex<Store>>,
    /// For the solves of reviews.
    pub(crate) solving: Arc<Permits>,
    pub(crate) preflop: Arc<PreflopSolves>,
}

/// What one request asks of a subject.
#[derive(Clone, Copy)]
pub(crate) struct Wishes<'a> {
    pub(crate) profile: &'a ProfileName,
    pub(crate) record: &'a Record,
    pub(crate) dealing: Option<Dealing>,
    pub(crate) key: Option<&'a str>,
    pub(crate) filters: SpotFilters,
    pub(crate) setting: Option<&'a Setting>,
}

impl Wishes<'_> {
    /// The book with the stack of the filters, to the nearest big blind.
    pub(crate) fn at_its_depth(&self, book: &ChartBook) -> Result<ChartBook, Error> {
        let depth = self
            .filters
            .stack
            .map(|chips| u64::from(chips.saturating_add(BIG_BLIND / 2)) / u64::from(BIG_BLIND));
        book.at_depth(depth.unwrap_or(Situation::DEPTH)).map_err(Error::invalid)
    }
}

/// A subject's sources, in order of preference. The first that has a fitting skill deals.
pub(crate) type Offers = Box<dyn Fn(&Heading, Wishes) -> Result<Vec<Offer>, Error> + Send + Sync>;

/// A source, as a request has set it up.
pub(crate) struct Offer {
    pub(crate) source: Arc<dyn DrillSource>,
    /// Where its drills are slow enough to be dealt ahead of time.
    pub(crate) slow: Option<Arc<dyn SlowSource>>,
    /// What a question must say, so that its seed deals it again.
    pub(crate) dealing: Option<Dealing>,
    pub(crate) part: Part,
    /// Keys that count towards mastery, but whose turn has not come.
    pub(crate) held_back: Vec<String>,
}

impl Offer {
    pub(crate) fn new(source: Arc<dyn DrillSource>) -> Self {
        Self { source, slow: None, dealing: None, part: Part::Usual, held_back: Vec::new() }
    }

    pub(crate) fn slow<Source: SlowSource + 'static>(source: Source) -> Self {
        let source = Arc::new(source);
        Self { slow: Some(source.clone()), ..Self::new(source) }
    }
}

/// The source of a kind whose drills a player must choose on a screen of their own. It only gives stored answers titles.
pub(crate) struct Unchosen {
    pub(crate) refusal: &'static str,
    pub(crate) title: fn(&str) -> Option<String>,
}

impl DrillSource for Unchosen {
    fn skills(&self) -> Vec<Skill> {
        Vec::new()
    }

    fn deal(&self, _: DifficultyLevel, _: u64) -> Result<Drill, DealError> {
        Err(DealError::failed(self.refusal))
    }

    fn title(&self, key: &str) -> Option<String> {
        (self.title)(key)
    }
}

/// The part that a source plays in its subject, with any note that tells the player so.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Part {
    Usual,
    /// It deals the subject's first drill, while the next source prepares the second.
    Introduction(&'static str),
}

/// What a drill costs the player, from the least.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Wait {
    Nothing,
    /// It is ready, but not at the player's level.
    OtherLevel,
    RestOfASolve,
    ShortSolve,
    FlopSolve,
}

/// A drill, with the filters under which its seed deals it again.
pub(crate) struct Dealt {
    pub(crate) drill: Drill,
    pub(crate) filters: SpotFilters,
}

impl From<Drill> for Dealt {
    fn from(drill: Drill) -> Self {
        Self { drill, filters: SpotFilters::default() }
    }
}

/// A source whose drills cost a solve.
pub(crate) trait SlowSource: DrillSource {
    /// What dealing ahead of time costs. Sources with the same cost share a background thread.
    fn cost(&self) -> Wait;

    /// What a skill costs where no drill of it is ready.
    fn wait(&self, _key: &str) -> Wait {
        self.cost()
    }

    /// Deals ahead of time.
    fn prepare(&self, key: &str, difficulty: DifficultyLevel) -> Result<Dealt, DealError>;

    /// Deals while the player waits.
    fn hurry(&self, key: &str, difficulty: DifficultyLevel) -> Result<Dealt, DealError> {
        self.deal_skill(key, difficulty).map(Dealt::from)
    }
}
