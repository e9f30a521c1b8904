//! Gives a drill its ticket, and deals a ticket again.

use drill_core::TrainingRequest;

use crate::generate::earlier_drill;
use crate::{Drill, DrillOptions, Error, Ticket, generate_drill};

/// Of the 32-bit FNV-1a hash. Stored tickets took it over whole numbers and not bytes, which no library does.
const FNV_START: u32 = 0x811c_9dc5;
const FNV_PRIME: u32 = 0x0100_0193;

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
        let is_its_own = |drill: &Drill| drill.check() == self.check;
        let options = DrillOptions { dealing: self.dealing, branch: self.branch.clone() };
        match generate_drill(request, &options) {
            Ok(drill) if is_its_own(&drill) => Ok(drill),
            outcome => earlier_drill(request, &options)
                .filter(is_its_own)
                .ok_or(outcome.err().unwrap_or(Error::TicketOfAnotherQuestion)),
        }
    }
}
