//! A game as a person types it.

use drill_table::{Bounties, Chips, Field, HEADS_UP, MOST_CHIPS, Rake, Setup};
use serde::{Deserialize, Serialize};

use super::{PreflopError, PreflopGame};
use crate::limits::MOST_PLAYERS_LEFT;
use crate::{TournamentError, TournamentForm, TypedAmount, split_amounts};

/// A big blind is at least this many chips, so that any size can be played to a hundredth of it.
const PARTS_OF_A_BLIND: Chips = 100;

/// A table and its tree, whose amounts are text. What is left empty is left out.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct PreflopForm {
    /// Before posting, from the seat after the big blind round to the big blind: `100, 100, 42.5bb`.
    pub stacks: String,
    /// Left empty, it is half of the big blind.
    pub small_blind: String,
    /// Left empty, it is 1, so that the stacks are in big blinds.
    pub big_blind: String,
    pub ante: String,
    /// Whether the big blind alone pays the ante.
    pub big_blind_ante: bool,
    /// What the first seat posts, and any after it.
    pub straddles: String,
    /// In percent of a pot that sees a flop.
    pub rake: String,
    pub rake_cap: String,
    /// From first place down. `20x9` stands for nine prizes of 20.
    pub payouts: String,
    /// In the whole tournament, this table included.
    pub players_left: String,
    /// Of all those players.
    pub average_stack: String,
    /// What knocking out each seat pays at once, or one amount for all: in the payouts' unit, or else in chips.
    pub bounties: String,
    /// Whether a knockout adds as much again to the winner's own bounty.
    pub progressive: bool,
    /// In big blinds.
    pub opens: String,
    /// As multiples of the raise that is faced.
    pub three_bets: String,
    pub four_bets: String,
    /// Whether any seat may limp first in.
    pub limps: bool,
    /// Each is a line, an action and its hands, as in `fold, fold = raise = 50%`.
    pub locks: Vec<String>,
}

/// A place in a typed game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct PreflopPlace {
    pub game: PreflopForm,
    /// Such as `fold, raise 2.5, call`.
    #[serde(default)]
    pub line: String,
}

/// A game in whole chips, with the unit that it was typed in.
#[derive(Clone, Debug, PartialEq)]
pub struct TypedGame {
    pub game: PreflopGame,
    chips_in_a_unit: f64,
}

fn common_divisor(one: Chips, other: Chips) -> Chips {
    if other == 0 { one } else { common_divisor(other, one % other) }
}

fn given(text: &str) -> Option<&str> {
    Some(text.trim()).filter(|text| !text.is_empty())
}

fn list(text: &str) -> Result<Vec<String>, TournamentError> {
    given(text).map_or(Ok(Vec::new()), split_amounts)
}

/// A number that may have one unit after it, such as the `x` of `3x`.
fn number(text: &str, unit: &str, what: &'static str) -> Result<f64, TournamentError> {
    TypedAmount::read_number(text.trim().to_lowercase().trim_end_matches(unit), what)
}

fn count(text: &str, what: &'static str) -> Result<usize, TournamentError> {
    let count = TypedAmount::read_number(text, what)?;
    let refusal =
        || TournamentError::Unreadable { text: count.to_string(), what, advice: "type a whole number" };
    (count.fract() == 0.0).then_some(count as usize).ok_or_else(refusal)
}

impl TypedGame {
    /// Scales a table so that equal games have equal chips, whatever their blinds.
    fn new(mut setup: Setup, chips_in_a_unit: f64) -> Result<Self, TournamentError> {
        let amounts = setup.stacks.iter().chain(&setup.blinds).chain(&setup.antes);
        let down = amounts.copied().fold(setup.min_bet, common_divisor);
        let up = PARTS_OF_A_BLIND / common_divisor(PARTS_OF_A_BLIND, setup.min_bet / down);
        let amounts = [&mut setup.stacks, &mut setup.blinds, &mut setup.antes].into_iter().flatten();
        for chips in amounts.chain([&mut setup.min_bet]) {
            *chips = Some(*chips / down * up)
                .filter(|&chips| chips <= MOST_CHIPS)
                .ok_or(TournamentError::TooFarApart)?;
        }
        Ok(Self { game: PreflopGame::new(setup), chips_in_a_unit: chips_in_a_unit * up as f64 / down as f64 })
    }

    /// Chips in the typed unit.
    pub fn as_typed(&self, chips: Chips) -> f64 {
        /// Hides the rounding of a division.
        const DIGITS: usize = 12;
        format!("{:.DIGITS$e}", chips as f64 / self.chips_in_a_unit).parse().expect("a number reads back")
    }

    /// An amount in the typed unit or in big blinds.
    pub(super) fn chips(&self, text: &str, what: &'static str) -> Result<f64, TournamentError> {
        let big_blind = Some(self.as_typed(self.game.setup.min_bet)).filter(|_| !text.contains('%'));
        Ok(TypedAmount::read_chips(text, what, big_blind)? * self.chips_in_a_unit)
    }

    /// The table's seats in the order in which the stacks are typed.
    pub fn seats(&self) -> Vec<usize> {
        let seats = self.game.setup.stacks.len();
        let first = if seats == HEADS_UP { 1 } else { HEADS_UP };
        (first..seats).chain(0..first).collect()
    }
}

