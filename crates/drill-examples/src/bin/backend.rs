//! A back end that keeps the answers to itself: `cargo run --bin backend`, with a port after it if 3000 is taken.
//!
//! ```sh
//! curl 127.0.0.1:3000/questions --json '{"street": "river"}'     # {"id": 1, "question": {...}}
//! curl 127.0.0.1:3000/questions/1/reply --json '{"choice": "A"}' # {"grade": "best", ...}
//! ```

use std::collections::BTreeMap;
use std::net::Ipv4Addr;
use std::sync::Arc;

use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::routing::post;
use axum::{Json, Router};
use drill_gen::{Feedback, Question, Request, Ticket};
use serde::{Deserialize, Serialize};
use tokio::net::TcpListener;
use tokio::sync::Mutex;

const DEFAULT_PORT: u16 = 3000;
/// Past this many, the oldest unanswered question is forgotten.
const MOST_OPEN_QUESTIONS: usize = 100_000;

/// The questions that await a reply. A real app would keep each ticket in its database, as a string.
#[derive(Default)]
struct Open {
    last_id: u64,
    tickets: BTreeMap<u64, Ticket>,
}

type Shared = State<Arc<Mutex<Open>>>;
type Refusal = (StatusCode, String);

#[derive(Serialize)]
struct Asked {
    id: u64,
    question: Question,
}

#[derive(Deserialize)]
struct Reply {
    choice: String,
}

fn refused(error: drill_gen::Error) -> Refusal {
    (StatusCode::UNPROCESSABLE_ENTITY, error.to_string())
}

/// The client chooses the request here, seed and branch included. For a test, choose it on the server.
async fn ask(State(open): Shared, Json(request): Json<Request>) -> Result<Json<Asked>, Refusal> {
    let drill = request.deal().map_err(refused)?;
    let mut open = open.lock().await;
    open.last_id += 1;
    let id = open.last_id;
    open.tickets.insert(id, drill.ticket());
    if open.tickets.len() > MOST_OPEN_QUESTIONS {
        open.tickets.pop_first();
    }
    Ok(Json(Asked { id, question: drill.question() }))
}

/// Each question is graded once, since its feedback holds the answer.
async fn grade(
    State(open): Shared,
    Path(id): Path<u64>,
    Json(reply): Json<Reply>,
) -> Result<Json<Feedback>, Refusal> {
    let mut open = open.lock().await;
    let ticket = open.tickets.get(&id).ok_or((StatusCode::NOT_FOUND, format!("no question {id} is open")))?;
    let feedback = ticket.deal().and_then(|drill| drill.grade(&reply.choice)).map_err(refused)?;
    open.tickets.remove(&id);
    Ok(Json(feedback))
}

#[tokio::main]
async fn main() -> Result<(), Box<dyn std::error::Error>> {
    let port = std::env::args().nth(1).map_or(Ok(DEFAULT_PORT), |port| port.parse())?;
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).await?;
    println!("Listening on http://{}", listener.local_addr()?);
    let routes = Router::new().route("/questions", post(ask)).route("/questions/{id}/reply", post(grade));
    Ok(axum::serve(listener, routes.with_state(Arc::default())).await?)
}
