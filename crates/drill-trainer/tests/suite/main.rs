//! The trainer, through its public API.

mod any_hand;
mod blind;
mod duels;
mod hands;
mod keeping;
mod learning;
mod locks;
mod practice;
mod preflop;
mod presentation;
mod profiles;
mod results;
mod review_links;
mod spots;
mod storage;
mod study;
mod tables;
mod transfer;
mod verdicts;
mod watching;

use std::sync::LazyLock;

use drill_bots::{Archetype, RankedCharts, SkillLevel, Visibility};
use drill_core::{Grade, StudySpot};
use drill_eval::Charts;
use drill_play::*;
use drill_store::{HandFilter, HandList, HandOrder, ImportedHands, RestoredCharts};
use drill_trainer::Error;
use drill_trainer::*;

static BOT_CHARTS: LazyLock<RankedCharts> = LazyLock::new(|| RankedCharts::new(Charts::builtin().clone()));

const HOUR: Time = 3600;
const DAY: Time = 24 * HOUR;

fn trainer() -> (Trainer, tempfile::TempDir) {
    let folder = tempfile::tempdir().unwrap();
    (Trainer::open(folder.path()).unwrap(), folder)
}

fn database(folder: &tempfile::TempDir) -> rusqlite::Connection {
    rusqlite::Connection::open(folder.path().join("progress.sqlite3")).unwrap()
}

/// A folder with a copy of the database that the first release wrote.
fn released() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    let file = concat!(env!("CARGO_MANIFEST_DIR"), "/../../xtask/released/0.1.0/progress.sqlite3");
    std::fs::write(folder.path().join("progress.sqlite3"), std::fs::read(file).unwrap()).unwrap();
    folder
}

fn name(text: &str) -> ProfileName {
    text.parse().unwrap()
}

fn practice(subject: &str) -> Practice {
    Practice { subjects: vec![subject.parse().unwrap()], ..Practice::default() }
}

fn sound(subject: &str) -> Practice {
    let mut practice = practice(subject);
    practice.dealing = Some(drill_gen::Dealing::Sound);
    practice
}

/// Answers the next drill with an option of this grade, which a second profile looks up first.
fn answer(trainer: &Trainer, practice: &Practice, grade: Grade, now: Time) -> Answer {
    let prompt = trainer.next(&ProfileName::default(), practice, now).unwrap();
    let again = Practice {
        subjects: vec![prompt.question.subject.parse().unwrap()],
        difficulty: Some(prompt.question.difficulty),
        seed: Some(prompt.question.seed),
        dealing: prompt.question.dealing,
        spot: prompt.question.spot.unwrap_or_default(),
        ..Practice::default()
    };
    let peek =
        trainer.answer(&trainer.next(&"peek".parse().unwrap(), &again, now).unwrap().id, 0, now).unwrap();
    assert_eq!(peek.question, prompt.question);
    trainer
        .answer(
            &prompt.id,
            peek.solution.options.iter().position(|option| option.grade == grade).unwrap(),
            now,
        )
        .unwrap()
}

/// A table of these bots, with everyone at 100 BB and reads shown.
fn table_of(bots: impl IntoIterator<Item = (Option<Archetype>, SkillLevel)>) -> TableConfig {
    let seat = |((archetype, skill), number)| SeatConfig {
        name: format!("Seat {number}"),
        archetype,
        skill,
        stack: 100,
    };
    TableConfig {
        bots: bots.into_iter().zip(2..).map(seat).collect(),
        stack: 100,
        visibility: Visibility::Reads,
    }
}