impl PreflopForm {
    fn payouts(&self) -> Result<Vec<String>, PreflopError> {
        let mut payouts = Vec::new();
        for item in list(&self.payouts)? {
            let (prize, places) = item.split_once(['x', 'X', '×']).unwrap_or((&item, "1"));
            let places = count(places, "a number of places")?;
            if places > MOST_PLAYERS_LEFT - payouts.len() {
                return Err(PreflopError::Conflict(
                    "more places are paid than a tournament can have players left",
                ));
            }
            payouts.extend(vec![prize.to_owned(); places]);
        }
        Ok(payouts)
    }

    fn add_straddles(&self, typed: &mut TypedGame) -> Result<(), PreflopError> {
        let straddles = list(&self.straddles)?;
        let seats = typed.seats();
        let mut last = typed.game.setup.min_bet;
        if straddles.len() > seats.len() - HEADS_UP {
            return Err(PreflopError::Straddle);
        }
        for (text, seat) in straddles.iter().zip(seats) {
            let straddle = typed.chips(text, "a straddle")?.round() as Chips;
            last = Some(straddle).filter(|&straddle| straddle > last).ok_or(PreflopError::Straddle)?;
            typed.game.setup.blinds[seat] = straddle;
        }
        Ok(())
    }

    fn rake(&self, typed: &TypedGame) -> Result<Option<Rake>, PreflopError> {
        let percent = given(&self.rake).map(|text| number(text, "%", "the rake")).transpose()?;
        let cap = given(&self.rake_cap).map(|text| typed.chips(text, "the rake's cap")).transpose()?;
        match percent {
            None if cap.is_some() => {
                Err(PreflopError::Conflict("a cap on the rake needs the rake's percentage too"))
            }
            None | Some(0.0) => Ok(None),
            Some(percent) => Ok(Some(Rake::new(percent as f32, cap.map(|cap| cap as f32)))),
        }
    }

    fn field(&self, typed: &TypedGame) -> Result<Option<Field>, PreflopError> {
        let stacks = &typed.game.setup.stacks;
        let left = given(&self.players_left).map(|text| count(text, "the players left")).transpose()?;
        let average =
            given(&self.average_stack).map(|text| typed.chips(text, "the average stack")).transpose()?;
        match (left, average) {
            (None, None) => Ok(None),
            (Some(left), _) if left == stacks.len() => Ok(None),
            (Some(left), Some(average)) => {
                let players = left.checked_sub(stacks.len()).ok_or(PreflopError::Field(stacks.len()))?;
                let elsewhere = average * left as f64 - stacks.iter().sum::<Chips>() as f64;
                Ok(Some(Field { players, average_stack: elsewhere / players as f64 }))
            }
            _ => Err(PreflopError::Conflict("give both the players left and their average stack")),
        }
    }

    fn bounties(&self, typed: &TypedGame) -> Result<Bounties, PreflopError> {
        let seats = typed.seats();
        let read = |text: &String| match typed.game.setup.prizes.known() {
            Some(_) => number(text, "%", "a bounty"),
            None => typed.chips(text, "a bounty"),
        };
        let listed = list(&self.bounties)?.iter().map(read).collect::<Result<Vec<_>, _>>()?;
        if listed.len() > 1 && listed.len() != seats.len() {
            return Err(PreflopError::Bounties(seats.len()));
        }
        if listed.iter().all(|&bounty| bounty == 0.0) {
            let refusal = PreflopError::Conflict("progressive bounties need their amounts");
            return if self.progressive { Err(refusal) } else { Ok(Bounties::None) };
        }
        let mut bounties = vec![0.0; seats.len()];
        seats.into_iter().zip(listed.into_iter().cycle()).for_each(|(seat, bounty)| bounties[seat] = bounty);
        Ok(Bounties::Known(bounties))
    }

    /// The game, checked.
    pub fn read(&self) -> Result<TypedGame, PreflopError> {
        let table = TournamentForm {
            stacks: list(&self.stacks)?,
            small_blind: self.small_blind.clone(),
            big_blind: self.big_blind.clone(),
            ante: self.ante.clone(),
            big_blind_ante: self.big_blind_ante,
            payouts: self.payouts()?,
            max_callers: None,
        };
        let mut typed = TypedGame::new(table.read()?, table.chips_in_a_unit()?)?;
        self.add_straddles(&mut typed)?;
        typed.game.setup.rake = self.rake(&typed)?;
        typed.game.setup.field = self.field(&typed)?;
        typed.game.setup.bounties = self.bounties(&typed)?;
        typed.game.setup.has_progressive_bounties = self.progressive;

        let sizes = |text: &str, what| {
            list(text)?.iter().map(|size| number(size, "x", what)).collect::<Result<_, _>>()
        };
        typed.game.sizes.opens =
            sizes(&self.opens.to_lowercase().replace("bb", ""), "an open in big blinds")?;
        typed.game.sizes.three_bets = sizes(&self.three_bets, "a 3-bet such as 3x")?;
        typed.game.sizes.four_bets = sizes(&self.four_bets, "a 4-bet such as 2.3x")?;
        typed.game.sizes.limps = self.limps;
        typed.game.locks = self.locks.iter().map(|lock| typed.lock(lock)).collect::<Result<_, _>>()?;
        typed.game.start()?;
        Ok(typed)
    }
}
