//! The routes that export a profile, and restore one.

use std::io::Read;

use axum::response::Response;
use axum::routing::{get, post};
use axum::{Json, Router};
use drill_store::Imported;

use crate::drills::Whose;
use crate::reply::{Query, Refusal, Reply, download};
use crate::stream::streamed;
use crate::upload::received;
use crate::work::{App, Shared, blocking};

pub(crate) fn routes() -> Router<App> {
    Router::new().route("/export", get(export)).route("/import", post(import))
}

/// An export under a profile's old name would be empty, and could be taken for a backup.
async fn export(trainer: Shared, Query(whose): Query<Whose>) -> Result<Response, Refusal> {
    let Json(profile) =
        blocking(trainer.clone(), move |trainer| trainer.current_name(&whose.profile)).await?;
    let name = format!("progress-{profile}.json");
    let body = streamed(move |out| trainer.export(&profile, out)).await?;
    Ok(download(&name, "application/json", body))
}

/// The body is an export, which goes to the profile that it names.
async fn import(trainer: Shared, body: axum::body::Body) -> Reply<Imported> {
    let mut file = received(body).await?;
    blocking(trainer, move |trainer| {
        let mut bytes = Vec::new();
        file.read_to_end(&mut bytes).map_err(|error| drill_store::Error::Storage(error.to_string()))?;
        trainer.import(&drill_history::decode(&bytes), None)
    })
    .await
}
