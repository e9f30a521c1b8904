use crate::*;

const SAMPLES: &str = "../../xtask/samples";

#[test]
fn a_review_leads_with_the_costliest_decision_and_is_the_same_from_its_cache() {
    let cache = tempfile::tempdir().unwrap();
    let command = format!("review {SAMPLES} --cache {}", cache.path().display());
    let report = text(&command);
    let place = |words| report.find(words).unwrap_or_else(|| panic!("{words}: {report}"));
    assert!(place("Hand 102") < place("Leaks") && place("Leaks") < place("All-in adjusted"));
    assert!(cache.path().read_dir().unwrap().count() > 0);
    assert_eq!(text(&command), report);
}

#[test]
fn one_hand_has_a_verdict_for_each_decision() {
    let verdicts = lines(&format!("review {SAMPLES} --no-cache --hand #101"));
    assert_eq!(verdicts.len(), 1);
    assert_eq!((&verdicts[0]["grade"], &verdicts[0]["basis"]), (&"mistake".into(), &"preflop".into()));
}

#[test]
fn a_bad_review_names_its_cause() {
    assert_refused(&format!("review {SAMPLES} --hero Nobody"), "Nobody is in none of these hands");
    assert_refused(&format!("review {SAMPLES} --hand 9"), "there is no hand 9");
    assert_refused(&format!("review {SAMPLES} --payouts 50,x"), "\"x\" is not a prize");
}

#[test]
fn a_file_gives_each_tournament_its_own_prizes() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("prizes.txt");
    let command = format!("review {SAMPLES}/winamax.txt --no-cache --prizes {}", file.display());
    let counts_prizes = |prizes: &str| {
        std::fs::write(&file, prizes).unwrap();
        lines(&command)[0]["notes"].to_string().contains("The EVs count prizes")
    };
    assert_eq!(["1: 50, 30, 20", "2: 50, 30, 20"].map(counts_prizes), [true, false]);
    std::fs::write(&file, "# Sunday\n50, 30, 20").unwrap();
    assert_refused(&command, "line 2: start it with the tournament's number");
}

#[test]
fn sites_hands_are_exported_as_phh() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("all.phhs");
    text(&format!("replay {SAMPLES} --phh --output {}", file.display()));
    assert_eq!(lines(&format!("replay {}", file.display())), lines(&format!("replay {SAMPLES}")));
}

#[test]
fn saved_charts_are_used_unless_they_are_turned_off() {
    let folder = tempfile::tempdir().unwrap();
    let (charts, data) = (folder.path().join("charts.txt"), folder.path().join("data"));
    let grade = |flags| {
        let command = format!("review {SAMPLES} --no-cache --hand 101 --data {} {flags}", data.display());
        lines(&command)[0]["grade"].clone()
    };
    assert!(grade("") == "mistake" && !data.exists());
    std::fs::write(&charts, "[open] BTN\nraise: AA").unwrap();
    text(&format!("chart --charts {} --save --data {}", charts.display(), data.display()));
    assert_eq!([grade(""), grade("--builtin-charts")], ["best", "mistake"]);
}

#[test]
fn a_read_counts_a_repeated_hand_once() {
    assert_eq!(lines(&format!("read {SAMPLES} {SAMPLES}")), lines(&format!("read {SAMPLES}")));
}

/// Stored verdicts are made again only when `Reviewer::REVISION` changes.
#[test]
fn the_revision_changes_with_the_verdicts() {
    let verdicts = lines(&format!("review {SAMPLES} --no-cache"));
    let figures = |it: &Value| format!("{} {} {} {}\n", it["hand"], it["basis"], it["grade"], it["ev_lost"]);
    let now = format!(
        "revision {}\n{}",
        drill_review::Reviewer::REVISION,
        verdicts.iter().map(figures).collect::<String>()
    );
    assert_eq!(now, include_str!("verdicts.txt"), "raise the revision, and record these verdicts under it");
}
