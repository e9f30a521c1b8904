//! Holds the crates to their layers, and to one version.

use std::process::Command;

use serde_json::Value;

/// What each crate may import besides `drill-core` and `drill-eval`.
const ALLOWED: &[(&str, &str)] = &[
    ("core", ""),
    ("eval", ""),
    ("topics", ""),
    ("table", ""),
    ("solver", ""),
    ("history", "table"),
    ("preflop", "table"),
    ("bots", "preflop table"),
    ("analysis", "preflop solver table"),
    ("spots", "analysis preflop solver table"),
    ("gen", "spots topics"),
    ("review", "analysis bots history preflop solver table"),
    ("play", "analysis bots history preflop review solver spots table"),
    ("store", "bots history play preflop review spots table"),
    ("trainer", "bots gen history play preflop review solver spots store table"),
    ("bindings", "gen history preflop review solver table"),
    ("wasm", "bindings"),
    ("python", "bindings"),
    ("examples", "gen"),
    ("web", "bots history play preflop review spots store table trainer"),
    ("cli", "bots gen history play preflop review solver spots store table trainer web"),
];

fn packages() -> Vec<Value> {
    let output =
        Command::new(env!("CARGO")).args(["metadata", "--no-deps", "--format-version=1"]).output().unwrap();
    let metadata: Value = serde_json::from_slice(&output.stdout).unwrap();
    metadata["packages"].as_array().unwrap().clone()
}

#[test]
fn imports_point_down() {
    for package in packages().iter().filter(|package| package["name"] != "xtask") {
        let name = package["name"].as_str().unwrap();
        let (_, allowed) = ALLOWED
            .iter()
            .find(|(listed, _)| name == format!("drill-{listed}"))
            .expect("each crate has a layer");
        // Tests and benchmarks may check a crate against any other.
        for dependency in package["dependencies"].as_array().unwrap().iter().filter(|it| it["kind"] != "dev")
        {
            let import = dependency["name"].as_str().unwrap();
            let is_base = import == "drill-core" || import == "drill-eval" && name != "drill-core";
            assert!(
                !import.starts_with("drill-")
                    || is_base
                    || allowed.split(' ').any(|it| import == format!("drill-{it}")),
                "{name} imports {import}"
            );
        }
    }
}

/// So a build with any one topic compiles wherever one with none does.
#[test]
fn no_topic_imports_another() {
    let mut checked = 0;
    for entry in walkdir::WalkDir::new(crate::in_workspace("crates/drill-topics/src/topics")) {
        let path = entry.unwrap().into_path();
        let Ok(text) = std::fs::read_to_string(&path) else { continue };
        let is_a_topics_root = path.parent().is_some_and(|folder| folder.ends_with("topics"));
        let sibling = if is_a_topics_root { "\nuse super::" } else { "super::super::" };
        assert!(!text.contains("crate::topics") && !text.contains(sibling), "{path:?}");
        checked += 1;
    }
    assert!(checked >= drill_core::TrainingTopic::ALL.len());
}

/// Our crates share items that may change in any release, so two releases must never be mixed.
#[test]
fn our_crates_depend_on_each_other_by_exact_version() {
    let packages = packages();
    let mut checked = 0;
    for package in &packages {
        for dependency in package["dependencies"].as_array().unwrap() {
            if let Some(ours) = packages.iter().find(|ours| ours["name"] == dependency["name"]) {
                let exact = format!("={}", ours["version"].as_str().unwrap());
                assert_eq!(dependency["req"], exact, "{} on {}", package["name"], ours["name"]);
                checked += 1;
            }
        }
    }
    assert!(checked > 0);
}
