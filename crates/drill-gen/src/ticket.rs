//! One value that deals a drill again.

use std::fmt;
use std::str::FromStr;

use drill_core::{Dealing, DifficultyLevel, TrainingTopic, UnknownName};
use serde::{Deserialize, Serialize};

use crate::Error;

const SEPARATOR: char = '.';
/// Topic, difficulty, dealing, seed, check and branch key.
const MOST_PARTS: usize = 6;
const HEXADECIMAL: u32 = 16;

/// All that it takes to deal a drill again, as one string such as `RV.advanced.sound.5.8ebe.Medium:Check`.
///
/// Whoever has the ticket can deal the answer, so keep it from the learner until they have replied.
///
/// ```
/// # use drill_gen::{Request, Ticket, enabled_topics};
/// # if enabled_topics().is_empty() { return Ok(()) }
/// let drill = Request::new().deal()?;
/// let stored = drill.ticket().to_string();
/// assert_eq!(stored.parse::<Ticket>()?.deal()?, drill);
/// # Ok::<(), drill_gen::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(try_from = "String", into = "String")]
pub struct Ticket {
    pub(crate) topic: TrainingTopic,
    pub(crate) difficulty: DifficultyLevel,
    pub(crate) dealing: Dealing,
    pub(crate) seed: u64,
    /// Of the question, so that a reply is never graded against another.
    pub(crate) check: u16,
    pub(crate) branch: Option<String>,
}

impl fmt::Display for Ticket {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { topic, difficulty, dealing, seed, check, branch } = self;
        write!(f, "{}.{difficulty}.{dealing}.{seed}.{check:04x}", topic.prefix())?;
        branch.iter().try_for_each(|key| write!(f, ".{key}"))
    }
}

impl FromStr for Ticket {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let bad = |cause: &str| Error::BadTicket(cause.to_owned());
        let unknown = |name: UnknownName| Error::BadTicket(name.to_string());
        let parts: Vec<_> = text.trim().splitn(MOST_PARTS, SEPARATOR).collect();
        let [topic, difficulty, dealing, seed, check, ref branch @ ..] = parts[..] else {
            return Err(bad(
                "it has too few parts; a ticket looks like RV.advanced.sound.5.8ebe.Medium:Check",
            ));
        };
        Ok(Self {
            topic: topic.parse().map_err(unknown)?,
            difficulty: difficulty.parse().map_err(unknown)?,
            dealing: dealing.parse().map_err(unknown)?,
            seed: seed.parse().map_err(|_| bad("its fourth part is not a seed"))?,
            check: u16::from_str_radix(check, HEXADECIMAL)
                .map_err(|_| bad("its fifth part is not four hexadecimal digits"))?,
            branch: branch.first().map(|&key| key.to_owned()),
        })
    }
}

impl TryFrom<String> for Ticket {
    type Error = Error;

    fn try_from(text: String) -> Result<Self, Error> {
        text.parse()
    }
}

impl From<Ticket> for String {
    fn from(ticket: Ticket) -> Self {
        ticket.to_string()
    }
}
