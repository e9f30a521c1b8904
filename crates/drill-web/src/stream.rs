//! A reply that is sent while it is written.

use std::io::{self, ErrorKind, Write};
use std::thread;

use axum::body::Body;
use axum::http::StatusCode;
use drill_trainer::Error;
use futures_util::stream::{self, StreamExt};
use tokio::sync::mpsc::{self, Sender};

use crate::reply::Refusal;

/// How far the writer may get ahead of the client.
const MOST_CHUNKS: usize = 4;

/// Each write is a chunk of the reply.
pub(crate) struct Chunks(Sender<Result<Vec<u8>, Error>>);

impl Write for Chunks {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.blocking_send(Ok(bytes.to_vec())).map_err(|_| ErrorKind::BrokenPipe)?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// A failure before the first write is a refusal. A later one breaks the connection, so that no client takes a
/// part for the whole. The writer has a thread of its own, so that a slow client keeps no other request waiting.
pub(crate) async fn streamed(
    write: impl FnOnce(&mut Chunks) -> Result<(), Error> + Send + 'static,
) -> Result<Body, Refusal> {
    let (sender, mut receiver) = mpsc::channel(MOST_CHUNKS);
    let writer = thread::Builder::new().spawn(move || {
        let mut chunks = Chunks(sender);
        if let Err(error) = write(&mut chunks) {
            _ = chunks.0.blocking_send(Err(error));
        }
    });
    writer.map_err(|_| Refusal::new(StatusCode::TOO_MANY_REQUESTS, "too many downloads are under way"))?;
    let first = receiver.recv().await.transpose()?;
    let rest = stream::poll_fn(move |context| receiver.poll_recv(context));
    Ok(Body::from_stream(stream::iter(first.map(Ok)).chain(rest)))
}
