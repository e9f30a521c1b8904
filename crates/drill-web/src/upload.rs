//! A file that is sent as a request's body.

use std::fs::File;
use std::io;

use axum::body::{Body, HttpBody};
use axum::http::StatusCode;
use futures_util::StreamExt;
use tokio::io::{AsyncSeekExt, AsyncWriteExt};

use crate::reply::Refusal;

const GIGABYTE: u64 = 1_000_000_000;
/// About two million hands of a site's text.
const MOST_UPLOAD_BYTES: u64 = 2 * GIGABYTE;

fn check_size(bytes: u64) -> Result<(), Refusal> {
    if bytes <= MOST_UPLOAD_BYTES {
        return Ok(());
    }
    let cause = format!("the file is over the limit of {} GB", MOST_UPLOAD_BYTES / GIGABYTE);
    Err(Refusal::new(StatusCode::PAYLOAD_TOO_LARGE, cause))
}

fn unsaved(error: io::Error) -> Refusal {
    Refusal::new(StatusCode::INTERNAL_SERVER_ERROR, format!("the upload could not be saved: {error}"))
}

/// The body in a temporary file, since a zip is read from its end. The file has no name, so it leaves nothing behind.
pub(crate) async fn received(body: Body) -> Result<File, Refusal> {
    check_size(body.size_hint().lower())?;
    let mut file = tokio::fs::File::from_std(tempfile::tempfile().map_err(unsaved)?);
    let mut chunks = body.into_data_stream();
    let mut bytes = 0;
    while let Some(chunk) = chunks.next().await {
        let chunk = chunk.map_err(|_| Refusal::new(StatusCode::BAD_REQUEST, "the upload was cut off"))?;
        bytes += chunk.len() as u64;
        check_size(bytes)?;
        file.write_all(&chunk).await.map_err(unsaved)?;
    }
    file.flush().await.map_err(unsaved)?;
    file.rewind().await.map_err(unsaved)?;
    Ok(file.into_std().await)
}
