//! Why a drill could not be made.

use drill_core::TrainingTopic;

use crate::enabled_topics;

/// Why a drill could not be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The topic's cargo feature is off.
    #[error(
        "topic {0:?} is switched off: enable the `{feature}` feature of drill-gen (enabled: {enabled})",
        feature = .0.feature(),
        enabled = enabled_features()
    )]
    TopicDisabled(TrainingTopic),
}

fn enabled_features() -> String {
    let features: Vec<_> = enabled_topics().into_iter().map(TrainingTopic::feature).collect();
    if features.is_empty() { "none".to_owned() } else { features.join(", ") }
}
