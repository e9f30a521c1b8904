//! What can be dealt.

use drill_core::TrainingTopic;

use crate::branch_info::BranchInfo;
use crate::error::Error;
use crate::options::Dealing;
use crate::topics::driver;

/// A topic's branch keys in sound and raw dealing.
///
/// ```
/// # use drill_topics::{catalogue, enabled_topics};
/// for topic in enabled_topics() {
///     for branch in catalogue(topic)? {
///         println!("{topic} deals {} at {:?}", branch.key, branch.difficulties);
///         assert!(!branch.difficulties.is_empty() || branch.left_out.is_some());
///     }
/// }
/// # Ok::<(), drill_topics::Error>(())
/// ```
///
/// # Errors
/// When the topic is switched off.
pub fn catalogue(topic: TrainingTopic) -> Result<Vec<BranchInfo>, Error> {
    Ok(driver(topic).ok_or(Error::TopicDisabled(topic))?.catalogue())
}

/// A topic's branch keys in one dealing.
///
/// ```
/// # use drill_topics::{Dealing, catalogue, catalogue_of, enabled_topics};
/// for topic in enabled_topics() {
///     assert_eq!(catalogue_of(topic, Dealing::Sound)?, catalogue(topic)?);
/// }
/// # Ok::<(), drill_topics::Error>(())
/// ```
///
/// # Errors
/// When the topic or the dealing is switched off.
pub fn catalogue_of(topic: TrainingTopic, dealing: Dealing) -> Result<Vec<BranchInfo>, Error> {
    match dealing {
        Dealing::Sound | Dealing::Raw => catalogue(topic),
        #[cfg(feature = "any-hand")]
        Dealing::AnyHand => crate::any_hand::catalogue(topic),
        #[cfg(not(feature = "any-hand"))]
        Dealing::AnyHand => Err(Error::AnyHandDisabled),
    }
}
