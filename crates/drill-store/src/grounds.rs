//! What a stored verdict rests on.

use drill_eval::Charts;
use drill_review::Reviewer;
use serde::{Deserialize, Serialize};
use serde_with::{DisplayFromStr, serde_as};
use sha2::{Digest, Sha256};

/// A hash of the charts and of the rules of review. A verdict that was stored under another is made again.
#[serde_as]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Grounds(#[serde_as(as = "DisplayFromStr")] pub i64);

impl Grounds {
    /// The coach's estimates rest on the built-in charts, so those count too.
    pub fn of(own_charts: Option<&str>) -> Self {
        let release = (env!("CARGO_PKG_VERSION"), Reviewer::REVISION, Charts::BUILTIN_TEXT);
        let digest = Sha256::digest(format!("{release:?} {own_charts:?}"));
        Self(i64::from_le_bytes(*digest.first_chunk().expect("a digest has 32 bytes")))
    }
}
