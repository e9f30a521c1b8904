//! The routes for profiles. Each that changes one replies with the names that there are afterwards.

use axum::Router;
use axum::routing::{get, post};
use drill_trainer::{Error, ProfileName, Trainer};
use serde::Deserialize;

use crate::reply::{Body, Query, Reply};
use crate::work::{App, Shared, blocking};

pub(crate) fn routes() -> Router<App> {
    Router::new()
        .route(
            "/profiles",
            get(async |trainer: Shared| blocking(trainer, Trainer::profiles).await).post(create),
        )
        .route("/profiles/current", get(current))
        .route("/profiles/rename", post(rename))
        .route("/profiles/merge", post(merge))
        .route("/profiles/delete", post(delete))
}

async fn change(
    trainer: Shared,
    work: impl FnOnce(&Trainer) -> Result<(), Error> + Send + 'static,
) -> Reply<Vec<String>> {
    blocking(trainer, |trainer| work(trainer).and_then(|()| trainer.profiles())).await
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct Named {
    name: ProfileName,
}

async fn current(trainer: Shared, Query(Named { name }): Query<Named>) -> Reply<ProfileName> {
    blocking(trainer, move |trainer| trainer.current_name(&name)).await
}

async fn create(trainer: Shared, Body(Named { name }): Body<Named>) -> Reply<Vec<String>> {
    change(trainer, move |trainer| trainer.create_profile(&name)).await
}

async fn delete(trainer: Shared, Body(Named { name }): Body<Named>) -> Reply<Vec<String>> {
    change(trainer, move |trainer| trainer.delete_profile(&name)).await
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct Rename {
    from: ProfileName,
    to: ProfileName,
}

async fn rename(trainer: Shared, Body(Rename { from, to }): Body<Rename>) -> Reply<Vec<String>> {
    change(trainer, move |trainer| trainer.rename_profile(&from, &to)).await
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct Merge {
    from: ProfileName,
    into: ProfileName,
}

async fn merge(trainer: Shared, Body(Merge { from, into }): Body<Merge>) -> Reply<Vec<String>> {
    change(trainer, move |trainer| trainer.merge_profiles(&from, &into)).await
}
