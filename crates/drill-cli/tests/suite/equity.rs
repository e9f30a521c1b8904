use crate::*;

/// The answers were enumerated with eval7.
#[test]
fn equities_equal_the_recorded_answers() {
    for line in include_str!("equity_cases.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let args = case["args"].as_array().unwrap().iter().map(|arg| arg.as_str().unwrap());
        let output = drill("").args(args).args(["--format", "json"]).output().unwrap();
        if case["expect"] == "error" {
            assert!(
                output.status.code() == Some(2) && output.stdout.is_empty() && !output.stderr.is_empty(),
                "{line}"
            );
            continue;
        }
        let got: Value = serde_json::from_str(&stdout(output)).unwrap();
        assert_eq!((&got["combos"], &got["exact"]), (&case["expect"]["combos"], &true.into()), "{line}");
        for (place, want) in case["expect"]["equity"].as_array().unwrap().iter().enumerate() {
            assert!((got["equity"][place].as_f64().unwrap() - want.as_f64().unwrap()).abs() < 1e-6, "{line}");
        }
    }
}

#[test]
fn an_estimate_says_that_it_is_one() {
    assert!(text("equity AA KK --samples 1000").contains("Not exact"));
    assert_refused("equity AA,banana,KK QQ", "\"banana\", item 2");
    assert_refused("equity AA", "2 to 6");
}
