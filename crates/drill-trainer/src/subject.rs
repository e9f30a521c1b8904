//! What can be practised.

use drill_spots::SpotFilters;
use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use drill_core::{Street, TrainingTopic, UnknownName, find_by_name};
use drill_play::Question;
use serde_with::{DeserializeFromStr, SerializeDisplay};

use crate::kind::{Audience, Heading, Kind};
use crate::kinds::KINDS;

/// Each subject, with the place of its kind.
static SUBJECTS: LazyLock<Vec<(usize, Heading)>> = LazyLock::new(|| {
    let of_a_kind =
        |(place, kind): (usize, &Kind)| (kind.subjects)().into_iter().map(move |heading| (place, heading));
    KINDS.iter().enumerate().flat_map(of_a_kind).collect()
});

/// What can be practised. As text it is a topic's feature, `solved-flop` and so on, `preflop-charts`,
/// `push-fold`, or `my-flop-mistakes` and so on.
///
/// ```
/// let subject: drill_trainer::Subject = "solved-turn".parse()?;
/// assert_eq!((subject.title(), subject.kind()), ("Solved turn", "spot"));
/// # Ok::<(), drill_core::UnknownName>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, SerializeDisplay, DeserializeFromStr)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(with = "String"))]
pub struct Subject(usize);

impl Subject {
    /// Those of a player's filters that apply to it.
    pub(crate) fn filters_among(self, filters: SpotFilters) -> SpotFilters {
        let stack = filters.stack.filter(|_| (self.rules().takes_a_depth)(self.heading()));
        if self.rules().takes_filters { filters } else { SpotFilters { stack, ..SpotFilters::default() } }
    }

    pub(crate) fn every() -> impl Iterator<Item = Self> {
        (0..SUBJECTS.len()).map(Self)
    }

    fn of(audience: Audience) -> Vec<Self> {
        Self::every().filter(|subject| subject.rules().audience == audience).collect()
    }

    /// Those that every profile has: the topics, the solved streets, the charts and push/fold.
    pub fn all() -> Vec<Self> {
        Self::of(Audience::Everyone)
    }

    /// Those that only a profile with stored hands has.
    pub fn own() -> Vec<Self> {
        Self::of(Audience::HandOwners)
    }

    /// The subject with exactly this name.
    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::every().find(|subject| subject.name() == name)
    }

    pub(crate) fn place_of_kind(self) -> usize {
        SUBJECTS[self.0].0
    }

    pub(crate) fn rules(self) -> &'static Kind {
        &KINDS[self.place_of_kind()]
    }

    pub(crate) fn heading(self) -> &'static Heading {
        &SUBJECTS[self.0].1
    }

    /// `topic`, `spot`, `chart`, `push-fold`, `mistake` or `study`.
    pub fn kind(self) -> &'static str {
        self.rules().name
    }

    /// The name in kebab case.
    pub fn name(self) -> &'static str {
        &self.heading().name
    }

    /// For people, such as `River value bet`.
    pub fn title(self) -> &'static str {
        &self.heading().title
    }

    /// The street of its decisions, or for a study the earliest.
    pub fn street(self) -> Street {
        self.heading().street
    }

    /// Gives a question the kind and title of its subject.
    pub(crate) fn label(question: &mut Question) {
        if let Some(subject) = Self::named(&question.subject) {
            subject.kind().clone_into(&mut question.kind);
            subject.title().clone_into(&mut question.title);
        }
    }
}

impl FromStr for Subject {
    type Err = UnknownName;

    /// Also reads a topic's number or prefix.
    fn from_str(text: &str) -> Result<Self, UnknownName> {
        let exact = Self::named(text.parse().map_or(text, |topic: TrainingTopic| topic.feature()));
        exact
            .map_or_else(|| find_by_name("topic", text, &[Self::all(), Self::own()].concat(), Self::name), Ok)
    }
}

impl fmt::Display for Subject {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl fmt::Debug for Subject {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
