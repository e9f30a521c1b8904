//! The flags that describe a preflop game.

use anyhow::Result;
use clap::builder::{PossibleValue, PossibleValuesParser};
use drill_preflop::{PreflopForm, PreflopPreset};

use crate::commands::pushfold::split_blinds;

fn presets() -> PossibleValuesParser {
    PossibleValuesParser::new(
        PreflopPreset::all().iter().map(|preset| PossibleValue::new(preset.name).help(preset.title)),
    )
}

#[derive(clap::Args)]
#[command(next_help_heading = "The game")]
pub(super) struct GameArgs {
    /// A game that is already solved, in big blinds. The other flags change it, and it is then solved again
    #[arg(long, value_name = "NAME", conflicts_with = "blinds", value_parser = presets())]
    preset: Option<String>,
    /// The chips before posting, in the order of acting, so that the big blind is last: 1500,900,2000 or 12.5bb,8bb
    #[arg(long, value_name = "LIST", required_unless_present = "preset", allow_hyphen_values = true)]
    stacks: Option<String>,
    /// The small and big blinds, such as 50,100 [default: 0.5,1, so that the stacks are in big blinds]
    #[arg(long, value_name = "SB,BB", allow_hyphen_values = true)]
    blinds: Option<String>,
    /// What every player antes, in chips or as a share of the big blind such as 12.5%
    #[arg(long, value_name = "AMOUNT", allow_hyphen_values = true)]
    ante: Option<String>,
    /// What the big blind antes for the whole table
    #[arg(long, value_name = "AMOUNT", conflicts_with = "ante", allow_hyphen_values = true)]
    bb_ante: Option<String>,
    /// What the first of the stacks straddles for, and any after it: 2bb or 20,40
    #[arg(long, value_name = "LIST", allow_hyphen_values = true)]
    straddle: Option<String>,
    /// The percentage that is taken from a pot that sees a flop
    #[arg(long, value_name = "PERCENT", allow_hyphen_values = true)]
    rake: Option<String>,
    /// The most that is raked from one pot, in chips or as 3bb
    #[arg(long, value_name = "AMOUNT", allow_hyphen_values = true)]
    rake_cap: Option<String>,
    /// The prizes from first place down, to play for ICM equity. 20x9 is nine prizes of 20 [default: play for chips]
    #[arg(long, value_name = "LIST", allow_hyphen_values = true)]
    payouts: Option<String>,
    /// How many are left in the whole tournament, this table included
    #[arg(long, value_name = "N", allow_hyphen_values = true)]
    players_left: Option<String>,
    /// The average stack of all those players
    #[arg(long, value_name = "AMOUNT", allow_hyphen_values = true)]
    average_stack: Option<String>,
    /// What knocking out each seat pays at once, or one amount for all: in the payouts' unit, or else in chips
    #[arg(long, value_name = "LIST", allow_hyphen_values = true)]
    bounties: Option<String>,
    /// A knockout adds as much again to the winner's own bounty
    #[arg(long)]
    progressive: bool,
    /// The opens in big blinds, such as 2,3 [default: one, by depth and seat]
    #[arg(long, value_name = "LIST", allow_hyphen_values = true)]
    opens: Option<String>,
    /// The 3-bets as multiples of the open, such as 3x,4.5x
    #[arg(long, value_name = "LIST", allow_hyphen_values = true)]
    three_bets: Option<String>,
    /// The 4-bets as multiples of the 3-bet
    #[arg(long, value_name = "LIST", allow_hyphen_values = true)]
    four_bets: Option<String>,
    /// Let any seat limp first in, and not only the blinds
    #[arg(long)]
    limps: bool,
    /// Fix the hands that take an action: "fold, fold = raise = 50%" or "= raise = 77+,AJs+". It may be repeated
    #[arg(long, value_name = "LINE = ACTION = HANDS")]
    lock: Vec<String>,
}

impl GameArgs {
    pub(super) fn form(self) -> Result<PreflopForm> {
        let preset = PreflopPreset::all().iter().find(|preset| Some(preset.name) == self.preset.as_deref());
        let mut form = preset.map(|preset| preset.form.clone()).unwrap_or_default();
        if let Some(blinds) = &self.blinds {
            [form.small_blind, form.big_blind] = split_blinds(blinds)?;
        }
        form.big_blind_ante = self.bb_ante.is_some() || form.big_blind_ante && self.ante.is_none();
        for (field, given) in [
            (&mut form.stacks, self.stacks),
            (&mut form.ante, self.ante.or(self.bb_ante)),
            (&mut form.straddles, self.straddle),
            (&mut form.rake, self.rake),
            (&mut form.rake_cap, self.rake_cap),
            (&mut form.payouts, self.payouts),
            (&mut form.players_left, self.players_left),
            (&mut form.average_stack, self.average_stack),
            (&mut form.bounties, self.bounties),
            (&mut form.opens, self.opens),
            (&mut form.three_bets, self.three_bets),
            (&mut form.four_bets, self.four_bets),
        ] {
            given.into_iter().for_each(|text| *field = text);
        }
        form.progressive = self.progressive;
        form.limps = self.limps;
        form.locks = self.lock;
        Ok(form)
    }
}
