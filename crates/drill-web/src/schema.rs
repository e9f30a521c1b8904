//! What each JSON route takes and gives, as JSON Schemas. The page's types are generated from them.

use drill_bots::Advice;
use drill_core::StudySpot;
use drill_play::{
    ChartSeats, DuelState, ReportRequest, ReviewedDecision, SolveProgress, StudyStart, StudyView,
    TableConfig, TableState,
};
use drill_preflop::{Difference, PreflopProgress, PreflopView, TournamentForm};
use drill_review::{Exploit, Leaks, Tendencies};
use drill_spots::SpotFilters;
use drill_store::{
    Activity, EarlierCharts, HandFilter, HandList, Imported, ImportedHands, OpponentFilter, Opponents,
    PaintedRange, PlayerResults,
};
use drill_trainer::{Answer, Progress, Prompt, Replay, StudyDrill, WatchedFolder};
use schemars::generate::SchemaSettings;
use schemars::{JsonSchema, SchemaGenerator};
use serde_json::{Map, Value, json};

use crate::drills::{AnswerRequest, Health, NextRequest, Since, SubjectEntry, WhichSubjects, Whose};
use crate::duels::{Advance, DuelMove, OpenedDuel};
use crate::hands::{Deleted, Deletion, NewPrizes, PrizesSet, Upload};
use crate::preflop::{NamedGame, PreflopRequest};
use crate::profiles::{Merge, Named, Rename};
use crate::ranges::{ChartReply, OwnCharts, Painting, SituationEntry, TableSize};
use crate::results::WhichSummary;
use crate::rooms::Closed;
use crate::study::{ReportReply, RuleDrillRequest, StudyDrillRequest, StudyRequest, Ticket};
use crate::tables::{OpenedTable, Play, VisibilityRequest};
use crate::tournaments::{SolvedTable, TournamentChoices};

/// One schema, with a property for each route.
struct ByRoute {
    generator: SchemaGenerator,
    routes: Map<String, Value>,
}

impl ByRoute {
    fn new(settings: SchemaSettings) -> Self {
        Self { generator: settings.into_generator(), routes: Map::new() }
    }

    fn add<T: JsonSchema>(&mut self, route: &str) {
        self.routes.insert(route.to_owned(), self.generator.subschema_for::<T>().into());
    }

    fn finish(mut self, title: &str) -> Value {
        json!({
            "$schema": self.generator.settings().meta_schema,
            "title": title,
            "type": "object",
            "required": self.routes.keys().collect::<Vec<_>>(),
            "properties": self.routes,
            "definitions": self.generator.take_definitions(true),
        })
    }
}

struct Routes {
    requests: ByRoute,
    replies: ByRoute,
}

impl Routes {
    fn add<Request: JsonSchema, Reply: JsonSchema>(&mut self, route: &str) {
        self.requests.add::<Request>(route);
        self.replies.add::<Reply>(route);
    }
}

/// The JSON Schemas `requests` and `replies`. Each has a property for every route, such as `POST next`.
/// The request of a `GET`, and of `POST hands/import`, is its query.
pub fn api_schemas() -> Value {
    let mut routes = Routes {
        requests: ByRoute::new(SchemaSettings::draft07().for_deserialize()),
        replies: ByRoute::new(SchemaSettings::draft07().for_serialize()),
    };
    routes.add::<(), Health>("GET health");
    routes.add::<WhichSubjects, Vec<SubjectEntry>>("GET subjects");
    routes.add::<NextRequest, Prompt>("POST next");
    routes.add::<AnswerRequest, Answer>("POST answer");
    routes.add::<Whose, Progress>("GET progress");
    routes.add::<Whose, Vec<Answer>>("GET mistakes");
    routes.add::<Since, Vec<Activity>>("GET activity");
    routes.add::<(), Vec<String>>("GET profiles");
    routes.add::<Named, Vec<String>>("POST profiles");
    routes.add::<Named, String>("GET profiles/current");
    routes.add::<(), Imported>("POST import");
    routes.add::<Rename, Vec<String>>("POST profiles/rename");
    routes.add::<Merge, Vec<String>>("POST profiles/merge");
    routes.add::<Named, Vec<String>>("POST profiles/delete");
    routes.add::<HandFilter, HandList>("GET hands");
    routes.add::<HandFilter, Leaks>("GET hands/leaks");
    routes.add::<Whose, Vec<WatchedFolder>>("GET hands/watched");
    routes.add::<HandFilter, PlayerResults>("GET results");
    routes.add::<WhichSummary, ()>("POST results/delete-summary");
    routes.add::<HandFilter, Tendencies>("GET tendencies");
    routes.add::<OpponentFilter, Opponents>("GET opponents");
    routes.add::<Upload, ImportedHands>("POST hands/import");
    routes.add::<Deletion, Deleted>("POST hands/delete");
    routes.add::<(), Replay>("GET hands/{id}");
    routes.add::<(), Vec<ReviewedDecision>>("GET hands/{id}/review");
    routes.add::<NewPrizes, PrizesSet>("POST hands/{id}/prizes");
    routes.add::<TableSize, Vec<SituationEntry>>("GET situations");
    routes.add::<ChartSeats, ChartReply>("GET chart");
    routes.add::<(), OwnCharts>("GET own-charts");
    routes.add::<OwnCharts, OwnCharts>("POST own-charts");
    routes.add::<Painting, Difference>("POST paint");
    routes.add::<Whose, Vec<PaintedRange>>("GET paintings");
    routes.add::<(), Vec<EarlierCharts>>("GET earlier-charts");
    routes.add::<(), TournamentChoices>("GET tournaments");
    routes.add::<TournamentForm, SolvedTable>("POST push-fold");
    routes.add::<(), Vec<NamedGame>>("GET preflop/presets");
    routes.add::<PreflopRequest, PreflopView>("POST preflop");
    routes.add::<Ticket, Option<PreflopProgress>>("GET preflop/progress");
    routes.add::<TableConfig, OpenedTable>("POST tables");
    routes.add::<(), TableState>("GET tables/{id}");
    routes.add::<(), Closed>("DELETE tables/{id}");
    routes.add::<Play, TableState>("POST tables/{id}/play");
    routes.add::<VisibilityRequest, TableState>("POST tables/{id}/visibility");
    routes.add::<(), Advice>("GET tables/{id}/advice");
    routes.add::<(), ReviewedDecision>("GET tables/{id}/solver-advice");
    routes.add::<(), Option<Exploit>>("GET tables/{id}/exploit");
    routes.add::<(), Vec<ReviewedDecision>>("GET tables/{id}/solver-reviews");
    routes.add::<StudySpot, StudyStart>("POST study/start");
    routes.add::<StudyRequest, StudyView>("POST study");
    routes.add::<Ticket, Option<SolveProgress>>("GET study/progress");
    routes.add::<StudyDrillRequest, StudyDrill>("POST study/drill");
    routes.add::<ReportRequest, ReportReply>("POST study/report");
    routes.add::<RuleDrillRequest, StudyDrill>("POST study/report/drill");
    routes.add::<SpotFilters, OpenedDuel>("POST duels");
    routes.add::<(), DuelState>("GET duels/{id}");
    routes.add::<(), Closed>("DELETE duels/{id}");
    routes.add::<DuelMove, DuelState>("POST duels/{id}/play");
    routes.add::<Advance, DuelState>("POST duels/{id}/advance");
    json!({ "requests": routes.requests.finish("Requests"), "replies": routes.replies.finish("Replies") })
}
