//! The game to solve, from flags or from JSON.

use std::path::Path;
use std::str::FromStr;

use anyhow::{Context, Result, bail, ensure};
use drill_core::read_number_in;
use drill_eval::{Board, Range};
use drill_solver::{ByPlayer, Error, Game, Player, Rake, ShortStack, SizeError, StreetSizes};
use drill_spots::Source;
use serde::Deserialize;

use super::unit::Unit;
use crate::input::read_text;
use crate::units::MEGABYTE;

const MOST_GAME_BYTES: u64 = MEGABYTE;

/// One list for all players, or `OOP/IP`, or `OOP/MIDDLE/IP`. A slash between single digits makes a fraction of the pot.
fn by_player<T: FromStr<Err = SizeError> + Clone>(text: &str, unit: Unit) -> Result<ByPlayer<T>> {
    let text = unit.sizes_in_chips(text)?;
    let two = text.split_once('/').map(|(oop, ip)| ByPlayer::new(oop, ip));
    let three = ByPlayer::try_from(text.split('/').collect::<Vec<_>>()).ok();
    let apart =
        |parts: Option<ByPlayer<&str>>, error| parts.map_or(Err(error), |it| it.map(str::parse).transpose());
    let for_all = text.parse().map(ByPlayer::both);
    Ok(for_all.or_else(|error| apart(two, error)).or_else(|error| apart(three, error))?)
}

/// One amount for all players, or one for each.
fn stacks(text: &str) -> Result<ByPlayer<f64>, String> {
    let amounts: Vec<_> = text.split('/').map(amount).collect::<Result<_, _>>()?;
    match amounts[..] {
        [each] => Ok(ByPlayer::both(each)),
        _ => amounts.try_into().map_err(|error: Error| error.to_string()),
    }
}

fn amount(text: &str) -> Result<f64, &'static str> {
    read_number_in("bb", text.trim().trim_matches(['$', '€', '£']))
}

pub(super) fn percent(text: &str) -> Result<f32, &'static str> {
    read_number_in("%", text).map(|percent| percent as f32)
}

#[derive(clap::Args)]
#[group(conflicts_with = "game")]
pub(super) struct GameArgs {
    /// Three to five cards, such as Td9d6h
    #[arg(long, value_name = "CARDS", required_unless_present = "game")]
    board: Option<Board>,
    /// The range of the player who acts first
    #[arg(long, value_name = "RANGE", required_unless_present = "game")]
    oop: Option<Range>,
    /// The range of a third player, who acts second
    #[arg(long, value_name = "RANGE")]
    middle: Option<Range>,
    /// The range of the player who acts last
    #[arg(long, value_name = "RANGE", required_unless_present = "game")]
    ip: Option<Range>,
    /// The pot, in chips or any other unit, such as 16.4
    #[arg(long, value_name = "CHIPS", required_unless_present = "game", value_parser = amount)]
    pot: Option<f64>,
    /// What each player has behind, in chips; OOP/MIDDLE/IP gives each of three a stack
    #[arg(long, value_name = "CHIPS", required_unless_present = "game", value_parser = stacks)]
    stack: Option<ByPlayer<f64>>,
    /// Where one of three is all-in, the part of the pot that only the other two can win
    #[arg(long, value_name = "CHIPS", requires = "middle", value_parser = amount)]
    side_pot: Option<f64>,
    /// Percentages or fractions of the pot, chips such as 40c, allin or none; OOP/IP gives each player a list
    #[arg(long, value_name = "SIZES", default_value = "33,75")]
    bets: String,
    /// Multiples of the bet such as 3x, shares of the pot such as 60%, chips, allin or none; OOP/IP gives each player a list
    #[arg(long, value_name = "SIZES", default_value = "allin")]
    raises: String,
    /// In place of --bets on the turn
    #[arg(long, value_name = "SIZES")]
    turn_bets: Option<String>,
    /// In place of --bets on the river
    #[arg(long, value_name = "SIZES")]
    river_bets: Option<String>,
    /// In place of --raises on the turn
    #[arg(long, value_name = "SIZES")]
    turn_raises: Option<String>,
    /// In place of --raises on the river
    #[arg(long, value_name = "SIZES")]
    river_raises: Option<String>,
    /// The most raises on one street
    #[arg(long, value_name = "N", default_value_t = 3)]
    max_raises: u8,
}

