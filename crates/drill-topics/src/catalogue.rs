//! What can be dealt.

use drill_core::TrainingTopic;

use crate::branch_info::BranchInfo;
use crate::error::Error;
use crate::topics::driver;

/// A topic's branch keys.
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
