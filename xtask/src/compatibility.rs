//! Opens what each release wrote. The files under `xtask/released` are never edited or regenerated.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use drill_core::{DifficultyLevel, Street};
use drill_spots::{Library, SpotRequest};
use drill_store::HandFilter;
use drill_trainer::{Practice, ProfileName, Trainer};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

/// The releases that wrote this file. A release leaves out a file whose format it did not change.
fn releases_with(name: &str) -> Vec<PathBuf> {
    let folders =
        fs::read_dir(crate::in_workspace("xtask/released")).unwrap().map(|entry| entry.unwrap().path());
    let releases: Vec<_> = folders.filter(|release| release.join(name).exists()).collect();
    assert!(!releases.is_empty(), "no release has {name}");
    releases
}

fn folder_with_the_database(release: &Path) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    let database = fs::read(release.join("progress.sqlite3")).unwrap();
    fs::write(folder.path().join("progress.sqlite3"), database).unwrap();
    folder
}

fn json(path: PathBuf) -> Value {
    serde_json::from_slice(&fs::read(path).unwrap()).unwrap()
}

/// Whether all that was stored is still there. A later release may have added fields.
fn holds(now: &Value, stored: &Value) -> bool {
    match (now, stored) {
        (Value::Object(now), Value::Object(stored)) => {
            stored.iter().all(|(key, old)| now.get(key).is_some_and(|new| holds(new, old)))
        }
        (Value::Array(now), Value::Array(stored)) => {
            now.len() == stored.len() && now.iter().zip(stored).all(|(new, old)| holds(new, old))
        }
        _ => now == stored,
    }
}

fn assert_opens_whole<T: DeserializeOwned + Serialize>(name: &str) {
    let file = format!("{name}.json");
    for path in releases_with(&file).into_iter().map(|release| release.join(&file)) {
        let stored = json(path.clone());
        let opened: T =
            serde_json::from_value(stored.clone()).unwrap_or_else(|error| panic!("{path:?}: {error}"));
        assert!(
            holds(&serde_json::from_str(&serde_json::to_string(&opened).unwrap()).unwrap(), &stored),
            "{path:?}"
        );
    }
}

/// What the docs tell a program to store or to write.
#[test]
fn stored_json_opens_whole() {
    assert_opens_whole::<drill_gen::TrainingRequest>("request");
    assert_opens_whole::<drill_gen::Request>("strict-request");
    assert_opens_whole::<Vec<drill_gen::Drill>>("drills");
    assert_opens_whole::<drill_gen::Question>("question");
    assert_opens_whole::<drill_gen::Feedback>("feedback");
    assert_opens_whole::<drill_solver::Game>("game");
    assert_opens_whole::<crate::fixtures::Manifest>("manifest");
}

#[test]
fn a_stored_ticket_deals_its_question_again() {
    let drills = releases_with("drills.json").into_iter().flat_map(|release| {
        serde_json::from_value::<Vec<drill_gen::Drill>>(json(release.join("drills.json"))).unwrap()
    });
    let stored: Vec<_> = drills.filter(|drill| drill.facts.ticket.is_some()).collect();
    assert!(stored.iter().any(|drill| drill.facts.dealing == drill_gen::Dealing::AnyHand));
    for drill in stored {
        assert_eq!(drill.ticket().deal().unwrap().scenario.table_setup, drill.scenario.table_setup);
    }
}

#[test]
fn a_phrase_that_is_still_said_has_the_same_values() {
    let names = |template: &Value| -> BTreeSet<String> {
        let starts = template.as_str().unwrap().split('{').skip(1);
        starts.map(|start| start.split('}').next().unwrap().to_owned()).collect()
    };
    let now = json(crate::in_workspace("xtask/fixtures/phrases.json"));
    for release in releases_with("phrases.json") {
        let released = json(release.join("phrases.json"));
        for (key, template) in now.as_object().unwrap() {
            assert!(released.get(key).is_none_or(|old| names(old) == names(template)), "{key}");
        }
    }
}

