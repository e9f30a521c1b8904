//! Saves the JSON Schemas of the routes, from which `npm run lint` makes the page's types.

use std::collections::BTreeMap;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::generated::{names_in, sync};
use crate::in_workspace;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Change nothing, and fail where the saved schemas are out of date
    #[arg(long)]
    check: bool,
}

impl Args {
    pub(crate) fn run(self) -> Result<()> {
        // As a dependency of xtask, the `schema` feature would be on in every build of the whole workspace.
        let output = Command::new(env!("CARGO"))
            .args(["run", "--quiet", "--package=drill-web", "--features=schema", "--example=api_schemas"])
            .current_dir(in_workspace("xtask"))
            .stderr(Stdio::inherit())
            .output()
            .context("cannot run cargo")?;
        ensure!(output.status.success(), "drill-web's api_schemas example failed");
        let schemas: BTreeMap<String, Value> = serde_json::from_slice(&output.stdout)?;
        let files = schemas.iter().map(|(name, schema)| (format!("{name}.json"), format!("{schema:#}\n")));
        let folder = in_workspace("crates/drill-web/schema");
        sync(&folder, &files.collect(), &names_in(&folder), self.check)
    }
}
