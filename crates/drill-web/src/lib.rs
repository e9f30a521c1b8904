//! The browser trainer: a page, and JSON routes over `drill-trainer`. Everything is in the binary.
//!
//! ```
//! use std::io::{Read, Write};
//! use std::net::{TcpListener, TcpStream};
//!
//! let folder = tempfile::tempdir()?;
//! let trainer = drill_trainer::Trainer::open(folder.path())?;
//! let listener = TcpListener::bind("127.0.0.1:0")?;
//! let mut client = TcpStream::connect(listener.local_addr()?)?;
//! let server = drill_web::Server::new(listener, &[])?;
//! assert!(!server.has_a_token() && server.link().starts_with("http://127.0.0.1:"));
//! std::thread::spawn(|| server.run(trainer.into()));
//!
//! client.write_all(b"GET / HTTP/1.0\r\nHost: localhost\r\n\r\n")?;
//! let mut page = String::new();
//! client.read_to_string(&mut page)?;
//! assert!(page.contains("Poker Drill"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod access;
mod assets;
mod backups;
mod connections;
mod drills;
mod duels;
mod fields;
mod guard;
mod hands;
mod preflop;
mod profiles;
mod ranges;
mod reply;
mod results;
mod rooms;
#[cfg(feature = "schema")]
mod schema;
mod stream;
mod study;
mod tables;
mod tournaments;
mod upload;
mod work;

use std::io;
use std::net::{SocketAddr, TcpListener};
use std::sync::Arc;

use access::Token;
use axum::extract::DefaultBodyLimit;
use axum::http::StatusCode;
use axum::{Router, middleware};
use drill_trainer::Trainer;
use guard::Admission;
use rooms::Rooms;
#[cfg(feature = "schema")]
pub use schema::api_schemas;
use work::App;

/// Requests that may wait on the disk or the solver at once.
const MOST_BLOCKING_THREADS: usize = 16;

/// A server that is about to run. Off loopback, each request needs the token in its [link](Server::link).
pub struct Server {
    listener: TcpListener,
    address: SocketAddr,
    admission: Admission,
}

impl Server {
    /// A request must name the server by an IP address, `localhost` or one of `host_names`.
    pub fn new(listener: TcpListener, host_names: &[String]) -> io::Result<Self> {
        let address = listener.local_addr()?;
        let admission = Admission { host_names: host_names.to_vec(), token: Token::for_address(address) };
        Ok(Self { listener, address, admission })
    }

    /// Whether other machines can reach it, so that each request needs the link's token.
    pub fn has_a_token(&self) -> bool {
        self.admission.token.is_some()
    }

    /// The address to open in a browser, with any token.
    pub fn link(&self) -> String {
        let query = self.admission.token.as_ref().map(Token::query).unwrap_or_default();
        format!("http://{}/{query}", self.address)
    }

    /// Serves the trainer until the process ends.
    pub fn run(self, trainer: Arc<Trainer>) -> io::Result<()> {
        let app = app(trainer, self.admission);
        self.listener.set_nonblocking(true)?;
        let runtime = tokio::runtime::Builder::new_multi_thread()
            .max_blocking_threads(MOST_BLOCKING_THREADS)
            .enable_all()
            .build()?;
        runtime.block_on(async {
            connections::serve(tokio::net::TcpListener::from_std(self.listener)?, app).await
        })
    }
}

fn app(trainer: Arc<Trainer>, admission: Admission) -> Router {
    let api = drills::routes()
        .merge(backups::routes())
        .merge(duels::routes())
        .merge(hands::routes())
        .merge(profiles::routes())
        .merge(ranges::routes())
        .merge(preflop::routes())
        .merge(results::routes())
        .merge(study::routes())
        .merge(tables::routes())
        .with_state(App { trainer, tables: Rooms::default(), duels: Rooms::default() })
        .merge(tournaments::routes());
    Router::new()
        .nest("/api", api)
        .merge(assets::routes())
        .fallback(async || StatusCode::NOT_FOUND)
        .layer(DefaultBodyLimit::max(reply::MOST_BODY_BYTES))
        .layer(middleware::map_response(reply::as_refusal))
        .layer(middleware::from_fn_with_state(Arc::new(admission), guard::guard))
}
