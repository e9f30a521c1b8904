//! The routes for practice tables, which live in memory.

use std::sync::LazyLock;

use axum::extract::{Path, State};
use axum::response::Response;
use axum::routing::{get, post};
use axum::{Json, Router};
use drill_bots::{Advice, RankedCharts, Visibility};
use drill_core::entropy_seed;
use drill_eval::Charts;
use drill_play::{Consultation, ReviewedDecision, Session, TableConfig, TableState};
use drill_review::{Exploit, Reviewer};
use drill_table::Action;
use drill_trainer::{Error, ProfileName};
use serde::{Deserialize, Serialize};

use crate::reply::{Body, Refusal, Reply, download};
use crate::rooms::{Rooms, close};
use crate::work::{App, Shared, blocking, now, off_the_runtime, while_awaited};

type Tables = Rooms<Session>;

static CHARTS: LazyLock<RankedCharts> = LazyLock::new(|| RankedCharts::new(Charts::builtin().clone()));

pub(crate) fn routes() -> Router<App> {
    Router::new()
        .route("/tables", post(open))
        .route("/tables/{id}", get(state).delete(close::<Session>))
        .route("/tables/{id}/play", post(play))
        .route("/tables/{id}/visibility", post(visibility))
        .route("/tables/{id}/advice", get(advice))
        .route("/tables/{id}/solver-advice", get(solver_advice))
        .route("/tables/{id}/exploit", get(exploit))
        .route("/tables/{id}/solver-reviews", get(solver_reviews))
        .route("/tables/{id}/hands", get(hands))
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct OpenedTable {
    id: String,
    state: TableState,
}

async fn open(State(tables): State<Tables>, Body(config): Body<TableConfig>) -> Reply<OpenedTable> {
    let Json(session) = off_the_runtime(move || Ok(Session::new(&config, entropy_seed(), &CHARTS)?)).await?;
    let state = session.state();
    Ok(Json(OpenedTable { id: tables.add(session)?, state }))
}

async fn state(State(tables): State<Tables>, Path(id): Path<String>) -> Reply<TableState> {
    tables.with(&id, move |session| Ok(session.state())).await
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct Play {
    turn: u32,
    action: Option<Action>,
    /// Whose hands a hand that this move ends is stored with. With none, it is not stored.
    profile: Option<ProfileName>,
}

async fn play(
    trainer: Shared,
    State(tables): State<Tables>,
    Path(id): Path<String>,
    Body(play): Body<Play>,
) -> Reply<TableState> {
    let Json((played, finished)) = tables
        .with(&id, move |session| {
            Ok((session.play(play.turn, play.action).map(|()| session.state()), session.finished_hand()))
        })
        .await?;
    // A move that is sent again, after its hand could not be saved, is stale but saves it.
    if let Some((profile, hand)) = play.profile.zip(finished) {
        _ = blocking(trainer, move |trainer| trainer.keep_hand(&profile, &hand, now())).await?;
    }
    Ok(Json(played?))
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct VisibilityRequest {
    visibility: Visibility,
}

async fn visibility(
    State(tables): State<Tables>,
    Path(id): Path<String>,
    Body(request): Body<VisibilityRequest>,
) -> Reply<TableState> {
    tables
        .with(&id, move |session| {
            session.set_visibility(request.visibility);
            Ok(session.state())
        })
        .await
}

async fn advice(State(tables): State<Tables>, Path(id): Path<String>) -> Reply<Advice> {
    tables
        .with(&id, move |session| session.advice().ok_or(Error::Invalid("it is not your turn".to_owned())))
        .await
}

/// The table is free again before the solve starts.
async fn consult<T: Send + 'static>(
    app: App,
    id: &str,
    ask: fn(&Consultation, &Reviewer) -> Result<T, drill_play::Error>,
) -> Reply<T> {
    let Json(table) = app.tables.with(id, move |session| Ok(session.consultation())).await?;
    while_awaited(State(app.trainer), move |trainer, stop| {
        trainer.consult(stop, |reviewer| ask(&table, reviewer))
    })
    .await
}

async fn solver_advice(State(app): State<App>, Path(id): Path<String>) -> Reply<ReviewedDecision> {
    consult(app, &id, Consultation::advice).await
}

async fn exploit(State(app): State<App>, Path(id): Path<String>) -> Reply<Option<Exploit>> {
    consult(app, &id, Consultation::exploit).await
}

async fn solver_reviews(State(app): State<App>, Path(id): Path<String>) -> Reply<Vec<ReviewedDecision>> {
    consult(app, &id, Consultation::reviews).await
}

async fn hands(State(tables): State<Tables>, Path(id): Path<String>) -> Result<Response, Refusal> {
    let Json(text) = tables.with(&id, move |session| Ok(session.histories().to_owned())).await?;
    Ok(download("hands.phhs", "text/plain; charset=utf-8", text.into_bytes()))
}
