//! The routes that solve push/fold.

use std::sync::Arc;

use axum::extract::State;
use axum::routing::{get, post};
use axum::{Json, Router};
use drill_core::{Position, RangeSheet};
use drill_preflop::{PushFold, TournamentForm, TournamentStage};
use drill_trainer::Error;
use serde::Serialize;
use tokio::sync::Semaphore;

use crate::reply::{Body, Reply};
use crate::work::off_the_runtime;

const MOST_SOLVES: usize = 2;
const SEATS: std::ops::RangeInclusive<usize> = 2..=9;

pub(crate) fn routes() -> Router {
    Router::new()
        .route("/tournaments", get(choices))
        .route("/push-fold", post(solve))
        .with_state(Arc::new(Semaphore::new(MOST_SOLVES)))
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct TournamentChoices {
    presets: Vec<Preset>,
    /// For each size of table, its seats in the order of acting.
    tables: Vec<&'static [Position]>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Preset {
    name: &'static str,
    title: &'static str,
    form: TournamentForm,
}

async fn choices() -> Json<TournamentChoices> {
    let preset =
        |stage: &TournamentStage| Preset { name: stage.name(), title: stage.title(), form: stage.example() };
    let presets = TournamentStage::ALL.iter().map(preset).collect();
    Json(TournamentChoices { presets, tables: SEATS.filter_map(Position::at_table).collect() })
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct SolvedTable {
    /// In the order of acting.
    seats: Vec<SolvedSeat>,
    notes: Vec<String>,
    /// Where the stacks are too deep for all-in or fold.
    warning: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct SolvedSeat {
    position: Position,
    big_blinds: f64,
    /// By ICM, in percent of the prizes left.
    equity: Option<f64>,
    /// The percentage of hands that jam first in.
    jams: Option<f64>,
    /// The jam, then each call, then each overcall.
    ranges: Vec<RangeSheet>,
}

impl From<PushFold> for SolvedTable {
    fn from(solved: PushFold) -> Self {
        let equities = solved.equities();
        let seat = |(seat, &position): (usize, &Position)| {
            let decisions = solved.equilibrium.decisions.iter().filter(|decision| decision.seat == seat);
            SolvedSeat {
                position,
                big_blinds: solved.stacks()[seat] / solved.setup.min_bet as f64,
                equity: equities.as_ref().map(|equities| equities[seat]),
                jams: solved.equilibrium.decision(seat, &[]).map(|jam| jam.percent),
                ranges: decisions.map(|decision| solved.sheet(decision)).collect(),
            }
        };
        let seats = solved.positions().iter().enumerate().map(seat).collect();
        Self { seats, notes: solved.notes(), warning: solved.depth_warning() }
    }
}

async fn solve(State(solves): State<Arc<Semaphore>>, Body(form): Body<TournamentForm>) -> Reply<SolvedTable> {
    // A request whose client has moved on is dropped, and so leaves the queue.
    let permit = solves.acquire_owned().await.map_err(|_| drill_play::Error::Busy)?;
    off_the_runtime(move || {
        let _held = permit;
        form.solve().map(SolvedTable::from).map_err(|error| Error::Invalid(error.to_string()))
    })
    .await
}