/// What can be added to a game, whether it comes from flags or from a file.
#[derive(clap::Args)]
pub(super) struct RuleArgs {
    /// Add this line's exact amounts to the tree, such as "check, bet 41, raise 130"; may be repeated
    #[arg(long, value_name = "LINE")]
    played: Vec<String>,
    /// Turn a size into all-in where it takes at least this percentage of the stack
    #[arg(long, value_name = "PERCENT", allow_negative_numbers = true, value_parser = percent)]
    all_in_threshold: Option<f32>,
    /// Have a player check to one who bet or raised last on the street before
    #[arg(long)]
    no_leads: bool,
    /// For --no-leads, who bet or raised last before the first street: oop, middle or ip
    #[arg(long, value_name = "PLAYER", requires = "no_leads")]
    aggressor: Option<Player>,
    /// Take this percentage of the final pot, less any uncalled bet
    #[arg(long, value_name = "PERCENT", allow_negative_numbers = true, value_parser = percent)]
    rake: Option<f32>,
    /// The most rake from one pot
    #[arg(long, value_name = "CHIPS", requires = "rake", allow_negative_numbers = true, value_parser = amount)]
    rake_cap: Option<f64>,
    /// Fix a decision's shares of its actions: "bet 66=0.7,0.3,0", or for some hands "bet 66@AA,KK=0,0,1"; may be repeated
    #[arg(long, value_name = "LINE=SHARES")]
    lock: Vec<String>,
}

impl RuleArgs {
    pub(super) fn add_to(self, game: &mut Game, unit: Unit) -> Result<()> {
        for line in &self.played {
            game.played.push(unit.line_in_chips(line)?.parse().context("--played")?);
        }
        for lock in &self.lock {
            game.locks.push(unit.line_in_chips(lock)?.parse().context("--lock")?);
        }
        game.all_in_threshold = self.all_in_threshold.or(game.all_in_threshold);
        game.no_leads |= self.no_leads;
        game.aggressor = self.aggressor.or(game.aggressor);
        let cap = self.rake_cap.map(|cap| unit.scaled(cap as f32));
        game.rake = self.rake.map(|percent| Rake::new(percent, cap)).or(game.rake);
        Ok(())
    }
}

impl GameArgs {
    fn sizes(&self, bets: Option<&String>, raises: Option<&String>, unit: Unit) -> Result<StreetSizes> {
        let mut sizes = StreetSizes::default();
        sizes.bets = by_player(bets.unwrap_or(&self.bets), unit)?;
        sizes.raises = by_player(raises.unwrap_or(&self.raises), unit)?;
        Ok(sizes)
    }

    pub(super) fn problem(&self) -> Result<Problem> {
        let Self {
            board: Some(board), oop: Some(oop), ip: Some(ip), pot: Some(pot), stack: Some(stack), ..
        } = self
        else {
            bail!("give --board, --oop, --ip, --pot and --stack, or --game");
        };
        let is_three_way = self.middle.is_some();
        ensure!(is_three_way || !stack.is_three_way(), "three stacks need a third player: give --middle");
        ensure!(
            !is_three_way || stack.is_three_way() || stack.oop == stack.ip,
            "give --stack as one amount or as three"
        );
        let unit = Unit::for_amounts(stack.iter().copied().chain([*pot]));
        let (stack, mut short) = ShortStack::among(stack.map(|stack| unit.chips(stack)).transpose()?);
        if let Some(side_pot) = self.side_pot {
            short.as_mut().context("a side pot needs a player who is all-in, with a stack of 0")?.side_pot =
                unit.chips(side_pot)?;
        }
        let mut game = Game::new(*board, oop.clone(), ip.clone(), unit.chips(*pot)?, stack);
        game.middle.clone_from(&self.middle);
        game.short = short;
        game.max_raises = self.max_raises;
        game.flop = self.sizes(None, None, unit)?;
        game.turn = self.sizes(self.turn_bets.as_ref(), self.turn_raises.as_ref(), unit)?;
        game.river = self.sizes(self.river_bets.as_ref(), self.river_raises.as_ref(), unit)?;
        Ok(Problem { game, unit, spot: None })
    }
}

/// A game, and the spot that it was read from, if any.
pub(super) struct Problem {
    pub(super) game: Game,
    pub(super) unit: Unit,
    pub(super) spot: Option<Source>,
}

impl Problem {
    pub(super) fn read(path: &Path) -> Result<Self> {
        let json = read_text(path, MOST_GAME_BYTES)?;
        Self::parse(&json).with_context(|| format!("{} is not a game or a spot", path.display()))
    }

    fn parse(json: &str) -> serde_json::Result<Self> {
        #[derive(Deserialize)]
        struct MaybeSpot {
            source: Option<Source>,
        }
        let spot = serde_json::from_str::<MaybeSpot>(json)?.source;
        let game = spot.as_ref().map_or_else(|| serde_json::from_str(json), |spot| Ok(spot.game.clone()))?;
        Ok(Self { game, unit: Unit::WHOLE, spot })
    }
}
