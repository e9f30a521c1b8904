//! The browser trainer: a page, and JSON routes over `drill-trainer`. Everything is in the binary.
//!
//! ```no_run
//! let trainer = drill_trainer::Trainer::open("progress".as_ref())?;
//! let listener = std::net::TcpListener::bind("127.0.0.1:7878")?;
//! drill_web::serve(listener, trainer, &[])?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod assets;
mod drills;
mod guard;
mod reply;
mod tables;

use std::io;
use std::net::TcpListener;
use std::sync::Arc;

use axum::extract::DefaultBodyLimit;
use axum::http::StatusCode;
use axum::{Router, middleware};
use drill_trainer::Trainer;

const MOST_BODY_BYTES: usize = 16 * 1024;

/// Serves the trainer until the process ends. There is no log-in, so whoever can reach it can use it.
///
/// A request must name the server by an IP address, `localhost` or one of `host_names`.
///
/// # Errors
/// When the listener or the runtime cannot be used.
pub fn serve(listener: TcpListener, trainer: Trainer, host_names: &[String]) -> io::Result<()> {
    let app = Router::new()
        .nest("/api", drills::routes(trainer).merge(tables::routes()))
        .merge(assets::routes())
        .fallback(async || reply::Refusal::new(StatusCode::NOT_FOUND, "there is no such route"))
        .layer(DefaultBodyLimit::max(MOST_BODY_BYTES))
        .layer(middleware::from_fn_with_state(Arc::from(host_names), guard::guard));
    listener.set_nonblocking(true)?;
    let runtime =
        tokio::runtime::Builder::new_multi_thread().max_blocking_threads(16).enable_all().build()?;
    runtime.block_on(async { axum::serve(tokio::net::TcpListener::from_std(listener)?, app).await })
}
