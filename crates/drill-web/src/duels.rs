//! The routes for hands against the solver, which live in memory until they are over.

use axum::extract::{Path, State};
use axum::routing::{get, post};
use axum::{Json, Router};
use drill_core::entropy_seed;
use drill_play::{Duel, DuelState};
use drill_spots::SpotFilters;
use drill_trainer::ProfileName;
use serde::{Deserialize, Serialize};

use crate::reply::{Body, Reply};
use crate::rooms::{Rooms, close};
use crate::work::{App, Shared, blocking, now, while_awaited};

type Duels = Rooms<Duel>;

pub(crate) fn routes() -> Router<App> {
    Router::new()
        .route("/duels", post(open))
        .route("/duels/{id}", get(state).delete(close::<Duel>))
        .route("/duels/{id}/play", post(play))
        .route("/duels/{id}/advance", post(advance))
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct OpenedDuel {
    id: String,
    state: DuelState,
}

async fn open(
    trainer: Shared,
    State(duels): State<Duels>,
    Body(config): Body<SpotFilters>,
) -> Reply<OpenedDuel> {
    let Json(duel) = blocking(trainer, move |trainer| trainer.duel(config, entropy_seed())).await?;
    let state = duel.state();
    Ok(Json(OpenedDuel { id: duels.add(duel)?, state }))
}

async fn state(State(duels): State<Duels>, Path(id): Path<String>) -> Reply<DuelState> {
    duels.with(&id, move |duel| Ok(duel.state())).await
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct DuelMove {
    turn: u32,
    /// With none, the next hand is dealt.
    action: Option<drill_table::Action>,
}

async fn play(
    State(duels): State<Duels>,
    Path(id): Path<String>,
    Body(made): Body<DuelMove>,
) -> Reply<DuelState> {
    duels.with(&id, move |duel| Ok(duel.play(made.turn, made.action).map(|()| duel.state())?)).await
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct Advance {
    turn: u32,
    /// Whose hands a hand that this step ends is stored with. With none, it is not stored.
    profile: Option<ProfileName>,
}

/// The solve runs on a copy, which takes the duel's place unless that has moved on meanwhile.
async fn advance(
    trainer: Shared,
    State(duels): State<Duels>,
    Path(id): Path<String>,
    Body(Advance { turn, profile }): Body<Advance>,
) -> Reply<DuelState> {
    let is_current = move |duel: &Duel| {
        if duel.turn() == turn { Ok(()) } else { Err(drill_trainer::Error::from(drill_play::Error::Stale)) }
    };
    let Json(mut copy) = duels.with(&id, move |duel| is_current(duel).map(|()| duel.clone())).await?;
    let Json(advanced) = while_awaited(trainer, move |trainer, stop| {
        copy = trainer.consult(stop, |reviewer| copy.advanced(reviewer))?;
        if let Some((profile, hand)) = profile.zip(copy.finished_hand()) {
            trainer.keep_hand(&profile, &hand, now())?;
        }
        Ok(copy)
    })
    .await?;
    duels
        .with(&id, move |duel| {
            is_current(duel)?;
            *duel = advanced;
            Ok(duel.state())
        })
        .await
}
