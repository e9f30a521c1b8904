//! A tournament table as a person types it.

use drill_table::{Chips, HEADS_UP, MOST_CHIPS, PrizePool, Setup};
use serde::{Deserialize, Serialize};

use super::{PushFold, PushFoldOptions};
use crate::limits::MOST_CALLERS;
use crate::limits::check_seats;
use crate::typed_amount::{check_positive, check_stacks};
use crate::{TournamentError, TypedAmount, read_payouts};

/// The share of an amount by which making it whole may move it. Each is tried only if the one before cannot be met.
const ROUNDING_ERRORS: [f64; 3] = [1e-14, 1e-10, 1e-6];

/// A table whose amounts are text, such as `1,500`, `12.5bb` or `50%`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct TournamentForm {
    /// Before posting, in the order of acting.
    pub stacks: Vec<String>,
    /// Left empty, it is half of the big blind.
    pub small_blind: String,
    /// Left empty, it is 1, so that the stacks are in big blinds.
    pub big_blind: String,
    /// Left empty, there is none. A percentage is of the big blind.
    pub ante: String,
    /// Whether the big blind alone pays the ante.
    pub big_blind_ante: bool,
    /// From first place down. With none, the game is for chips.
    pub payouts: Vec<String>,
    /// 1, or by default 2.
    pub max_callers: Option<usize>,
}

/// A form's amounts, in its own unit.
struct Amounts {
    stacks: Vec<f64>,
    small_blind: f64,
    big_blind: f64,
    ante: f64,
}

impl Amounts {
    fn check(&self) -> Result<(), TournamentError> {
        check_seats(self.stacks.len())?;
        check_stacks(&self.stacks)?;
        check_positive(self.big_blind, || "the big blind".to_owned())?;
        for (amount, name) in [(self.small_blind, "the small blind"), (self.ante, "the ante")] {
            if amount != 0.0 {
                check_positive(amount, || name.to_owned())?;
            }
        }
        if self.small_blind > self.big_blind { Err(TournamentError::Blinds) } else { Ok(()) }
    }

    fn chips_in_a_unit(&self) -> Result<f64, TournamentError> {
        let makes_whole = |scale: f64, error: f64| {
            let amounts = self.stacks.iter().chain([&self.small_blind, &self.big_blind, &self.ante]);
            let is_whole =
                |chips: f64| chips <= MOST_CHIPS as f64 && (chips - chips.round()).abs() <= chips * error;
            amounts.map(|amount| amount * scale).all(is_whole)
        };
        // Powers of two come first, since they change no bit of a solve.
        let powers_of_ten = (1..=MOST_CHIPS.ilog10()).map(|power| 10_u64.pow(power) as f64);
        let scales = [1.0, 2.0, 4.0, 8.0].into_iter().chain(powers_of_ten);
        let within = |error| scales.clone().find(|&scale| makes_whole(scale, error));
        ROUNDING_ERRORS.into_iter().find_map(within).ok_or(TournamentError::TooFarApart)
    }
}

fn chips_or(
    default: f64,
    text: &str,
    what: &'static str,
    big_blind: Option<f64>,
) -> Result<f64, TournamentError> {
    if text.trim().is_empty() { Ok(default) } else { TypedAmount::read_chips(text, what, big_blind) }
}

impl TournamentForm {
    fn amounts(&self) -> Result<Amounts, TournamentError> {
        let big_blind = chips_or(1.0, &self.big_blind, "the big blind", None)?;
        let stack = |text: &String| {
            // A percentage might be of all the chips, or of a big blind.
            let unit = Some(big_blind).filter(|_| !text.contains('%'));
            TypedAmount::read_chips(text, "a stack", unit)
        };
        Ok(Amounts {
            big_blind,
            small_blind: chips_or(big_blind / 2.0, &self.small_blind, "the small blind", Some(big_blind))?,
            stacks: self.stacks.iter().map(stack).collect::<Result<_, _>>()?,
            ante: chips_or(0.0, &self.ante, "the ante", Some(big_blind))?,
        })
    }

    /// The chips that [`TournamentForm::read`] makes of a typed 1. It is 1 unless some amount has a fraction.
    pub fn chips_in_a_unit(&self) -> Result<f64, TournamentError> {
        self.amounts()?.chips_in_a_unit()
    }

    /// The game, in whole chips.
    pub fn read(&self) -> Result<Setup, TournamentError> {
        let amounts = self.amounts()?;
        let payouts = (!self.payouts.is_empty()).then(|| read_payouts(&self.payouts)).transpose()?;
        amounts.check()?;
        let scale = amounts.chips_in_a_unit()?;
        let chips = |amount: &f64| (amount * scale).round() as Chips;

        // A table's seats start with the blinds, or heads-up with the big blind.
        let big_blinds_seat = usize::from(amounts.stacks.len() > HEADS_UP);
        let mut stacks: Vec<_> = amounts.stacks.iter().map(chips).collect();
        stacks.rotate_right(big_blinds_seat + 1);
        let mut setup = Setup::new(chips(&amounts.small_blind), chips(&amounts.big_blind), stacks);
        if self.big_blind_ante {
            setup.antes[big_blinds_seat] = chips(&amounts.ante);
        } else {
            setup.antes.fill(chips(&amounts.ante));
        }
        setup.prizes = payouts.map_or(PrizePool::None, PrizePool::Known);
        Ok(setup)
    }

    pub fn solve(&self) -> Result<PushFold, TournamentError> {
        let max_callers = self.max_callers.unwrap_or(MOST_CALLERS);
        PushFold::solve(self.read()?, PushFoldOptions { max_callers, ..PushFoldOptions::default() })
    }
}
