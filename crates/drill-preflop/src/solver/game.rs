//! What is to be solved.

use drill_eval::Range;
use drill_table::{Action, Bounties, Hand, Setup};

use super::PreflopError;
use crate::TournamentError;
use crate::endings::posted;
use crate::limits::{
    DEEPEST_STACK, MOST_AMOUNT, MOST_LOCKS, MOST_PLAYERS_LEFT, MOST_RAKE, MOST_SIZES, check_seats,
};

/// The raises of a game. An empty list has the [usual size](crate::usual_raise).
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct PreflopSizes {
    /// In big blinds. Each limper adds one.
    pub opens: Vec<f64>,
    /// As multiples of the raise that is faced. Each caller adds one.
    pub three_bets: Vec<f64>,
    pub four_bets: Vec<f64>,
    /// Whether any seat may limp first in. Otherwise only the blinds may.
    pub limps: bool,
}

/// The hands that take a locked action.
#[derive(Clone, Debug, PartialEq)]
pub enum LockedHands {
    /// This share of the range, from 0 to 1. They are the hands that gain most by the action without the lock.
    Share(f32),
    Range(Range),
}

/// Fixes the hands that take one action of one decision. The rest of the game adapts.
#[derive(Clone, Debug, PartialEq)]
pub struct PreflopLock {
    /// Every action before the decision.
    pub line: Vec<Action>,
    pub action: Action,
    pub hands: LockedHands,
}

/// A table and its betting tree. The setup's rake, prizes and bounties count where they are known.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct PreflopGame {
    pub setup: Setup,
    pub sizes: PreflopSizes,
    pub locks: Vec<PreflopLock>,
}

impl PreflopSizes {
    fn check(&self) -> Result<(), PreflopError> {
        const LEAST_OPEN: f64 = 2.0;
        let check = |sizes: &[f64], fits: fn(&f64) -> bool, what, least| match sizes.len() <= MOST_SIZES
            && sizes.iter().all(fits)
        {
            true => Ok(()),
            false => Err(PreflopError::Sizes { what, least }),
        };
        check(&self.opens, |&size| size >= LEAST_OPEN, "opens", "of 2 big blinds or more")?;
        check(&self.three_bets, |&size| size > 1.0, "3-bets", "over 1x")?;
        check(&self.four_bets, |&size| size > 1.0, "4-bets", "over 1x")
    }
}

impl PreflopGame {
    /// With the usual sizes and no locks.
    pub fn new(setup: Setup) -> Self {
        Self { setup, sizes: PreflopSizes::default(), locks: Vec::new() }
    }

    fn check_the_stakes(&self) -> Result<(), PreflopError> {
        let Setup { stacks, rake, prizes, field, bounties, .. } = &self.setup;
        let seats = stacks.len();
        if let Some(rake) = rake {
            if !(0.0..=MOST_RAKE).contains(&rake.percent)
                || rake.cap.is_some_and(|cap| !(0.0..f32::INFINITY).contains(&cap))
            {
                return Err(PreflopError::Rake);
            }
            if prizes.known().is_some() {
                return Err(PreflopError::Conflict(
                    "a tournament's pots are not raked, so give a rake or payouts",
                ));
            }
        }
        if let Bounties::Known(bounties) = bounties
            && !(bounties.len() == seats
                && bounties.iter().all(|bounty| (0.0..=MOST_AMOUNT).contains(bounty)))
        {
            return Err(PreflopError::Bounties(seats));
        }
        if let Some(field) = field {
            if !(1..=MOST_PLAYERS_LEFT - seats).contains(&field.players)
                || !(1.0..=MOST_AMOUNT).contains(&field.average_stack)
            {
                return Err(PreflopError::Field(seats));
            }
            prizes
                .known()
                .ok_or(PreflopError::Conflict("the players at other tables matter only with payouts"))?;
        }
        let players = seats + field.map_or(0, |field| field.players);
        let has_bounties = matches!(bounties, Bounties::Known(_));
        if !has_bounties && prizes.known().is_some_and(|payouts| payouts.are_alike_for(players)) {
            return Err(PreflopError::NothingAtStake);
        }
        Ok(())
    }

    /// The hand at its first decision, with no known cards.
    pub fn start(&self) -> Result<Hand, PreflopError> {
        let setup = &self.setup;
        check_seats(setup.stacks.len())?;
        let mut hand = posted(setup.clone()).map_err(TournamentError::from)?;
        if setup.stacks.iter().any(|stack| stack / setup.min_bet > DEEPEST_STACK) {
            return Err(PreflopError::TooDeep);
        }
        if self.locks.len() > MOST_LOCKS {
            return Err(PreflopError::TooManyLocks);
        }
        self.sizes.check()?;
        self.check_the_stakes()?;
        for seat in 0..setup.stacks.len() {
            hand.deal_hole(seat, [None, None]).expect("each seat is dealt to once");
        }
        hand.table().legal().ok_or(TournamentError::AllInByPosting("nobody with a decision"))?;
        Ok(hand)
    }
}
