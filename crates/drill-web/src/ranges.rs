//! The routes for preflop charts, and for painting a range.

use axum::extract::DefaultBodyLimit;
use axum::routing::{get, post};
use axum::{Json, Router};
use drill_core::{Position, RangeSheet};
use drill_play::ChartSeats;
use drill_preflop::{Difference, Situation};
use drill_store::PaintedRange;
use drill_trainer::{Error, ProfileName, Trainer};
use serde::{Deserialize, Serialize};

use crate::drills::Whose;
use crate::reply::{Body, MOST_LARGE_BODY_BYTES, Query, Reply};
use crate::work::{App, Shared, blocking, now};

pub(crate) fn routes() -> Router<App> {
    Router::new()
        .route("/own-charts", get(own_charts).post(save_charts))
        .route("/paint", post(paint))
        .layer(DefaultBodyLimit::max(MOST_LARGE_BODY_BYTES))
        .route(
            "/earlier-charts",
            get(async |trainer: Shared| blocking(trainer, Trainer::earlier_charts).await),
        )
        .route("/paintings", get(paintings))
        .route("/situations", get(situations))
        .route("/chart", get(chart))
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct TableSize {
    players: usize,
    /// Keeps to the situations that can come up with stacks of this many big blinds.
    stack: Option<u32>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct SituationEntry {
    spot: &'static str,
    /// The spot, for people.
    title: &'static str,
    seat: Position,
    versus: Option<Position>,
}

async fn situations(Query(TableSize { players, stack }): Query<TableSize>) -> Reply<Vec<SituationEntry>> {
    let entry = |situation: &Situation| SituationEntry {
        spot: situation.spot().name(),
        title: situation.spot().title(),
        seat: situation.hero(),
        versus: situation.opponent(),
    };
    let can_come_up =
        |situation: &&Situation| stack.is_none_or(|stack| situation.can_come_up_at(stack.into()));
    match Situation::at_table(players) {
        [] => Err(Error::Invalid("the charts serve tables of 2 to 9".to_owned()).into()),
        situations => Ok(Json(situations.iter().filter(can_come_up).map(entry).collect())),
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct ChartReply {
    /// The skill that drills it.
    key: Option<String>,
    sheet: RangeSheet,
}

async fn chart(trainer: Shared, Query(seats): Query<ChartSeats>) -> Reply<ChartReply> {
    blocking(trainer, move |trainer| {
        let book = seats.at_its_depth(&*trainer.chart_book()?)?;
        let situation = &book.seated(seats.situation()?).map_err(|cause| Error::Invalid(cause.0))?;
        Ok(ChartReply { key: book.key(situation).map(str::to_owned), sheet: book.sheet(situation) })
    })
    .await
}

/// With no text, the built-in charts are in use.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct OwnCharts {
    /// It must be given, so that an empty body removes nothing.
    #[serde(deserialize_with = "Option::deserialize")]
    text: Option<String>,
}

async fn own_charts(trainer: Shared) -> Reply<OwnCharts> {
    blocking(trainer, |trainer| Ok(OwnCharts { text: trainer.own_charts()? })).await
}

async fn save_charts(trainer: Shared, Body(charts): Body<OwnCharts>) -> Reply<OwnCharts> {
    blocking(trainer, |trainer| trainer.save_charts(charts.text.as_deref()).map(|()| charts)).await
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct Painting {
    sheet: RangeSheet,
    /// For each cell, the place of an action.
    painted: Vec<usize>,
    /// Whose progress it is stored with. With none, it is not stored.
    profile: Option<ProfileName>,
}

async fn paint(
    trainer: Shared,
    Body(Painting { sheet, painted, profile }): Body<Painting>,
) -> Reply<Difference> {
    blocking(trainer, move |trainer| trainer.check_painting(profile.as_ref(), &sheet, &painted, now())).await
}

async fn paintings(trainer: Shared, Query(whose): Query<Whose>) -> Reply<Vec<PaintedRange>> {
    blocking(trainer, move |trainer| trainer.paintings(&whose.profile)).await
}
