//! One value that deals a drill again.

use std::fmt;
use std::str::FromStr;

use drill_core::{DifficultyLevel, TrainingRequest, TrainingTopic, UnknownName};
use serde::{Deserialize, Serialize};

use crate::{Dealing, Drill, DrillOptions, Error, generate_drill};

const SEPARATOR: char = '.';
/// Topic, difficulty, dealing, seed, check and branch key.
const MOST_PARTS: usize = 6;
const HEXADECIMAL: u32 = 16;
/// Of the 32-bit FNV-1a hash.
const FNV_START: u32 = 0x811c_9dc5;
const FNV_PRIME: u32 = 0x0100_0193;

/// All that it takes to deal a drill again, as one string such as `RV.advanced.sound.5.8ebe.Medium:Check`.
///
/// Whoever has the ticket can deal the answer, so keep it from the learner until they have replied.
///
/// ```
/// # use drill_topics::{Request, Ticket, enabled_topics};
/// # if enabled_topics().is_empty() { return Ok(()) }
/// let drill = Request::new().deal()?;
/// let stored = drill.ticket().to_string();
/// assert_eq!(stored.parse::<Ticket>()?.deal()?, drill);
/// # Ok::<(), drill_topics::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(try_from = "String", into = "String")]
pub struct Ticket {
    topic: TrainingTopic,
    difficulty: DifficultyLevel,
    dealing: Dealing,
    seed: u64,
    /// Of the question, so that a reply is never graded against another.
    check: u16,
    branch: Option<String>,
}

impl Drill {
    /// What deals this drill again.
    pub fn ticket(&self) -> Ticket {
        self.facts.ticket.clone().unwrap_or_else(|| self.new_ticket(false))
    }

    /// `needs_its_key` is whether the seed deals this drill only when its branch key is asked for.
    pub(crate) fn with_a_ticket(mut self, needs_its_key: bool) -> Self {
        self.facts.ticket = Some(self.new_ticket(needs_its_key));
        self
    }

    fn new_ticket(&self, needs_its_key: bool) -> Ticket {
        Ticket {
            topic: self.scenario.topic,
            difficulty: self.facts.difficulty,
            dealing: self.facts.dealing,
            seed: self.facts.seed,
            check: self.check(),
            branch: needs_its_key.then(|| self.scenario.branch_key.clone()),
        }
    }

    /// A hash of the cards, the seat and the amounts. Wording is left out, since a release may improve it.
    fn check(&self) -> u16 {
        let table = &self.scenario.table_setup;
        let cards = table.hero_hand.iter().chain(&table.board).map(|card| card.index() as u32);
        let stacks = table.players.iter().map(|player| player.stack);
        let choices = self.facts.options.iter().flat_map(|option| [option.action as u32, option.amount]);
        let numbers = cards.chain([table.hero_position as u32, self.facts.pot]).chain(stacks).chain(choices);
        let hash = numbers.fold(FNV_START, |hash, number| (hash ^ number).wrapping_mul(FNV_PRIME));
        (hash >> u16::BITS ^ hash) as u16
    }
}

impl Ticket {
    /// Deals the drill.
    ///
    /// # Errors
    /// When it deals another question than it was made for, as it may in another release. Otherwise as
    /// [`generate_drill`].
    pub fn deal(&self) -> Result<Drill, Error> {
        let request =
            TrainingRequest { topic: self.topic, difficulty: self.difficulty, rng_seed: Some(self.seed) };
        let drill =
            generate_drill(request, &DrillOptions { dealing: self.dealing, branch: self.branch.clone() })?;
        if drill.check() == self.check { Ok(drill) } else { Err(Error::TicketOfAnotherQuestion) }
    }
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
