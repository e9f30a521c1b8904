//! Why a drill could not be made or graded.

use drill_core::{DealError, DifficultyLevel, Street, TrainingTopic, UnknownName};
use drill_topics::enabled_topics;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    #[error(
        "topic {0:?} is switched off: enable the `{feature}` feature of drill-gen (enabled: {enabled})",
        feature = .0.feature(),
        enabled = enabled_features()
    )]
    TopicDisabled(TrainingTopic),
    #[error(transparent)]
    UnknownBranch(UnknownName),
    #[error("{key} is not dealt at {difficulty}: {reason}")]
    #[non_exhaustive]
    BranchLeftOut { key: &'static str, difficulty: DifficultyLevel, reason: &'static str },
    #[error("a raw deal takes whatever the first shuffle brings, so choosing a branch needs sound dealing")]
    BranchOfRawDeal,
    #[error("no deal was found for {key}; try another seed")]
    #[non_exhaustive]
    SearchExhausted { key: &'static str },
    #[error("any-hand dealing is switched off: enable the `any-hand` feature of drill-gen")]
    AnyHandDisabled,
    #[error("the drill could not be solved: {0}")]
    Unsolved(String),
    /// A request leaves no topic to deal.
    #[error("{}", no_topic(*street))]
    #[non_exhaustive]
    NoTopic { street: Option<Street> },
    #[error("a branch needs one topic, since topics share key names")]
    BranchOfSeveralTopics,
    #[error("a batch holds at most {most} drills")]
    #[non_exhaustive]
    BatchTooLarge { most: usize },
    /// A batch ran out of questions that it had not dealt.
    #[error("only {found} different questions were found; ask for fewer, or for more topics or keys")]
    #[non_exhaustive]
    TooFewQuestions {
        /// How many it had dealt.
        found: usize,
    },
    #[error("unknown choice {reply:?}; choose from: {}", choices.join(", "))]
    #[non_exhaustive]
    UnknownChoice {
        /// The start of the reply.
        reply: String,
        choices: Vec<String>,
    },
    #[error("this is not a ticket: {0}")]
    BadTicket(String),
    #[error(
        "the ticket does not deal the question that it was made for: it is mistyped, or from another release"
    )]
    TicketOfAnotherQuestion,
}

impl From<DealError> for Error {
    fn from(error: DealError) -> Self {
        match error {
            DealError::UnknownKey(name) => Self::UnknownBranch(name),
            DealError::LeftOut { key, difficulty, reason } => Self::BranchLeftOut { key, difficulty, reason },
            DealError::NotFound(key) => Self::SearchExhausted { key },
            DealError::Failed(cause) => Self::Unsolved(cause.to_string()),
        }
    }
}

fn no_topic(street: Option<Street>) -> String {
    let mut topics = enabled_topics();
    topics.retain(|topic| street.is_none_or(|street| topic.street() == street));
    let lack = street.map_or("there is no topic to deal".to_owned(), |street| {
        format!("the request has no {street} topic")
    });
    match topics.is_empty() {
        true => format!("{lack}; enable a topic's feature of drill-gen (enabled: {})", enabled_features()),
        false => format!("{lack}; choose from: {}", features(topics)),
    }
}

fn enabled_features() -> String {
    features(enabled_topics())
}

fn features(topics: Vec<TrainingTopic>) -> String {
    let features: Vec<_> = topics.into_iter().map(TrainingTopic::feature).collect();
    if features.is_empty() { "none".to_owned() } else { features.join(", ") }
}
