//! Solved spots. One that a player waits for comes from the flop library where it can, and those that are dealt
//! ahead of time have other seats, stacks and flops.

mod order;
mod seeds;

use std::sync::{Arc, Mutex, OnceLock};

use drill_core::{DealError, DifficultyLevel, Drill, DrillSource, Skill, Street, short_seed};
use drill_play::{Permit, Permits, Stop, lock};
use drill_preflop::RangeSource;
use drill_spots::{Dealer, Library, SpotFilters, SpotSkill};
use order::Order;
use seeds::Seeds;

use crate::Error;
use crate::kind::{Dealt, Heading, Kind, Offer, Offers, SlowSource, Supplies, Wait};

pub(super) const KIND: Kind = Kind { takes_filters: true, ..Kind::new("spot", subjects, open) };

/// Seeds to try for a skill, in a pot that the player has left open.
const MOST_SEEDS: usize = 3;
/// The title of a key that names no skill.
const ANY_SKILL: &str = "Any hand";

fn subjects() -> Vec<Heading> {
    let heading = |street| Heading::new(format!("solved-{street}"), format!("Solved {street}"), street);
    [Street::Flop, Street::Turn, Street::River].map(heading).into()
}

/// What the streets share.
struct Shared {
    ranges: Arc<dyn RangeSource>,
    dealer: OnceLock<Dealer<'static>>,
    seeds: Mutex<Seeds>,
    solving: Permits,
}

/// The spots of one street.
struct Spots {
    shared: Arc<Shared>,
    street: Street,
    /// The player's own.
    filters: SpotFilters,
    is_key_named: bool,
}

fn open(supplies: &Supplies) -> Offers {
    let ranges = supplies.book.source();
    let shared = Arc::new(Shared {
        ranges,
        dealer: OnceLock::new(),
        seeds: Mutex::default(),
        solving: Permits::default(),
    });
    Box::new(move |subject, wishes| {
        let spots = Spots {
            shared: Arc::clone(&shared),
            street: subject.street,
            filters: wishes.filters,
            is_key_named: wishes.key.is_some(),
        };
        Ok(vec![Offer::slow(spots)])
    })
}

impl Spots {
    fn dealer(&self) -> Result<&Dealer<'static>, DealError> {
        let library = Library::builtin().map_err(DealError::failed)?;
        Ok(self.shared.dealer.get_or_init(|| Dealer::new(library, Arc::clone(&self.shared.ranges))))
    }

    fn order(&self, key: &str, difficulty: DifficultyLevel) -> Order {
        Order { street: self.street, difficulty, skill: SpotSkill::from_key(key), filters: self.filters }
    }

    /// Whether it can be dealt with no flop solve.
    fn is_in_library(&self, order: &Order) -> bool {
        self.dealer().is_ok_and(|dealer| dealer.is_in_library(&order.request(order.for_library())))
    }

    /// `None` for an order that needs no solve.
    fn permit(&self, order: &Order) -> Result<Option<Permit<'_>>, DealError> {
        if self.street == Street::Flop && self.is_in_library(order) {
            return Ok(None);
        }
        self.shared.solving.take(&Stop::default()).map(Some).map_err(Error::in_a_deal)
    }

    fn spot(&self, order: &Order, filters: SpotFilters, seed: u64) -> Result<Dealt, DealError> {
        match self.dealer()?.deal(&order.request(filters).seed(seed)) {
            Ok(spot) => Ok(Dealt { drill: spot.drill, filters }),
            Err(drill_spots::Error::Exhausted) => Err(DealError::NotFound("those filters")),
            Err(error) => Err(DealError::failed(error)),
        }
    }

    fn solve(&self, order: &Order) -> Result<Dealt, DealError> {
        let seed = lock(&self.shared.seeds).seed_for(order);
        self.spot(order, order.for_solving(), seed)
    }

    fn quickest(&self, order: &Order) -> Result<Dealt, DealError> {
        let _permit = self.permit(order)?;
        if self.is_in_library(order) {
            self.spot(order, order.for_library(), short_seed())
        } else {
            self.solve(order)
        }
    }
}

impl DrillSource for Spots {
    /// A chosen matchup has only some of the skills, so it deals whichever comes up.
    fn skills(&self) -> Vec<Skill> {
        if !self.filters.is_empty() && !self.is_key_named {
            return vec![Skill::new("", ANY_SKILL)];
        }
        SpotSkill::dealt_on(self.street).map(|skill| Skill::new(skill.key(), skill.title())).collect()
    }

    fn deal(&self, difficulty: DifficultyLevel, seed: u64) -> Result<Drill, DealError> {
        let order = self.order("", difficulty);
        let _permit = self.permit(&order)?;
        Ok(self.dealer()?.deal(&order.request(self.filters).seed(seed)).map_err(DealError::failed)?.drill)
    }

    fn title(&self, key: &str) -> Option<String> {
        Some(SpotSkill::from_key(key).map_or_else(|| ANY_SKILL.to_owned(), SpotSkill::title))
    }
}

impl SlowSource for Spots {
    fn cost(&self) -> Wait {
        Wait::FlopSolve
    }

    fn wait(&self, key: &str) -> Wait {
        match self.street {
            _ if !self.is_in_library(&self.order(key, DifficultyLevel::Beginner)) => Wait::FlopSolve,
            Street::Flop => Wait::Nothing,
            _ => Wait::ShortSolve,
        }
    }

    fn prepare(&self, key: &str, difficulty: DifficultyLevel) -> Result<Dealt, DealError> {
        self.solve(&self.order(key, difficulty))
    }

    /// Where the search for a skill that the player has not named finds nothing, any other stands in.
    fn hurry(&self, key: &str, difficulty: DifficultyLevel) -> Result<Dealt, DealError> {
        let order = self.order(key, difficulty);
        let again = if self.is_key_named { order } else { Order { skill: None, ..order } };
        let mut dealt = self.quickest(&order);
        for _ in 1..MOST_SEEDS {
            if self.filters.is_empty() && matches!(dealt, Err(DealError::NotFound(_))) {
                dealt = self.quickest(&again);
            }
        }
        dealt
    }
}
