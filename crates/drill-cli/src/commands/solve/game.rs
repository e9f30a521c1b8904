//! The game to solve, from flags or from JSON.

use std::path::Path;
use std::str::FromStr;

use anyhow::{Context, Result};
use drill_eval::{Board, Range};
use drill_solver::{BetSizes, ByPlayer, Game, Line, Lock, Player, RaiseSizes, Rake, StreetSizes};
use drill_spots::Source;
use serde::Deserialize;

use crate::input::read_text;
use crate::units::MEGABYTE;

const MOST_GAME_BYTES: u64 = MEGABYTE;

/// One list for both players, or `OOP/IP`.
fn by_player<T: FromStr>(text: &str) -> Result<ByPlayer<T>, T::Err> {
    let (oop, ip) = text.split_once('/').unwrap_or((text, text));
    Ok(ByPlayer { oop: oop.parse()?, ip: ip.parse()? })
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
    /// Percentages of the pot, chips such as 40c, allin or none; OOP/IP gives each player a list
    #[arg(long, value_name = "SIZES", default_value = "33,75", value_parser = by_player::<BetSizes>)]
    bets: ByPlayer<BetSizes>,
    /// Multiples of the bet such as 3x, shares of the pot such as 60%, chips, allin or none; OOP/IP gives each player a list
    #[arg(long, value_name = "SIZES", default_value = "allin", value_parser = by_player::<RaiseSizes>)]
    raises: ByPlayer<RaiseSizes>,
    /// In place of --bets on the turn
    #[arg(long, value_name = "SIZES", value_parser = by_player::<BetSizes>)]
    turn_bets: Option<ByPlayer<BetSizes>>,
    /// In place of --bets on the river
    #[arg(long, value_name = "SIZES", value_parser = by_player::<BetSizes>)]
    river_bets: Option<ByPlayer<BetSizes>>,
    /// In place of --raises on the turn
    #[arg(long, value_name = "SIZES", value_parser = by_player::<RaiseSizes>)]
    turn_raises: Option<ByPlayer<RaiseSizes>>,
    /// In place of --raises on the river
    #[arg(long, value_name = "SIZES", value_parser = by_player::<RaiseSizes>)]
    river_raises: Option<ByPlayer<RaiseSizes>>,
    /// The most raises on one street
    #[arg(long, value_name = "N", default_value_t = 3)]
    max_raises: u8,
}

/// What can be added to a game, whether it comes from flags or from a file.
#[derive(clap::Args)]
pub(super) struct RuleArgs {
    /// Add this line's exact amounts to the tree, such as "check, bet 41, raise 130"; may be repeated
    #[arg(long, value_name = "LINE")]
    played: Vec<Line>,
    /// Turn a size into all-in where it takes at least this percentage of the stack
    #[arg(long, value_name = "PERCENT", allow_negative_numbers = true)]
    all_in_threshold: Option<f32>,
    /// Have OOP check to a player who bet or raised last on the street before
    #[arg(long)]
    no_leads: bool,
    /// For --no-leads, who bet or raised last before the first street: oop or ip
    #[arg(long, value_name = "PLAYER", requires = "no_leads")]
    aggressor: Option<Player>,
    /// Take this percentage of the final pot, less any uncalled bet
    #[arg(long, value_name = "PERCENT", allow_negative_numbers = true)]
    rake: Option<f32>,
    /// The most rake from one pot
    #[arg(long, value_name = "CHIPS", requires = "rake", allow_negative_numbers = true)]
    rake_cap: Option<f32>,
    /// Fix a decision's shares of its actions: "bet 66=0.7,0.3,0", or for some hands "bet 66@AA,KK=0,0,1"; may be repeated
    #[arg(long, value_name = "LINE=SHARES")]
    lock: Vec<Lock>,
}

impl RuleArgs {
    pub(super) fn add_to(self, game: &mut Game) {
        game.played.extend(self.played);
        game.locks.extend(self.lock);
        game.all_in_threshold = self.all_in_threshold.or(game.all_in_threshold);
        game.no_leads |= self.no_leads;
        game.aggressor = self.aggressor.or(game.aggressor);
        game.rake = self.rake.map(|percent| Rake::new(percent, self.rake_cap)).or(game.rake);
    }
}

impl GameArgs {
    pub(super) fn game(self) -> Option<Game> {
        let mut game = Game::new(self.board?, self.oop?, self.ip?, self.pot?, self.stack?);
        game.max_raises = self.max_raises;
        let sizes = |bets: Option<ByPlayer<BetSizes>>, raises: Option<ByPlayer<RaiseSizes>>| {
            let bets = bets.unwrap_or_else(|| self.bets.clone());
            let raises = raises.unwrap_or_else(|| self.raises.clone());
            let mut sizes = StreetSizes::default();
            sizes.bets = [bets.oop, bets.ip];
            sizes.raises = [raises.oop, raises.ip];
            sizes
        };
        game.flop = sizes(None, None);
        game.turn = sizes(self.turn_bets, self.turn_raises);
        game.river = sizes(self.river_bets, self.river_raises);
        Some(game)
    }
}

/// A game, with the settings and line of the spot that holds it, if one does.
pub(super) struct Problem {
    pub(super) game: Game,
    pub(super) spot_target: Option<f32>,
    pub(super) is_quick_spot: bool,
    pub(super) spot_line: Option<Line>,
}

impl From<Game> for Problem {
    fn from(game: Game) -> Self {
        Self { game, spot_target: None, is_quick_spot: false, spot_line: None }
    }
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
        Ok(match serde_json::from_str::<MaybeSpot>(json)?.source {
            Some(Source { game, target, quick, line, .. }) => Self {
                game,
                spot_target: Some(target),
                is_quick_spot: quick,
                spot_line: Some(Line::new(&line, &[])),
            },
            None => serde_json::from_str::<Game>(json)?.into(),
        })
    }
}
