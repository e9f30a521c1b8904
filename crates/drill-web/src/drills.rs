//! The routes for drills and progress.

use axum::routing::{get, post};
use axum::{Json, Router};
use drill_core::Street;
use drill_store::Activity;
use drill_trainer::{Answer, Practice, ProfileName, Progress, Prompt, Subject};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::fields;
use crate::reply::{Body, Query, Reply};
use crate::work::{App, Shared, blocking, now};

pub(crate) fn routes() -> Router<App> {
    Router::new()
        .route("/health", get(async || Json(Health { version: env!("CARGO_PKG_VERSION") })))
        .route("/subjects", get(subjects))
        .route("/next", post(next))
        .route("/answer", post(answer))
        .route("/progress", get(progress))
        .route("/mistakes", get(mistakes))
        .route("/activity", get(activity))
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct Health {
    version: &'static str,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct SubjectEntry {
    subject: Subject,
    title: String,
    /// `topic`, `spot`, `chart`, `push-fold` or `mistake`.
    kind: &'static str,
    street: Street,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct WhichSubjects {
    /// Whether to list those of a profile's own mistakes too.
    #[serde(default)]
    with_own: bool,
}

async fn subjects(Query(which): Query<WhichSubjects>) -> Json<Vec<SubjectEntry>> {
    let own = Subject::own().into_iter().filter(|_| which.with_own);
    let entry = |subject: Subject| SubjectEntry {
        subject,
        title: subject.title().to_owned(),
        kind: subject.kind(),
        street: subject.street(),
    };
    Json(Subject::all().into_iter().chain(own).map(entry).collect())
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct NextRequest {
    #[serde(default)]
    profile: ProfileName,
    /// Read apart, since a flattened [`Practice`] would skip a misspelt field.
    #[serde(flatten)]
    #[cfg_attr(feature = "schema", schemars(with = "Practice"))]
    practice: Value,
}

async fn next(trainer: Shared, Body(request): Body<NextRequest>) -> Reply<Prompt> {
    let practice: Practice = fields::read(request.practice)?;
    blocking(trainer, move |trainer| trainer.next(&request.profile, &practice, now())).await
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct AnswerRequest {
    id: String,
    choice: usize,
}

async fn answer(trainer: Shared, Body(request): Body<AnswerRequest>) -> Reply<Answer> {
    blocking(trainer, move |trainer| trainer.answer(&request.id, request.choice, now())).await
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct Whose {
    #[serde(default)]
    pub(crate) profile: ProfileName,
    before: Option<i64>,
}

async fn progress(trainer: Shared, Query(whose): Query<Whose>) -> Reply<Progress> {
    blocking(trainer, move |trainer| trainer.progress(&whose.profile, now())).await
}

async fn mistakes(trainer: Shared, Query(whose): Query<Whose>) -> Reply<Vec<Answer>> {
    blocking(trainer, move |trainer| trainer.mistakes(&whose.profile, whose.before)).await
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct Since {
    #[serde(default)]
    pub(crate) profile: ProfileName,
    #[serde(default)]
    since: i64,
}

async fn activity(trainer: Shared, Query(query): Query<Since>) -> Reply<Vec<Activity>> {
    blocking(trainer, move |trainer| trainer.activity(&query.profile, query.since)).await
}
