//! What can be dealt.

use drill_core::{BranchInfo, Dealing, TrainingTopic};

use crate::{Error, rule_drills};

/// A topic's branch keys in sound and raw dealing.
///
/// ```
/// # use drill_gen::{catalogue, enabled_topics};
/// for topic in enabled_topics() {
///     for branch in catalogue(topic)? {
///         println!("{topic} deals {} at {:?}", branch.key, branch.difficulties);
///         assert!(!branch.difficulties.is_empty() || branch.left_out.is_some());
///     }
/// }
/// # Ok::<(), drill_gen::Error>(())
/// ```
///
/// # Errors
/// When the topic is switched off.
pub fn catalogue(topic: TrainingTopic) -> Result<Vec<BranchInfo>, Error> {
    Ok(rule_drills(topic)?.catalogue())
}

/// A topic's branch keys in one dealing.
///
/// ```
/// # use drill_gen::{Dealing, catalogue, catalogue_of, enabled_topics};
/// for topic in enabled_topics() {
///     assert_eq!(catalogue_of(topic, Dealing::Sound)?, catalogue(topic)?);
/// }
/// # Ok::<(), drill_gen::Error>(())
/// ```
///
/// # Errors
/// When the topic or the dealing is switched off.
pub fn catalogue_of(topic: TrainingTopic, dealing: Dealing) -> Result<Vec<BranchInfo>, Error> {
    match dealing {
        #[cfg(feature = "any-hand")]
        Dealing::AnyHand => Ok(crate::generate::computed_drills(topic)?.catalogue()),
        #[cfg(not(feature = "any-hand"))]
        Dealing::AnyHand => Err(Error::AnyHandDisabled),
        _ => catalogue(topic),
    }
}
