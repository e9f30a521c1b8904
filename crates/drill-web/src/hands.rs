//! The routes for a profile's own hands.

use std::io::BufWriter;

use axum::extract::Path;
use axum::response::Response;
use axum::routing::{get, post};
use axum::{Json, Router};
use drill_play::ReviewedDecision;
use drill_review::Leaks;
use drill_store::{HandFilter, HandId, HandList, ImportedHands};
use drill_trainer::{Error, ProfileName, Replay, WatchedFolder};
use serde::{Deserialize, Serialize};

use crate::drills::Whose;
use crate::reply::{Body, Query, Refusal, Reply, download};
use crate::stream::streamed;
use crate::upload::received;
use crate::work::{App, Shared, blocking, now, while_awaited};

pub(crate) fn routes() -> Router<App> {
    Router::new()
        .route("/hands", get(list))
        .route("/hands/leaks", get(leaks))
        .route("/hands/watched", get(watched))
        .route("/hands/import", post(import))
        .route("/hands/export", get(export))
        .route("/hands/delete", post(delete))
        .route("/hands/{id}", get(replay))
        .route("/hands/{id}/review", get(review))
        .route("/hands/{id}/prizes", post(set_prizes))
}

async fn list(trainer: Shared, Query(filter): Query<HandFilter>) -> Reply<HandList> {
    blocking(trainer, move |trainer| trainer.hands(&filter)).await
}

async fn leaks(trainer: Shared, Query(filter): Query<HandFilter>) -> Reply<Leaks> {
    blocking(trainer, move |trainer| trainer.hand_leaks(&filter)).await
}

async fn watched(trainer: Shared, Query(whose): Query<Whose>) -> Reply<Vec<WatchedFolder>> {
    blocking(trainer, move |trainer| Ok(trainer.watched_folders(&whose.profile))).await
}

/// The query of an import, whose body is the file.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct Upload {
    #[serde(default)]
    profile: ProfileName,
    /// It stands for the file in refusals.
    name: String,
    /// Whose hands they are, where the file does not say.
    hero: Option<String>,
    /// Refuses the file if the profile is gone, as it may be since an earlier file of the same batch.
    #[serde(default)]
    to_existing: bool,
}

async fn import(
    trainer: Shared,
    Query(upload): Query<Upload>,
    body: axum::body::Body,
) -> Reply<ImportedHands> {
    let Upload { profile, name, hero, to_existing } = upload;
    let whose = profile.clone();
    let Json(exists) = blocking(trainer.clone(), move |trainer| {
        Ok(trainer.check_profile(&trainer.current_name(&whose)?).is_ok())
    })
    .await?;
    let file = received(body).await?;
    blocking(trainer, move |trainer| {
        let imported =
            trainer.import_hands(&profile, exists || to_existing, &name, file, hero.as_deref(), now())?;
        trainer.load_hands(&profile).map(|()| imported)
    })
    .await
}

async fn export(trainer: Shared, Query(mut filter): Query<HandFilter>) -> Result<Response, Refusal> {
    let named = filter.profile.clone();
    filter.profile = blocking(trainer.clone(), move |trainer| trainer.current_name(&named)).await?.0;
    let name = format!("hands-{}.phhs", filter.profile);
    let body = streamed(move |out| trainer.export_hands(&filter, BufWriter::new(out))).await?;
    Ok(download(&name, "text/plain; charset=utf-8", body))
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct Deletion {
    filter: HandFilter,
    /// How many hands the caller means. With any other count, none is deleted.
    count: u32,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct Deleted {
    deleted: u32,
}

async fn delete(trainer: Shared, Body(Deletion { filter, count }): Body<Deletion>) -> Reply<Deleted> {
    blocking(trainer, move |trainer| {
        trainer.delete_hands(&filter, count).map(|()| Deleted { deleted: count })
    })
    .await
}

fn hand_id(text: &str) -> Result<HandId, Error> {
    text.parse().map_err(|_| drill_store::Error::UnknownHand.into())
}

async fn replay(trainer: Shared, Path(id): Path<String>) -> Reply<Replay> {
    blocking(trainer, move |trainer| trainer.replay(hand_id(&id)?)).await
}

async fn review(trainer: Shared, Path(id): Path<String>) -> Reply<Vec<ReviewedDecision>> {
    while_awaited(trainer, move |trainer, stop| trainer.review_hand(hand_id(&id)?, stop)).await
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct NewPrizes {
    #[serde(default)]
    profile: ProfileName,
    /// From first place down, such as `50, 30, 20`. With none, the prizes are unknown again.
    prizes: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct PrizesSet {
    /// How many hands they hold for.
    hands: u32,
}

async fn set_prizes(trainer: Shared, Path(id): Path<String>, Body(new): Body<NewPrizes>) -> Reply<PrizesSet> {
    blocking(trainer, move |trainer| {
        Ok(PrizesSet { hands: trainer.set_prizes(&new.profile, hand_id(&id)?, new.prizes.as_deref())? })
    })
    .await
}
