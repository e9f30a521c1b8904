//! The routes for practice tables, which live in memory.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::response::Response;
use axum::routing::{get, post};
use axum::{Json, Router};
use drill_bots::{Advice, Visibility};
use drill_core::entropy_seed;
use drill_table::Action;
use drill_trainer::{Error, Session, TableConfig, TableState};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::reply::{Body, Refusal, Reply, download};

const MOST_TABLES: usize = 32;
/// When every place is taken, a table that has been left this long makes room.
const IDLE: Duration = Duration::from_secs(30 * 60);

/// Each table by its ID, with when it was last used.
#[derive(Clone, Default)]
struct Tables(Arc<Mutex<HashMap<String, (Session, Instant)>>>);

impl Tables {
    fn all(&self) -> std::sync::MutexGuard<'_, HashMap<String, (Session, Instant)>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn with<T>(&self, id: &str, work: impl FnOnce(&mut Session) -> Result<T, Error>) -> Reply<T> {
        let mut tables = self.all();
        let (session, used) =
            tables.get_mut(id).ok_or(Refusal::new(StatusCode::NOT_FOUND, "that table is closed"))?;
        *used = Instant::now();
        Ok(Json(work(session)?))
    }
}

pub(crate) fn routes() -> Router {
    Router::new()
        .route("/tables", post(open))
        .route("/tables/{id}", get(state).delete(close))
        .route("/tables/{id}/play", post(play))
        .route("/tables/{id}/visibility", post(visibility))
        .route("/tables/{id}/advice", get(advice))
        .route("/tables/{id}/hands", get(hands))
        .with_state(Tables::default())
}

async fn open(State(tables): State<Tables>, Body(config): Body<TableConfig>) -> Reply<Value> {
    let (session, mut tables) = (Session::new(&config, entropy_seed())?, tables.all());
    if tables.len() >= MOST_TABLES {
        let oldest =
            tables.iter().min_by_key(|(_, (_, used))| *used).filter(|(_, (_, used))| used.elapsed() > IDLE);
        let full = || {
            Refusal::new(
                StatusCode::TOO_MANY_REQUESTS,
                format!("{MOST_TABLES} tables are open; leave one first"),
            )
        };
        let oldest = oldest.ok_or_else(full)?.0.clone();
        tables.remove(&oldest);
    }
    let (id, state) = (format!("{:016x}", entropy_seed()), session.state());
    tables.insert(id.clone(), (session, Instant::now()));
    Ok(Json(json!({ "id": id, "state": state })))
}

async fn state(State(tables): State<Tables>, Path(id): Path<String>) -> Reply<TableState> {
    tables.with(&id, |session| Ok(session.state()))
}

async fn close(State(tables): State<Tables>, Path(id): Path<String>) -> Json<Value> {
    Json(json!({ "closed": tables.all().remove(&id).is_some() }))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Play {
    turn: u32,
    action: Option<Action>,
}

async fn play(
    State(tables): State<Tables>,
    Path(id): Path<String>,
    Body(play): Body<Play>,
) -> Reply<TableState> {
    tables.with(&id, |session| session.play(play.turn, play.action).map(|()| session.state()))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Level {
    visibility: Visibility,
}

async fn visibility(
    State(tables): State<Tables>,
    Path(id): Path<String>,
    Body(level): Body<Level>,
) -> Reply<TableState> {
    tables.with(&id, |session| {
        session.set_visibility(level.visibility);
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
