//! Saves the JSON Schemas from which the types of the trainer's page and of the two packages are made.

use std::collections::BTreeMap;

use anyhow::Result;
use drill_bindings::schemas;
use serde_json::Value;

use crate::generated::{names_in, sync};
use crate::in_workspace;
use crate::reference::without_rust;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Change nothing, and fail where the saved schemas are out of date
    #[arg(long)]
    check: bool,
}

impl Args {
    fn save(&self, folder: &str, schemas: BTreeMap<String, Value>) -> Result<()> {
        let files = schemas.iter().map(|(name, schema)| (format!("{name}.json"), format!("{schema:#}\n")));
        let folder = in_workspace(folder);
        sync(&folder, &files.collect(), &names_in(&folder), self.check)
    }

    pub(crate) fn run(self) -> Result<()> {
        self.save("crates/drill-web/schema", serde_json::from_value(drill_web::api_schemas())?)?;
        let packages =
            [("javascript".to_owned(), schemas::javascript()), ("python".to_owned(), schemas::python())];
        self.save(
            "crates/drill-bindings/schema",
            packages.map(|(name, schema)| (name, without_rust(schema))).into(),
        )
    }
}
