//! The routes for studies.

use axum::extract::{DefaultBodyLimit, State};
use axum::routing::{get, post};
use axum::{Json, Router};
use drill_core::{StudySpot, short_seed};
use drill_play::{SolveProgress, StudyStart, StudyView};
use drill_trainer::{Error, ProfileName, StudyDrill};
use serde::Deserialize;
use serde_json::Value;

use crate::fields;
use crate::reply::{Body, MOST_LARGE_BODY_BYTES, Query, Reply};
use crate::work::{App, Shared, blocking, while_awaited};

pub(crate) fn routes() -> Router<App> {
    Router::new()
        .route("/study", post(study))
        .route("/study/start", post(start))
        .route("/study/drill", post(drill))
        .layer(DefaultBodyLimit::max(MOST_LARGE_BODY_BYTES))
        .route("/study/progress", get(progress))
}

async fn start(trainer: Shared, Body(spot): Body<StudySpot>) -> Reply<StudyStart> {
    blocking(trainer, move |trainer| trainer.study_start(&spot)).await
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct StudyRequest {
    spot: StudySpot,
    /// Any text. `GET study/progress` answers for it while the solve runs.
    #[serde(default)]
    ticket: String,
}

async fn study(trainer: Shared, Body(request): Body<StudyRequest>) -> Reply<StudyView> {
    while_awaited(trainer, move |trainer, stop| trainer.study(&request.spot, &request.ticket, stop)).await
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct StudyDrillRequest {
    /// Whose progress an answer goes to.
    #[serde(default)]
    profile: ProfileName,
    /// Deals a hand again.
    seed: Option<String>,
    /// Read apart, since a flattened [`StudySpot`] would skip a misspelt field.
    #[serde(flatten)]
    #[cfg_attr(feature = "schema", schemars(with = "StudySpot"))]
    spot: Value,
}

async fn drill(trainer: Shared, Body(request): Body<StudyDrillRequest>) -> Reply<StudyDrill> {
    let spot: StudySpot = fields::read(request.spot)?;
    let seed = request.seed.map_or(Ok(short_seed()), |seed| seed.parse());
    let seed = seed.map_err(|_| Error::Invalid("a seed is a whole number".to_owned()))?;
    while_awaited(trainer, move |trainer, stop| trainer.study_drill(&request.profile, &spot, seed, stop))
        .await
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct Ticket {
    pub(crate) ticket: String,
}

async fn progress(
    State(trainer): Shared,
    Query(Ticket { ticket }): Query<Ticket>,
) -> Json<Option<SolveProgress>> {
    Json(trainer.study_progress(&ticket))
}
