//! Games that live in memory, each under an ID that cannot be guessed.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use axum::Json;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use drill_core::entropy_seed;
use drill_play::lock;
use drill_trainer::Error;
use serde::Serialize;

use crate::reply::{Refusal, Reply};
use crate::work::off_the_runtime;

/// For practice tables and for duels, each.
const MOST_TABLES: usize = 32;
/// When every place is taken, a table that has been left this long makes room.
const IDLE: Duration = Duration::from_secs(30 * 60);

struct Room<Game> {
    game: Arc<Mutex<Game>>,
    last_used: Instant,
}

pub(crate) struct Rooms<Game>(Arc<Mutex<HashMap<String, Room<Game>>>>);

impl<Game> Clone for Rooms<Game> {
    fn clone(&self) -> Self {
        Self(Arc::clone(&self.0))
    }
}

impl<Game> Default for Rooms<Game> {
    fn default() -> Self {
        Self(Arc::default())
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct Closed {
    /// False where there was no such table.
    closed: bool,
}

impl<Game: Send + 'static> Rooms<Game> {
    fn find(&self, id: &str) -> Result<Arc<Mutex<Game>>, Refusal> {
        let mut rooms = lock(&self.0);
        let room = rooms.get_mut(id).ok_or(Refusal::new(StatusCode::NOT_FOUND, "that table is closed"))?;
        room.last_used = Instant::now();
        Ok(Arc::clone(&room.game))
    }

    /// `work` runs under the lock of its own game, so any solve in it must be short.
    pub(crate) async fn with<T: Send + 'static>(
        &self,
        id: &str,
        work: impl FnOnce(&mut Game) -> Result<T, Error> + Send + 'static,
    ) -> Reply<T> {
        let game = self.find(id)?;
        off_the_runtime(move || work(&mut lock(&game))).await
    }

    /// Gives the new game's ID.
    pub(crate) fn add(&self, game: Game) -> Result<String, Refusal> {
        let mut rooms = lock(&self.0);
        if rooms.len() >= MOST_TABLES {
            let idle = rooms.iter().filter(|(_, room)| room.last_used.elapsed() > IDLE);
            let Some(oldest) = idle.min_by_key(|(_, room)| room.last_used).map(|(id, _)| id.clone()) else {
                let cause = format!("{MOST_TABLES} tables are open; leave one first");
                return Err(Refusal::new(StatusCode::TOO_MANY_REQUESTS, cause));
            };
            rooms.remove(&oldest);
        }
        let id = format!("{:016x}", entropy_seed());
        rooms.insert(id.clone(), Room { game: Arc::new(Mutex::new(game)), last_used: Instant::now() });
        Ok(id)
    }
}

pub(crate) async fn close<Game>(State(rooms): State<Rooms<Game>>, Path(id): Path<String>) -> Json<Closed> {
    Json(Closed { closed: lock(&rooms.0).remove(&id).is_some() })
}
