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
    assert_eq!((&verdicts[0]["grade"], &verdicts[0]["basis"]), (&"mistake".into(), &"chart".into()));
}

#[test]
fn a_bad_review_names_its_cause() {
    assert_refused(&format!("review {SAMPLES} --hero Nobody"), "Nobody is in none of these hands");
    assert_refused(&format!("review {SAMPLES} --hand 9"), "there is no hand 9");
    assert_refused(&format!("review {SAMPLES} --payouts 50,x"), "cannot read \"x\" as a prize");
}

#[test]
fn sites_hands_are_exported_as_phh() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("all.phhs");
    text(&format!("replay {SAMPLES} --phh --output {}", file.display()));
    assert_eq!(lines(&format!("replay {}", file.display())), lines(&format!("replay {SAMPLES}")));
}
