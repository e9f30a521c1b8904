//! The game to solve, from flags or from JSON.

use std::path::Path;
use std::str::FromStr;

use anyhow::{Context, Result};
use drill_eval::{Board, Range};
use drill_solver::{BetSizes, Game, RaiseSizes};
use drill_spots::Source;
use serde::Deserialize;

use super::line::words;
use crate::input::read_text;

const MOST_GAME_BYTES: u64 = 1_000_000;

/// One list for both players, or `OOP/IP`.
#[derive(Clone)]
struct ByPlayer<T>([T; 2]);

impl<T: FromStr> FromStr for ByPlayer<T> {
    type Err = T::Err;

    fn from_str(text: &str) -> Result<Self, T::Err> {
        let (oop, ip) = text.split_once('/').unwrap_or((text, text));
        Ok(Self([oop.parse()?, ip.parse()?]))
    }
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
    /// The range of the player who acts last
    #[arg(long, value_name = "RANGE", required_unless_present = "game")]
    ip: Option<Range>,
    /// The pot, in chips
    #[arg(long, value_name = "CHIPS", required_unless_present = "game")]
    pot: Option<u32>,
    /// What each player has behind, in chips
    #[arg(long, value_name = "CHIPS", required_unless_present = "game")]
    stack: Option<u32>,
    /// Percentages of the pot, allin or none; OOP/IP gives each player a list
    #[arg(long, value_name = "SIZES", default_value = "33,75")]
    bets: ByPlayer<BetSizes>,
    /// Multiples of the bet such as 3x, allin or none; OOP/IP gives each player a list
    #[arg(long, value_name = "SIZES", default_value = "allin")]
    raises: ByPlayer<RaiseSizes>,
    /// In place of --bets on the turn
    #[arg(long, value_name = "SIZES")]
    turn_bets: Option<ByPlayer<BetSizes>>,
    /// In place of --bets on the river
    #[arg(long, value_name = "SIZES")]
    river_bets: Option<ByPlayer<BetSizes>>,
    /// In place of --raises on the turn
    #[arg(long, value_name = "SIZES")]
    turn_raises: Option<ByPlayer<RaiseSizes>>,
    /// In place of --raises on the river
    #[arg(long, value_name = "SIZES")]
    river_raises: Option<ByPlayer<RaiseSizes>>,
    /// The most raises on one street
    #[arg(long, value_name = "N", default_value_t = 3)]
    max_raises: u8,
}

impl GameArgs {
    pub(super) fn game(self) -> Option<Game> {
        let mut game = Game::new(self.board?, self.oop?, self.ip?, self.pot?, self.stack?);
        game.max_raises = self.max_raises;
        for (street, bets, raises) in [
            (&mut game.flop, None, None),
            (&mut game.turn, self.turn_bets, self.turn_raises),
            (&mut game.river, self.river_bets, self.river_raises),
        ] {
            street.bets = bets.unwrap_or_else(|| self.bets.clone()).0;
            street.raises = raises.unwrap_or_else(|| self.raises.clone()).0;
        }
        Some(game)
    }
}

/// A game, with the target and line of the spot that holds it, if one does.
pub(super) fn read_game(path: &Path) -> Result<(Game, Option<(f32, String)>)> {
    #[derive(Deserialize)]
    struct MaybeSpot {
        source: Option<Source>,
    }
    let parse = |text: String| -> serde_json::Result<_> {
        Ok(match serde_json::from_str::<MaybeSpot>(&text)?.source {
            Some(Source { game, target, line, .. }) => (game, Some((target, words(&line)))),
            None => (serde_json::from_str(&text)?, None),
        })
    };
    parse(read_text(path, MOST_GAME_BYTES)?)
        .with_context(|| format!("{} is not a game or a spot", path.display()))
}
