//! The page, embedded.

use std::ffi::OsStr;
use std::path::Path;

use axum::Router;
use axum::http::header::CONTENT_TYPE;
use axum::routing::get;
use include_dir::{Dir, DirEntry, include_dir};

static ASSETS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets");

pub(crate) fn routes() -> Router {
    ASSETS.entries().iter().fold(Router::new(), serve)
}

fn serve(router: Router, entry: &'static DirEntry) -> Router {
    match entry {
        DirEntry::Dir(folder) => folder.entries().iter().fold(router, serve),
        DirEntry::File(file) => {
            let name = file.path().to_string_lossy();
            let path = if name == "index.html" { "" } else { &name };
            let reply = ([(CONTENT_TYPE, content_type(file.path()))], file.contents());
            router.route(&format!("/{path}"), get(async move || reply))
        }
    }
}

fn content_type(path: &Path) -> &'static str {
    match path.extension().and_then(OsStr::to_str) {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "application/octet-stream",
    }
}
