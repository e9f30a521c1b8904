use crate::*;

fn compare(raises: &str) -> Difference {
    let book = ChartBook::new("[open] CO\nraise: QQ+, AKs, JJ:0.5".parse().unwrap());
    let sheet = book.sheet(Situation::find(6, PreflopSpot::Open, Position::CO, None).unwrap());
    compare_painting(&sheet, &painting_of(&[Range::default(), raises.parse().unwrap()])).unwrap()
}

#[test]
fn a_mixed_hand_is_right_either_way() {
    for raises in ["QQ+, AKs", "JJ+, AKs"] {
        assert_eq!((compare(raises).score, compare(raises).misses.len()), (1.0, 0));
    }
}

#[test]
fn the_score_counts_the_combos_that_either_range_plays() {
    // Of QQ+, JJ, AKs and AKo, which are 40 combos, AKs and AKo are wrong.
    let difference = compare("JJ+, AKo");
    assert_eq!(difference.score, 1.0 - 16.0 / 40.0);
    assert_eq!(difference.misses.iter().map(|miss| miss.range.as_str()).collect::<Vec<_>>(), ["AKs", "AKo"]);
    assert_eq!(difference.corrections[class("AKs").index()], Some(2));
}

#[test]
fn a_mixed_hand_that_is_left_out_earns_nothing() {
    assert_eq!(compare("72o").score, 0.0);
}

#[test]
fn a_painting_that_does_not_fit_is_refused() {
    let mut sheet = built_in().sheet(&Situation::at_table(2)[0]);
    assert!(compare_painting(&sheet, &[0; 168]).is_err() && compare_painting(&sheet, &[3; 169]).is_err());
    sheet.cells[5].mix.pop();
    assert!(compare_painting(&sheet, &[0; 169]).is_err());
}
