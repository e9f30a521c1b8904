//! The page, embedded.

use axum::Router;
use axum::http::header::CONTENT_TYPE;
use axum::routing::get;

macro_rules! embedded {
    ($($name:literal),* $(,)?) => {
        [$(($name, include_str!(concat!("../assets/", $name)))),*]
    };
}

pub(crate) fn routes() -> Router {
    let files = embedded![
        "index.html",
        "icon.svg",
        "base.css",
        "felt.css",
        "views.css",
        "main.js",
        "address.js",
        "api.js",
        "backup.js",
        "dom.js",
        "errors.js",
        "input.js",
        "profile.js",
        "profile-picker.js",
        "profile.css",
        "drill-filters.js",
        "drill-link.js",
        "spot-filters.js",
        "drill.css",
        "felt.js",
        "solution.js",
        "drill.js",
        "editor.js",
        "play.js",
        "controls.js",
        "table.css",
        "table-config.js",
        "table-leave.js",
        "table-views.js",
        "progress.js",
        "progress-chart.js",
        "progress-mistakes.js",
        "progress-paintings.js",
        "progress.css",
        "colours.js",
        "hand-grid.js",
        "sheet.js",
        "ranges.js",
        "ranges.css",
        "ranges-charts.js",
        "ranges-own.js",
        "ranges-paint.js",
        "ranges-tournament.js",
        "situation-picker.js",
        "tournament-form.js",
        "confirm.js",
        "verdict.js",
        "hand-prizes.js",
        "hand-view.js",
        "hands.js",
        "hands.css",
        "hands-import.js",
        "hands-leaks.js",
        "hands-list.js",
        "paint-grid.js",
        "copy-link.js",
        "card-grid.js",
        "matchup-fields.js",
        "coach.js",
        "duel.js",
        "study.js",
        "study.css",
        "study-drill.js",
        "study-explore.js",
        "study-form.js",
        "study-link.js",
        "study-locks.js",
        "study-panels.js",
        "study-range.js",
        "study-solving.js",
        "study-strategy.js",
    ];
    files.into_iter().fold(Router::new(), |router, (name, text)| {
        let path = if name == "index.html" { "" } else { name };
        let kind = match name.rsplit('.').next() {
            Some("html") => "text/html; charset=utf-8",
            Some("css") => "text/css; charset=utf-8",
            Some("svg") => "image/svg+xml",
            _ => "text/javascript; charset=utf-8",
        };
        router.route(&format!("/{path}"), get(async move || ([(CONTENT_TYPE, kind)], text)))
    })
}
