//! The routes of the preflop explorer.

use axum::extract::State;
use axum::routing::{get, post};
use axum::{Json, Router};
use drill_preflop::{PreflopForm, PreflopPlace, PreflopPreset, PreflopProgress, PreflopView};
use serde::{Deserialize, Serialize};

use crate::reply::{Body, Query, Reply};
use crate::study::Ticket;
use crate::work::{App, Shared, while_awaited};

pub(crate) fn routes() -> Router<App> {
    Router::new()
        .route("/preflop", post(explore))
        .route("/preflop/presets", get(presets))
        .route("/preflop/progress", get(progress))
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct NamedGame {
    name: &'static str,
    title: &'static str,
    form: &'static PreflopForm,
}

async fn presets() -> Json<Vec<NamedGame>> {
    let named = |preset: &'static PreflopPreset| NamedGame {
        name: preset.name,
        title: preset.title,
        form: &preset.form,
    };
    Json(PreflopPreset::all().iter().map(named).collect())
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct PreflopRequest {
    place: PreflopPlace,
    /// Any text. `GET preflop/progress` answers for it while the solve runs.
    #[serde(default)]
    ticket: String,
}

async fn explore(trainer: Shared, Body(request): Body<PreflopRequest>) -> Reply<PreflopView> {
    while_awaited(trainer, move |trainer, stop| trainer.preflop(&request.place, &request.ticket, stop)).await
}

async fn progress(
    State(trainer): Shared,
    Query(Ticket { ticket }): Query<Ticket>,
) -> Json<Option<PreflopProgress>> {
    Json(trainer.preflop_progress(&ticket))
}
