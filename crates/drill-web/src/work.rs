//! Runs the trainer, which waits on the disk and the solver, off the threads that serve requests.

use std::sync::Arc;
use std::sync::atomic::Ordering;

use axum::Json;
use axum::extract::{FromRef, State};
use axum::http::StatusCode;
use drill_play::{Duel, Session, Stop};
use drill_trainer::{Error, Time, Trainer, unix_time};

use crate::reply::{Refusal, Reply};
use crate::rooms::Rooms;

/// What the routes share.
#[derive(Clone, FromRef)]
pub(crate) struct App {
    pub(crate) trainer: Arc<Trainer>,
    pub(crate) tables: Rooms<Session>,
    pub(crate) duels: Rooms<Duel>,
}

pub(crate) type Shared = State<Arc<Trainer>>;

pub(crate) fn now() -> Time {
    unix_time(std::time::SystemTime::now())
}

pub(crate) async fn off_the_runtime<T: Send + 'static>(
    work: impl FnOnce() -> Result<T, Error> + Send + 'static,
) -> Reply<T> {
    let outcome = tokio::task::spawn_blocking(work).await;
    Ok(Json(outcome.map_err(|_| Refusal::of(StatusCode::INTERNAL_SERVER_ERROR))??))
}

pub(crate) async fn blocking<T: Send + 'static>(
    State(trainer): Shared,
    work: impl FnOnce(&Trainer) -> Result<T, Error> + Send + 'static,
) -> Reply<T> {
    off_the_runtime(move || work(&trainer)).await
}

struct StopWhenDropped(Stop);

impl Drop for StopWhenDropped {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

/// For work that solves. A request whose client has gone is dropped, and that sets its [`Stop`].
pub(crate) async fn while_awaited<T: Send + 'static>(
    trainer: Shared,
    work: impl FnOnce(&Trainer, Stop) -> Result<T, Error> + Send + 'static,
) -> Reply<T> {
    let stop = Stop::default();
    let _guard = StopWhenDropped(Arc::clone(&stop));
    blocking(trainer, |trainer| work(trainer, stop)).await
}
