//! A kind of spot that the trainer wants, and the requests that can supply it.

use drill_core::{DifficultyLevel, Street};
use drill_spots::{Facing, Matchup, Role, SpotFilters, SpotRequest, SpotSkill};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Order {
    pub(super) street: Street,
    pub(super) difficulty: DifficultyLevel,
    /// With none, any skill will do.
    pub(super) skill: Option<SpotSkill>,
    /// The player's own.
    pub(super) filters: SpotFilters,
}

/// What orders must have in common to be dealt from one flop solve.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct FlopKind {
    filters: SpotFilters,
    /// A matchup has a raiser and a caller, so it serves two of the four roles.
    is_raiser_in_position: Option<bool>,
    /// Facing a raise on the flop takes a larger tree.
    needs_reraise: bool,
}

impl Order {
    pub(super) fn request(&self, filters: SpotFilters) -> SpotRequest {
        SpotRequest { filters, ..SpotRequest::new(self.difficulty).street(self.street) }
    }

    /// The filters that get the library's spot, where it has one.
    pub(super) fn for_library(&self) -> SpotFilters {
        match self.skill {
            Some(skill) => SpotFilters { role: Some(skill.role), facing: Some(skill.facing), ..self.filters },
            None => self.filters,
        }
    }

    /// The filters that vary any seat left open. The stack varies only for a player who has chosen nothing.
    pub(super) fn for_solving(&self) -> SpotFilters {
        let mut filters = self.for_library();
        if self.filters.is_empty() {
            filters.any_matchup = true;
        } else if !filters.any_matchup && (filters.seat.is_none() || filters.versus.is_none()) {
            filters.any_matchup = true;
            filters.stack.get_or_insert(Matchup::default().stack);
        }
        filters
    }

    pub(super) fn flop_kind(&self) -> FlopKind {
        let SpotFilters { role, facing, .. } = self.for_library();
        FlopKind {
            filters: self.filters,
            is_raiser_in_position: role
                .map(|role| matches!(role, Role::RaiserInPosition | Role::CallerOutOfPosition)),
            needs_reraise: self.street == Street::Flop && facing == Some(Facing::Raise),
        }
    }
}
