//! Holds the crates to their layers.

use std::process::Command;

use serde_json::Value;

/// What each crate may import besides `drill-core` and `drill-eval`.
const ALLOWED: &[(&str, &[&str])] = &[
    ("drill-core", &[]),
    ("drill-eval", &[]),
    // Only with the `any-hand` feature.
    ("drill-topics", &["drill-preflop", "drill-spots", "drill-table"]),
    ("drill-gen", &["drill-topics"]),
    ("drill-solver", &[]),
    ("drill-analysis", &["drill-solver", "drill-table"]),
    ("drill-preflop", &["drill-table"]),
    ("drill-spots", &["drill-analysis", "drill-preflop", "drill-solver", "drill-table"]),
    ("drill-table", &[]),
    ("drill-bots", &["drill-table"]),
    ("drill-history", &["drill-table"]),
    (
        "drill-review",
        &[
            "drill-analysis",
            "drill-bots",
            "drill-history",
            "drill-preflop",
            "drill-solver",
            "drill-spots",
            "drill-table",
        ],
    ),
    (
        "drill-trainer",
        &[
            "drill-analysis",
            "drill-bots",
            "drill-gen",
            "drill-history",
            "drill-preflop",
            "drill-review",
            "drill-solver",
            "drill-spots",
            "drill-table",
        ],
    ),
    (
        "drill-bindings",
        &["drill-gen", "drill-history", "drill-preflop", "drill-review", "drill-solver", "drill-table"],
    ),
    ("drill-wasm", &["drill-bindings"]),
    ("drill-python", &["drill-bindings"]),
    ("drill-examples", &["drill-gen"]),
    (
        "drill-web",
        &["drill-bots", "drill-history", "drill-preflop", "drill-review", "drill-table", "drill-trainer"],
    ),
    (
        "drill-cli",
        &[
            "drill-web",
            "drill-trainer",
            "drill-review",
            "drill-history",
            "drill-bots",
            "drill-table",
            "drill-spots",
            "drill-solver",
            "drill-gen",
            "drill-preflop",
        ],
    ),
];

#[test]
fn imports_point_down() {
    let output =
        Command::new(env!("CARGO")).args(["metadata", "--no-deps", "--format-version=1"]).output().unwrap();
    let metadata: Value = serde_json::from_slice(&output.stdout).unwrap();
    for package in
        metadata["packages"].as_array().unwrap().iter().filter(|package| package["name"] != "xtask")
    {
        let name = package["name"].as_str().unwrap();
        let (_, allowed) =
            ALLOWED.iter().find(|(listed, _)| *listed == name).expect("each crate has a layer");
        // Tests and benchmarks may check a crate against any other.
        for dependency in package["dependencies"].as_array().unwrap().iter().filter(|it| it["kind"] != "dev")
        {
            let import = dependency["name"].as_str().unwrap();
            let is_base = import == "drill-core" || import == "drill-eval" && name != "drill-core";
            assert!(
                !import.starts_with("drill-") || is_base || allowed.contains(&import),
                "{name} imports {import}"
            );
        }
    }
}
