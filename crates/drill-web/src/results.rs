//! The routes for what a profile's hands say over months.

use axum::Router;
use axum::routing::{get, post};
use drill_review::Tendencies;
use drill_store::{HandFilter, OpponentFilter, Opponents, PlayerResults};
use drill_trainer::ProfileName;
use serde::Deserialize;

use crate::reply::{Body, Query, Reply};
use crate::work::{App, Shared, blocking};

pub(crate) fn routes() -> Router<App> {
    Router::new()
        .route("/results", get(results))
        .route("/results/delete-summary", post(delete_summary))
        .route("/tendencies", get(tendencies))
        .route("/opponents", get(opponents))
}

async fn results(trainer: Shared, Query(filter): Query<HandFilter>) -> Reply<PlayerResults> {
    blocking(trainer, move |trainer| trainer.results(&filter)).await
}

async fn tendencies(trainer: Shared, Query(filter): Query<HandFilter>) -> Reply<Tendencies> {
    blocking(trainer, move |trainer| trainer.tendencies(&filter)).await
}

async fn opponents(trainer: Shared, Query(filter): Query<OpponentFilter>) -> Reply<Opponents> {
    blocking(trainer, move |trainer| trainer.opponents(&filter)).await
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct WhichSummary {
    #[serde(default)]
    profile: ProfileName,
    site: String,
    number: String,
}

async fn delete_summary(trainer: Shared, Body(which): Body<WhichSummary>) -> Reply<()> {
    blocking(trainer, move |trainer| trainer.delete_summary(&which.profile, &which.site, &which.number)).await
}