#[test]
fn a_players_own_hands_and_charts_are_kept() {
    for release in releases_with("own-hands.phhs") {
        let folder = folder_with_the_database(&release);
        let trainer = Trainer::open(folder.path()).unwrap();
        let stored = |name| fs::read_to_string(release.join(name)).unwrap();
        let mut hands = Vec::new();
        trainer.export_hands(&HandFilter::default(), &mut hands).unwrap();
        assert_eq!(String::from_utf8(hands).unwrap(), stored("own-hands.phhs"));
        let counted = trainer.tendencies(&HandFilter::default()).unwrap();
        assert_eq!(counted.hands as usize, stored("own-hands.phhs").matches("variant = ").count());
        assert!(counted.statistics[0].overall.chances > 0);
        assert_eq!(trainer.own_charts().unwrap(), Some(stored("charts.txt")));
        trainer.chart_book().unwrap();
    }
}

/// The format's own number may have risen.
fn holds_the_export(export: &[u8], release: &Path) -> bool {
    let mut released = json(release.join("export.json"));
    released.as_object_mut().unwrap().remove("format_version");
    holds(&serde_json::from_slice(export).unwrap(), &released)
}

#[test]
fn a_database_opens_whole_and_takes_new_answers() {
    for release in releases_with("progress.sqlite3") {
        let folder = folder_with_the_database(&release);
        let trainer = Trainer::open(folder.path()).unwrap();
        let profile = ProfileName::default();
        let mut export = Vec::new();
        trainer.export(&profile, &mut export).unwrap();
        assert!(holds_the_export(&export, &release));
        let practice = Practice { street: Some(Street::Preflop), ..Practice::default() };
        trainer.answer(&trainer.next(&profile, &practice, 0).unwrap().id, 0, 0).unwrap();
        let before = json(release.join("progress.json"))["total"]["answers"].as_u64().unwrap();
        assert_eq!(u64::from(trainer.progress(&profile, 0).unwrap().total.answers), before + 1);
    }
}

#[test]
fn an_export_restores_whole_and_adds_nothing_to_its_own_database() {
    for release in releases_with("export.json") {
        let text = fs::read_to_string(release.join("export.json")).unwrap();
        let profile = ProfileName::default();
        for folder in [tempfile::tempdir().unwrap(), folder_with_the_database(&release)] {
            let trainer = Trainer::open(folder.path()).unwrap();
            trainer.import(&text, None).unwrap();
            let mut export = Vec::new();
            trainer.export(&profile, &mut export).unwrap();
            assert!(holds_the_export(&export, &release));

            let progress = serde_json::to_value(trainer.progress(&profile, 0).unwrap()).unwrap();
            // The one spot that release 0.1.0 stored counts towards the skill that its question shows.
            let stored = fs::read_to_string(release.join("progress.json")).unwrap();
            let stored = stored.replace(r#""solved""#, r#""raiser-out-of-position:facing-nothing""#);
            let mut stored: serde_json::Value = serde_json::from_str(&stored).unwrap();
            // A skill's title is wording, which may improve.
            for subject in stored["subjects"].as_array_mut().unwrap() {
                for key in subject["keys"].as_array_mut().unwrap() {
                    key.as_object_mut().unwrap().remove("skill");
                }
            }
            assert!(holds(&progress["total"], &stored["total"]));
            // An export holds no hands, and so no subject that has only their unanswered mistakes.
            for subject in
                stored["subjects"].as_array().unwrap().iter().filter(|it| it["score"]["answers"] != 0)
            {
                let mut subjects = progress["subjects"].as_array().unwrap().iter();
                let restored = subjects.find(|it| it["subject"] == subject["subject"]).unwrap();
                assert!(["keys", "difficulty"].iter().all(|part| holds(&restored[part], &subject[part])));
            }
        }
    }
}

#[test]
fn a_flop_library_and_hand_histories_open() {
    for release in releases_with("flops.bin") {
        let library = Library::from_bytes(&fs::read(release.join("flops.bin")).unwrap()).unwrap();
        crate::spot_dealer(&library)
            .deal(&SpotRequest::new(DifficultyLevel::Beginner).street(Street::Flop).seed(0))
            .unwrap();
    }
    for release in releases_with("hands.phhs") {
        let text = fs::read_to_string(release.join("hands.phhs")).unwrap();
        assert_eq!(
            drill_history::read_histories(&text)
                .map(|history| history.unwrap().to_string())
                .collect::<String>(),
            text
        );
    }
}
