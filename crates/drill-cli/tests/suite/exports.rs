//! What `drill gen` writes for a class.

use std::collections::{HashMap, HashSet};
use std::fs;

use crate::*;

const DRILLS: &str = "gen -t rv,squeeze-play -t T2 --seed 3 -n 12";

fn with_facts() -> Vec<Value> {
    lines(&format!("{DRILLS} --no-repeats --facts"))
}

fn best(drill: &Value) -> &Value {
    drill["scenario"]["answers"]
        .as_array()
        .unwrap()
        .iter()
        .find(|answer| answer["is_correct"] == true)
        .unwrap()
}

/// The questions and the key.
fn with_a_key(format: &str) -> [String; 2] {
    let folder = tempfile::tempdir().unwrap();
    let key = folder.path().join("key");
    let mut command = drill(&format!("{DRILLS} --no-repeats -f {format} --answer-key"));
    [stdout(command.arg(&key).output().unwrap()), fs::read_to_string(key).unwrap()]
}

#[test]
fn a_list_of_topics_gives_that_many_numbered_questions() {
    let topics: HashSet<_> =
        lines(DRILLS).iter().map(|it| it["topic"].as_str().unwrap().to_owned()).collect();
    assert_eq!(topics, ["RiverValueBet", "SqueezePlay", "PostflopContinuationBet"].map(String::from).into());
    let text = text(DRILLS);
    let numbers: Vec<u32> = text.lines().filter_map(|line| line.split_once(". ")?.0.parse().ok()).collect();
    assert_eq!(numbers, Vec::from_iter(1..=12));
}

#[test]
fn in_every_format_the_answers_are_in_the_key_alone() {
    let one_line = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
    let drills = with_facts();
    for format in ["text", "json", "jsonl", "worksheet", "csv"] {
        let [questions, key] = with_a_key(format).map(|text| one_line(&text));
        for drill in &drills {
            assert!(questions.contains(drill["scenario"]["question"].as_str().unwrap()), "{format}");
            let explanation = best(drill)["explanation"].as_str().unwrap();
            assert!(key.contains(explanation) && !questions.contains(explanation), "{format}");
            assert!(!questions.contains(drill["facts"]["ticket"].as_str().unwrap()), "{format}");
        }
    }
}

#[test]
fn a_key_has_the_code_of_its_own_worksheet_and_no_other() {
    let code = |page: &str| page.split("</title>").next().unwrap().rsplit(' ').next().unwrap().to_owned();
    let [sheet, key] = with_a_key("worksheet");
    assert_eq!(code(&sheet), code(&key));
    assert_ne!(code(&sheet), code(&text(&format!("{DRILLS} -d advanced -f worksheet"))));
}

#[test]
fn a_coach_is_told_of_questions_with_no_wrong_choice_and_of_chips_that_cannot_be_won() {
    let notes = |args| String::from_utf8(drill(args).output().unwrap().stderr).unwrap();
    assert!(
        notes("gen -t T4 --branch OvercardBrick:HighSPR -n 4 --seed 1 -f csv")
            .contains("in 4 of these questions")
    );
    assert_eq!(notes("gen -t T13 -n 4 --seed 1 -f csv"), "");
    assert!(text("gen -t T5 --dealing any-hand --seed 3 -f worksheet").contains("You can win <b>9.8 BB</b>"));
}

