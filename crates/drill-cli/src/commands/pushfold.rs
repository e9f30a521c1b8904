//! `drill pushfold`.

use anyhow::{Context, Result, ensure};
use drill_core::{Chips, Position};
use drill_preflop::{Decision, PushFold, TournamentForm, TournamentStage, split_amounts};
use serde::Serialize;

use crate::output::OutputArgs;
use crate::paint::{bold, dim, paragraph};
use crate::views::sheet;

#[derive(clap::Args)]
pub(crate) struct Args {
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
    /// The prizes from first place down, to play for ICM equity [default: play for chips]
    #[arg(long, value_name = "LIST", allow_hyphen_values = true)]
    payouts: Option<String>,
    /// A typical table, whose stacks or payouts the other flags may replace: heads-up, early, sit-and-go, bubble,
    /// in-the-money, satellite or final-table. Its blinds are 200 and 400
    #[arg(long, value_name = "NAME", conflicts_with = "blinds")]
    preset: Option<TournamentStage>,
    /// How many may call a jam before the rest fold: 1 or 2 [default: 2]
    #[arg(long, value_name = "N")]
    max_callers: Option<usize>,
    /// Show only this seat's decisions, each with its grid: btn, sb, bb and so on, or a number from 0
    #[arg(long)]
    seat: Option<String>,
    /// Also list the decisions after a jam has been called
    #[arg(long)]
    overcalls: bool,
    /// In text, fill the grids with each hand's gain over folding
    #[arg(long)]
    gains: bool,
    #[command(flatten)]
    output: OutputArgs,
}

#[derive(Serialize)]
struct Line<'a> {
    position: Position,
    /// In the usual notation.
    range: &'a str,
    exploitability: f64,
    #[serde(flatten)]
    decision: &'a Decision,
}

impl Args {
    fn form(&self) -> Result<TournamentForm> {
        let mut form = self.preset.map(TournamentStage::example).unwrap_or_default();
        if let Some(stacks) = &self.stacks {
            form.stacks = split_amounts(stacks)?;
        }
        if let Some(payouts) = &self.payouts {
            form.payouts = split_amounts(payouts)?;
            ensure!(!form.payouts.is_empty(), "--payouts is empty; leave it out to play for chips");
        }
        if let Some(blinds) = &self.blinds {
            [form.small_blind, form.big_blind] = split_blinds(blinds)?;
        }
        if let Some(ante) = self.ante.as_ref().or(self.bb_ante.as_ref()) {
            form.ante.clone_from(ante);
            form.big_blind_ante = self.bb_ante.is_some();
        }
        form.max_callers = self.max_callers;
        Ok(form)
    }

    pub(crate) fn run(self) -> Result<()> {
        let form = self.form()?;
        let solved = form.solve()?;
        let positions = solved.positions();
        let seat = self.seat.as_deref().map(|name| find_seat(name, positions)).transpose()?;
        let is_shown = |decision: &&Decision| {
            seat.is_none_or(|seat| seat == decision.seat) && (self.overcalls || decision.caller.is_none())
        };

        let mut output = self.output.list()?;
        output.heading(&introduction(&solved, form.chips_in_a_unit()?))?;
        for decision in solved.equilibrium.decisions.iter().filter(is_shown) {
            let range = solved.sheet(decision);
            let line = Line {
                position: positions[decision.seat],
                range: range.actions.last().map_or("", |action| &action.range),
                exploitability: solved.equilibrium.exploitability,
                decision,
            };
            let has_a_grid = seat.is_some() || positions.len() == 2 || decision.against.is_none();
            output.item(&line, || match (has_a_grid, self.gains) {
                (_, true) => sheet::with_gains(&range) + "\n",
                (true, false) => sheet::with_grid(&range) + "\n",
                (false, false) => format!("{}\n{}", bold(&range.title), sheet::ranges(&range)),
            })?;
        }
        output.finish()
    }
}

pub(super) fn split_blinds(blinds: &str) -> Result<[String; 2]> {
    let blinds = split_amounts(blinds)?.try_into().ok();
    blinds.context("--blinds takes the small blind and the big blind, such as 50,100 or 500/1,000")
}

fn find_seat(name: &str, positions: &[Position]) -> Result<usize> {
    let seat = match name.parse::<usize>() {
        Ok(number) => Some(number).filter(|&number| number < positions.len()),
        Err(_) => match name.parse()? {
            Position::SB if positions.len() == 2 => Some(0),
            position => positions.iter().position(|&seated| seated == position),
        },
    };
    let names: Vec<_> = positions.iter().map(|position| position.abbreviation()).collect();
    seat.with_context(|| {
        format!("this table has no seat {name}; its seats, from 0, are: {}", names.join(", "))
    })
}

fn introduction(solved: &PushFold, chips_in_a_unit: f64) -> String {
    let setup = &solved.setup;
    let as_typed = |chips: Chips| chips as f64 / chips_in_a_unit;
    let ante = match setup.ante_of_each() {
        Some(0) => "no ante".to_owned(),
        Some(chips) => format!("an ante of {} each", as_typed(chips)),
        None => format!("a big-blind ante of {}", as_typed(setup.antes.iter().sum())),
    };
    let small_blind = as_typed(setup.blinds.iter().sum::<Chips>() - setup.min_bet);
    let mut lines = vec![format!("Blinds of {small_blind} and {}, with {ante}.\n", as_typed(setup.min_bet))];
    let equities = solved.equities();
    let last_column = if equities.is_some() { "  Of prizes" } else { "" };
    lines.push(dim(format_args!("  {:<6}{:>12}{:>9}{last_column}", "Seat", "Chips", "BB")));
    for (seat, (position, stack)) in solved.positions().iter().zip(solved.stacks()).enumerate() {
        let equity = equities.as_ref().map_or(String::new(), |equities| format!("{:>10.2}%", equities[seat]));
        lines.push(format!(
            "  {:<6}{:>12}{:>9.1}{equity}",
            position.abbreviation(),
            stack / chips_in_a_unit,
            stack / setup.min_bet as f64
        ));
    }
    lines.push(format!("\n{}\n", paragraph(&solved.notes().join(" "), 0)));
    lines.extend(solved.depth_warning().map(|warning| bold(paragraph(&warning, 0)) + "\n"));
    lines.join("\n")
}
