//! A tournament's result, as its site sums it up.

use drill_table::Chips;
use serde::{Deserialize, Serialize};

use crate::history::GGPOKER;
use crate::{History, Refusal};

/// One player's part in a tournament. Amounts are in its currency.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct TournamentSummary {
    pub site: String,
    /// The site's number for the tournament.
    pub number: String,
    pub name: Option<String>,
    /// When it began, by the site's own clock, as `2024-03-09 21:05:00`.
    pub played_at: Option<String>,
    /// The sign of its money. With none, it was for play money or nothing.
    pub currency: Option<String>,
    /// The buy-in and its fee, with any re-entries, rebuys and add-ons.
    pub cost: f64,
    pub entries: Option<u32>,
    /// `None` where the summary does not say where its owner finished.
    pub place: Option<u32>,
    /// The prize, and any bounties that the summary gives. `None` where that is unknown, or is a ticket.
    pub won: Option<f64>,
    /// From first place down, where the summary lists them all, and nobody could buy more chips. Tickets count 1 each.
    pub prizes: Vec<f64>,
}

/// Takes each summary, or the refusal of one.
pub type EachSummary<'a> = dyn FnMut(Result<TournamentSummary, Refusal>) + 'a;

impl TournamentSummary {
    pub(crate) fn new(site: &str, number: &str) -> Self {
        Self { site: site.to_owned(), number: number.to_owned(), ..Self::default() }
    }

    /// Whether two summaries of one tournament tell of the same entry. GGPoker's counts all earlier entries too.
    pub fn is_same_entry(&self, other: &Self) -> bool {
        self.place.zip(other.place).is_none_or(|(own, its)| own == its) || self.site == GGPOKER
    }

    /// Whether it tells more than another of the same entry, which may be earlier or cut off.
    pub fn tells_more_than(&self, other: &Self) -> bool {
        // A ticket has no amount, and is more than nothing.
        let worth = |it: &Self| (it.place.is_some(), it.cost, it.won != Some(0.0), it.won, it.prizes.len());
        worth(self) > worth(other)
    }

    pub fn is_of(&self, history: &History) -> bool {
        history.site.as_ref() == Some(&self.site) && history.tournament_number.as_ref() == Some(&self.number)
    }

    /// What everyone started with, where one of its hands shows that: all are at its table, or most of the table still
    /// has the same as its owner.
    pub fn starting_stack(&self, history: &History) -> Option<Chips> {
        let stacks = &history.hand.table().setup().stacks;
        let entries = Chips::from(self.entries?);
        if stacks.len() as Chips == entries {
            return Some(stacks.iter().sum::<Chips>() / entries);
        }
        let own = stacks[history.hero?];
        (2 * stacks.iter().filter(|&&stack| stack == own).count() > stacks.len()).then_some(own)
    }
}