#[test]
fn hidden_json_keeps_its_other_fields_and_has_none_that_tells() {
    const TELLING: [&str; 12] = [
        "is_correct",
        "branch_key",
        "explanation",
        "grade",
        "reasons",
        "ticket",
        "seed",
        "ev",
        "frequency",
        "best_index",
        "strategy",
        "notes",
    ];
    for (args, kept) in [
        ("gen -t all --seed 1", "/answers/0/text"),
        ("gen -t all --seed 1 --dealing raw --facts", "/scenario/table_setup/pot_size"),
        ("gen -t T7 --seed 1 --dealing any-hand --facts", "/facts/pot"),
        ("spot -s flop --seed 1", "/options/2/text"),
    ] {
        for (hidden, whole) in lines(&format!("{args} --hide-answers")).iter().zip(lines(args)) {
            assert_eq!(hidden.pointer(kept).unwrap(), whole.pointer(kept).unwrap());
            let json = hidden.to_string();
            assert_eq!(TELLING.iter().find(|field| json.contains(&format!("\"{field}\":"))), None, "{args}");
        }
    }
    let hidden = text("gen -t rv --seed 1 --hide-answers -f jsonl");
    let drill =
        serde_json::from_str::<drill_gen::Drill>(&text("gen -t rv --seed 1 --facts -f jsonl")).unwrap();
    assert_eq!(serde_json::from_str::<drill_gen::Question>(&hidden).unwrap(), drill.question());
}

#[test]
fn a_csv_row_is_its_drill_and_only_its_number_reads_as_a_number() {
    let text = text(&format!("{DRILLS} -f csv"));
    let mut reader = csv::Reader::from_reader(text.as_bytes());
    let rows: Vec<HashMap<String, String>> = reader.deserialize().map(Result::unwrap).collect();
    assert!(rows.len() == 12 && text.is_ascii());
    for (row, drill) in rows.iter().zip(with_facts()) {
        assert_eq!(drill["scenario"]["question"], row["question"]);
        assert_eq!(best(&drill)["text"], row[&format!("choice_{}", row["best"].to_lowercase())]);
        for (heading, cell) in row.iter().filter(|(heading, cell)| *heading != "number" && !cell.is_empty()) {
            let is_text = cell.starts_with(char::is_alphanumeric) && cell.parse::<f64>().is_err();
            assert!(is_text, "{heading} is {cell}");
        }
    }
}

#[test]
fn an_anki_file_has_a_line_of_four_fields_for_each_drill() {
    let text = text(&format!("{DRILLS} -f anki"));
    let notes: Vec<_> = text.lines().skip_while(|line| line.starts_with('#')).collect();
    assert!(text.starts_with("#separator:tab\n") && notes.len() == 12);
    for (note, drill) in notes.iter().zip(with_facts()) {
        let [front, back, _, id] = note.split('\t').collect::<Vec<_>>()[..] else { panic!("{note}") };
        let explanation = best(&drill)["explanation"].as_str().unwrap();
        assert!(back.contains(explanation) && !front.contains(explanation));
        assert_eq!(drill["facts"]["ticket"], id);
    }
}

#[test]
fn the_ticket_under_an_answer_deals_it_again() {
    let dealt = text("gen -t RV -d advanced --seed 5 -b Medium:Check");
    let ticket = dealt.split_whitespace().last().unwrap();
    assert_eq!(text(&format!("gen --ticket {ticket}")), dealt);
    assert_refused(&format!("gen --ticket {}", ticket.replace(".5.", ".6.")), "mistyped");
    assert_refused(&format!("gen --ticket {ticket} --seed 1"), "cannot be used with");
}

#[test]
fn a_refused_export_leaves_old_files_as_they_were() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("sheet.html");
    fs::write(&path, "mine").unwrap();
    let path = path.display();
    assert_refused(&format!("gen -f worksheet -o {path} --answer-key {path}"), "for both");
    assert_refused(&format!("gen -f worksheet -o {path} --answer-key no/such/key"), "cannot write");
    assert_refused(&format!("gen -f anki -o {path} --hide-answers"), "on the back");
    assert_refused(&format!("gen -f csv -o {path} -n 10001"), "at most 10000");
    assert_refused(&format!("gen -f csv -o {path} -t sq -b Premium:Squeeze -n 9000"), "different questions");
    assert_refused("gen -t rv,sq -b Medium:Check", "one --topic");
    assert_eq!(fs::read_to_string(path.to_string()).unwrap(), "mine");
}
