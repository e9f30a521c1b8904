//! `drill preflop`.

mod game;

use std::collections::BTreeMap;
use std::ops::ControlFlow;

use anyhow::{Result, bail};
use drill_core::{ActionKind, GainUnit, Position, RangeSheet};
use drill_eval::HandClass;
use drill_preflop::{PreflopProgress, PreflopSolver, PreflopTurn, PreflopView, Reached, TypedGame};
use game::GameArgs;
use serde::Serialize;

use crate::cache::CacheArgs;
use crate::output::{OutputArgs, progress_bar};
use crate::paint::{dim, paragraph};
use crate::views::sheet;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The actions so far, such as "fold, raise 25, call". A raise is the seat's total, and may be any legal size
    #[arg(long, default_value = "", hide_default_value = true)]
    line: String,
    /// In text, fill the grid with each hand's gain over the most passive action
    #[arg(long)]
    gains: bool,
    #[command(flatten)]
    cache: CacheArgs,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    game: GameArgs,
}

#[derive(Serialize)]
struct Offered {
    action: ActionKind,
    /// What a call costs, or what a raise comes to.
    amount: f64,
}

#[derive(Serialize)]
struct Play {
    reach: f32,
    strategy: Vec<f32>,
    evs: Vec<f32>,
}

/// Seats count in the order of `--stacks`.
#[derive(Serialize)]
struct Report {
    seat: Option<usize>,
    position: Position,
    actions: Vec<Offered>,
    hands: BTreeMap<String, Play>,
    unit: GainUnit,
    seat_evs: Vec<f32>,
    exploitability: f32,
    solved_again: bool,
    made_up: bool,
}

impl Report {
    fn new(reached: &Reached, turn: &PreflopTurn, typed: &TypedGame) -> Self {
        let play = |class: HandClass| Play {
            reach: turn.reach(class),
            strategy: turn.strategy(class),
            evs: turn.evs(class),
        };
        Self {
            seat: typed.seats().iter().position(|&seat| seat == turn.seat),
            position: reached.hand.table().position(turn.seat),
            actions: turn
                .moves
                .iter()
                .map(|made| Offered { action: made.kind, amount: typed.as_typed(made.amount()) })
                .collect(),
            hands: HandClass::all().map(|class| (class.to_string(), play(class))).collect(),
            unit: reached.unit,
            seat_evs: typed.seats().into_iter().map(|seat| reached.seat_evs[seat]).collect(),
            exploitability: reached.exploitability,
            solved_again: reached.is_solved_again,
            made_up: reached.is_made_up,
        }
    }
}

fn text(view: &PreflopView, range: &RangeSheet, gains: bool) -> String {
    let unit = if view.unit == GainUnit::BigBlinds { "BB" } else { "percent of the prizes" };
    let evs: Vec<_> =
        view.seats.iter().map(|seat| format!("{} {:+.2}", seat.position.abbreviation(), seat.ev)).collect();
    let next: Vec<_> = view.next.iter().map(|next| next.step.as_str()).collect();
    [
        paragraph(&view.game, 0),
        dim(paragraph(&format!("An average hand wins, in {unit}: {}.", evs.join(", ")), 0)) + "\n",
        if gains { sheet::with_gains(range) } else { sheet::with_grid(range) },
        dim(paragraph(
            &format!("To go on, add to --line: {}, or any other legal action.", next.join(", ")),
            0,
        )),
    ]
    .join("\n")
}

impl Args {
    pub(crate) fn run(self) -> Result<()> {
        let typed = self.game.form()?.read()?;
        let line = typed.line(&self.line)?;
        let mut solver = PreflopSolver::default();
        if let Some(folder) = self.cache.folder()? {
            solver = solver.with_cache(folder, self.cache.most_bytes());
        }
        let bar = progress_bar(0);
        let reached = solver.follow(
            &typed.game,
            &line,
            |PreflopProgress { iterations, expected_iterations, .. }| {
                bar.set_length(expected_iterations.into());
                bar.set_position(iterations.into());
                ControlFlow::Continue(())
            },
        )?;
        bar.finish_and_clear();

        let view = reached.view(&typed);
        let (Some(turn), Some(range)) = (&reached.decision, &view.sheet) else {
            bail!("the line leads to no decision. {}", view.story);
        };
        self.output.one(&Report::new(&reached, turn, &typed), || text(&view, range, self.gains))
    }
}
