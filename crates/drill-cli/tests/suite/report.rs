use crate::*;

const FOUR_BET: &str = "report --seat btn --vs utg --pot-type four-bet";

fn numbers(rows: &Value, field: &str) -> Vec<f64> {
    rows.as_array().unwrap().iter().map(|row| row[field].as_f64().unwrap()).collect()
}

#[test]
fn a_report_weighs_its_flops_and_prices_its_rules() {
    let report = lines(&format!("{FOUR_BET} --flops 8 --rules --sort ev")).remove(0);
    let [weights, evs] = ["weight", "ev"].map(|field| numbers(&report["rows"], field));
    let mean: f64 = weights.iter().zip(&evs).map(|(weight, ev)| weight * ev).sum();
    assert!((weights.iter().sum::<f64>() - 1.0).abs() < 1e-4);
    assert!((report["overall"]["ev"].as_f64().unwrap() - mean).abs() < 1e-3);
    assert!(evs.len() == 8 && evs.is_sorted_by(|one, next| one >= next));
    let costs = numbers(&report["rules"], "share_of_pot");
    assert!(
        !costs.is_empty()
            && costs.iter().all(|cost| (0.0..0.2).contains(cost))
            && costs.iter().any(|&cost| cost > 0.0)
    );
}

#[test]
fn a_report_on_rivers_covers_each_card() {
    let report = lines(&format!("{FOUR_BET} --board Ks9d6h2c --line check,check --cards")).remove(0);
    let names: Vec<_> =
        report["rows"].as_array().unwrap().iter().map(|row| row["name"].as_str().unwrap()).collect();
    assert!(names.len() == 48 && names.contains(&"Kd") && !names.contains(&"Ks"));
    assert!(report["rows"][0]["spot"]["line"].as_str().unwrap().ends_with(names[0]));
}

#[test]
fn a_bad_report_names_its_cause() {
    assert_refused("report --flops 3", "8 to 200 flops");
    assert_refused(&format!("{FOUR_BET} --line check,check"), "nobody is to act");
    assert_refused(&format!("{FOUR_BET} --line check,2d"), "deals no card");
    assert_refused(&format!("{FOUR_BET} --board Ks9d6h2c --cards"), "needs a line that ends");
}
