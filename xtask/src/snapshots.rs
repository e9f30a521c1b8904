//! The insta snapshots: a few drills in full for review, and digests of many more.

use std::fmt::Write;

use anyhow::Result;
use drill_core::Cards;
use drill_gen::{
    Dealing, DifficultyLevel, Drill, DrillOptions, TrainingRequest, TrainingTopic, enabled_topics,
    generate_drill,
};
use drill_spots::{SEEDS_PER_SITUATION, needs_a_solve};

use crate::generated::{Files, names_in, sha256, sync};
use crate::{DEALINGS, in_workspace};

const FOLDER: &str = "xtask/snapshots";

/// The seeds that are written out at each difficulty, and how many are digested.
fn seeds(dealing: Dealing, topic: TrainingTopic) -> (&'static [u64], u64) {
    match dealing {
        Dealing::AnyHand if needs_a_solve(topic) => (&[0, 1], SEEDS_PER_SITUATION),
        Dealing::AnyHand => (&[0, u64::MAX], 3 * SEEDS_PER_SITUATION),
        _ => (&[0, 42, u64::MAX], 1000),
    }
}

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Change nothing, and fail if a snapshot is out of date
    #[arg(long)]
    check: bool,
}

impl Args {
    pub(crate) fn run(self) -> Result<()> {
        let in_insta_format = |(name, body)| {
            (
                format!("{name}.snap"),
                format!("---\nsource: xtask/src/snapshots.rs\nexpression: body\n---\n{body}"),
            )
        };
        let files = bodies()?.into_iter().map(in_insta_format).collect();
        let folder = in_workspace(FOLDER);
        sync(&folder, &files, &names_in(&folder), self.check)
    }
}

fn describe(Drill { scenario, facts, .. }: &Drill, text: &mut String) -> std::fmt::Result {
    let table = &scenario.table_setup;
    writeln!(
        text,
        "## {} {}: {} {}",
        facts.difficulty, facts.seed, scenario.scenario_id, scenario.branch_key
    )?;
    write!(
        text,
        "{} [{}] pot {} bet {};",
        Cards(&table.hero_hand),
        Cards(&table.board),
        table.pot_size,
        table.current_bet
    )?;
    for player in table.players.iter().filter(|player| player.is_active) {
        write!(text, " {}{:?} {}", if player.is_hero { "*" } else { "" }, player.position, player.stack)?;
    }
    writeln!(text, "\n{}", scenario.question)?;
    for (answer, option) in scenario.answers.iter().zip(&facts.options) {
        writeln!(text, "{} {} [{}] {}", answer.id, answer.text, option.grade, answer.explanation)?;
    }
    facts.notes.iter().try_for_each(|note| writeln!(text, "{note}"))
}

/// Each snapshot's text, by name.
fn bodies() -> Result<Files> {
    let mut bodies = Files::new();
    let mut digests = String::new();
    for dealing in DEALINGS {
        let options = DrillOptions::default().dealing(dealing);
        for topic in enabled_topics() {
            let name = format!("{dealing}-{}", topic.feature());
            let body = bodies.entry(name.clone()).or_default();
            let (written, digested) = seeds(dealing, topic);
            for difficulty in DifficultyLevel::ALL {
                let deal = |seed| {
                    generate_drill(TrainingRequest { topic, difficulty, rng_seed: Some(seed) }, &options)
                };
                for &seed in written {
                    describe(&deal(seed)?, body)?;
                }
                let many = (0..digested).map(deal).collect::<Result<Vec<_>, _>>()?;
                writeln!(digests, "{} {name} {difficulty}", &sha256(&serde_json::to_string(&many)?)[..16])?;
            }
        }
    }
    let body = bodies.entry("spots".to_owned()).or_default();
    for spot in crate::spots(0..3) {
        let spot = spot?;
        writeln!(
            body,
            "## {} {} {}\n{}\n{}",
            spot.street, spot.difficulty, spot.seed, spot.question, spot.summary
        )?;
        for option in &spot.options {
            writeln!(
                body,
                "- {} [{}] EV {:.1}. {}",
                option.text,
                option.grade,
                (10.0 * option.ev).round() / 10.0 + 0.0,
                option.explanation
            )?;
        }
        writeln!(body, "{}", spot.notes.join(" "))?;
    }
    bodies.insert("digests".to_owned(), digests);
    Ok(bodies)
}

#[test]
fn drills_match_their_snapshots() {
    let bodies = bodies().unwrap();
    assert_eq!(names_in(&in_workspace(FOLDER)).len(), bodies.len(), "a snapshot is missing or left over");
    insta::with_settings!({ snapshot_path => in_workspace(FOLDER), prepend_module_to_snapshot => false }, {
        for (name, body) in bodies {
            insta::assert_snapshot!(name, body);
        }
    });
}
