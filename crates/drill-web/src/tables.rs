//! The routes for practice tables, which live in memory.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use axum::extract::{FromRef, Path, State};
use axum::http::StatusCode;
use axum::response::Response;
use axum::routing::{get, post};
use axum::{Json, Router};
use drill_bots::{Advice, Visibility};
use drill_core::entropy_seed;
use drill_table::Action;
use drill_trainer::{Error, ProfileName, Session, TableConfig, TableState, Trainer};
use serde::{Deserialize, Serialize};

use crate::reply::{Body, Refusal, Reply, download};
use crate::work::{Shared, blocking, now};

const MOST_TABLES: usize = 32;
/// When every place is taken, a table that has been left this long makes room.
const IDLE: Duration = Duration::from_secs(30 * 60);

struct OpenTable {
    session: Session,
    last_used: Instant,
}

/// Each table by its ID.
#[derive(Clone, Default)]
struct Tables(Arc<Mutex<HashMap<String, OpenTable>>>);

#[derive(Clone, FromRef)]
struct Room {
    tables: Tables,
    trainer: Arc<Trainer>,
}

impl Tables {
    fn all(&self) -> MutexGuard<'_, HashMap<String, OpenTable>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn with<T>(&self, id: &str, work: impl FnOnce(&mut Session) -> Result<T, Error>) -> Reply<T> {
        let mut tables = self.all();
        let table = tables.get_mut(id).ok_or(Refusal::new(StatusCode::NOT_FOUND, "that table is closed"))?;
        table.last_used = Instant::now();
        Ok(Json(work(&mut table.session)?))
    }

    /// Gives the new table's ID.
    fn add(&self, session: Session) -> Result<String, Refusal> {
        let mut tables = self.all();
        if tables.len() >= MOST_TABLES {
            let idle = tables.iter().filter(|(_, table)| table.last_used.elapsed() > IDLE);
            let Some(oldest) = idle.min_by_key(|(_, table)| table.last_used).map(|(id, _)| id.clone()) else {
                let cause = format!("{MOST_TABLES} tables are open; leave one first");
                return Err(Refusal::new(StatusCode::TOO_MANY_REQUESTS, cause));
            };
            tables.remove(&oldest);
        }
        let id = format!("{:016x}", entropy_seed());
        tables.insert(id.clone(), OpenTable { session, last_used: Instant::now() });
        Ok(id)
    }
}

pub(crate) fn routes(trainer: Arc<Trainer>) -> Router {
    Router::new()
        .route("/tables", post(open))
        .route("/tables/{id}", get(state).delete(close))
        .route("/tables/{id}/play", post(play))
        .route("/tables/{id}/visibility", post(visibility))
        .route("/tables/{id}/advice", get(advice))
        .route("/tables/{id}/hands", get(hands))
        .with_state(Room { tables: Tables::default(), trainer })
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct OpenedTable {
    id: String,
    state: TableState,
}

async fn open(State(tables): State<Tables>, Body(config): Body<TableConfig>) -> Reply<OpenedTable> {
    let session = Session::new(&config, entropy_seed())?;
    let state = session.state();
    Ok(Json(OpenedTable { id: tables.add(session)?, state }))
}

async fn state(State(tables): State<Tables>, Path(id): Path<String>) -> Reply<TableState> {
    tables.with(&id, |session| Ok(session.state()))
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct Closed {
    /// False where there was no such table.
    closed: bool,
}

async fn close(State(tables): State<Tables>, Path(id): Path<String>) -> Json<Closed> {
    Json(Closed { closed: tables.all().remove(&id).is_some() })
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
    let Json((played, finished)) = tables.with(&id, |session| {
        Ok((session.play(play.turn, play.action).map(|()| session.state()), session.finished_hand()))
    })?;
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
    tables.with(&id, |session| {
        session.set_visibility(request.visibility);
        Ok(session.state())
    })
}

async fn advice(State(tables): State<Tables>, Path(id): Path<String>) -> Reply<Advice> {
    tables.with(&id, |session| session.advice().ok_or(Error::Invalid("it is not your turn".to_owned())))
}

async fn hands(State(tables): State<Tables>, Path(id): Path<String>) -> Result<Response, Refusal> {
    let Json(text) = tables.with(&id, |session| Ok(session.histories().to_owned()))?;
    Ok(download("hands.phhs", "text/plain; charset=utf-8", text.into_bytes()))
}
