//! The routes for studies.

use axum::extract::{DefaultBodyLimit, State};
use axum::routing::{get, post};
use axum::{Json, Router};
use drill_core::{StudySpot, short_seed};
use drill_play::{ReportRequest, ReportView, SolveProgress, StudyStart, StudyView};
use drill_trainer::{Error, ProfileName, StudyDrill};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::fields;
use crate::reply::{Body, MOST_LARGE_BODY_BYTES, Query, Reply};
use crate::work::{App, Shared, blocking, while_awaited};

pub(crate) fn routes() -> Router<App> {
    Router::new()
        .route("/study", post(study))
        .route("/study/start", post(start))
        .route("/study/drill", post(drill))
        .route("/study/report", post(report))
        .route("/study/report/drill", post(rule_drill))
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
    let seed = seed_of(request.seed)?;
    while_awaited(trainer, move |trainer, stop| trainer.study_drill(&request.profile, &spot, seed, stop))
        .await
}

fn seed_of(text: Option<String>) -> Result<u64, Error> {
    let seed = text.map_or(Ok(short_seed()), |seed| seed.parse());
    seed.map_err(|_| Error::Invalid("a seed is a whole number".to_owned()))
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct ReportReply {
    #[serde(flatten)]
    view: ReportView,
    /// The rows as a spreadsheet.
    csv: String,
}

async fn report(trainer: Shared, Body(request): Body<ReportRequest>) -> Reply<ReportReply> {
    let reply = |view: ReportView| ReportReply { csv: view.to_csv(), view };
    while_awaited(trainer, move |trainer, stop| trainer.report(&request, stop).map(reply)).await
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct RuleDrillRequest {
    report: ReportRequest,
    /// A place among the report's rules. With none, any.
    rule: Option<usize>,
    /// Whose progress an answer goes to.
    #[serde(default)]
    profile: ProfileName,
    /// Deals a hand again.
    seed: Option<String>,
}

async fn rule_drill(trainer: Shared, Body(request): Body<RuleDrillRequest>) -> Reply<StudyDrill> {
    let RuleDrillRequest { report, rule, profile, seed } = request;
    let seed = seed_of(seed)?;
    while_awaited(trainer, move |trainer, stop| trainer.rule_drill(&profile, &report, rule, seed, stop)).await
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
