//! From a preflop line to a range.

use std::collections::HashSet;

use drill_core::ActionKind::{Call, Check, Fold, Raise};
use drill_core::Position::{self, BB, BTN};
use drill_core::{ActionKind, Dice};
use drill_eval::*;

/// The range of `hero` after actions such as `co raise, bb call`. Folds are left out.
fn range_after(players: usize, actions: &str, hero: &str) -> ChartRange {
    let mut line = PreflopLine::new(players);
    for (position, kind) in actions.split(", ").filter_map(|action| action.split_once(' ')) {
        let position: Position = position.parse().unwrap();
        line.push(position as usize, position, kind.parse().unwrap());
    }
    line.range(hero.parse::<Position>().unwrap() as usize, Charts::builtin())
}

fn percent(range: &Range) -> f64 {
    100.0 * range.total_weight() / Combo::COUNT as f64
}

fn weight(range: &Range, hand: &str) -> f32 {
    range.weight(hand.parse().unwrap())
}

#[test]
fn the_flop_librarys_ranges_are_the_charts_own() {
    let opens = Chart::open(BTN).unwrap().raises();
    let defence = Chart::of(PreflopSpot::FacingOpen, BB, BTN).unwrap();
    let calls = Chart::of(PreflopSpot::FacingThreeBet, BTN, BB).unwrap().calls();
    for (actions, hero, expected) in [
        ("btn raise, bb call", "btn", opens),
        ("btn raise, bb call", "bb", defence.calls()),
        ("btn raise, bb raise, btn call", "bb", defence.raises()),
        ("btn raise, bb raise, btn call", "btn", &opens.scaled(|hand| calls.weight(hand))),
    ] {
        let found = range_after(6, actions, hero);
        assert_eq!(&found.range, expected);
        assert!(found.stand_ins.is_empty());
    }
}

#[test]
fn ranges_have_plausible_widths() {
    // Players, the line, whose range, its bounds in percent of all hands, and whether every chart fits.
    let cases = [
        (6, "btn raise", "bb", 100.0..=100.0, true),
        (10, "utg raise", "utg", 8.0..=12.0, false),
        (9, "utg raise", "utg", 9.0..=12.0, true),
        (8, "utg raise", "utg", 11.0..=13.5, true),
        (7, "utg raise", "utg", 13.0..=16.0, true),
        (9, "lj raise", "lj", 16.0..=19.0, true),
        (3, "btn raise", "btn", 40.0..=45.0, true),
        (9, "utg raise, bb call", "bb", 15.0..=28.0, false),
        (2, "btn raise", "btn", 62.0..=85.0, true),
        (2, "btn call", "btn", 8.0..=25.0, true),
        (2, "btn raise, bb call", "bb", 42.0..=60.0, true),
        (2, "btn raise, bb raise", "bb", 15.0..=24.0, true),
        (2, "btn raise, bb raise, btn call", "btn", 20.0..=35.0, true),
        (2, "btn raise, bb raise, btn raise", "btn", 3.5..=8.0, true),
        (2, "btn raise, bb raise, btn raise, bb call", "bb", 5.0..=11.0, true),
        (2, "btn call, bb check", "bb", 60.0..=78.0, true),
        (2, "btn call, bb raise, btn call", "btn", 4.0..=15.0, true),
        (6, "utg call", "utg", 10.0..=25.0, false),
        (6, "utg call, btn call", "btn", 6.0..=15.0, true),
        (6, "utg call, btn raise", "btn", 14.0..=24.0, true),
        (6, "utg call, btn raise, utg call", "utg", 8.0..=18.0, false),
        (6, "utg call, btn raise, utg raise", "utg", 1.5..=4.0, false),
        (6, "utg call, btn raise, utg raise, btn call", "btn", 2.5..=6.0, true),
        (6, "utg call, sb call", "sb", 20.0..=45.0, true),
        (6, "utg call, bb check", "bb", 85.0..=93.0, true),
        (6, "sb call", "sb", 30.0..=55.0, false),
        (6, "sb call, bb check", "bb", 55.0..=75.0, true),
        (6, "sb call, bb raise", "bb", 25.0..=45.0, true),
        (6, "sb call, bb raise, sb call", "sb", 18.0..=35.0, false),
        (6, "utg raise, hj call", "hj", 4.0..=10.0, false),
        (6, "btn raise, sb call", "sb", 6.0..=14.0, false),
        (6, "co raise, btn raise, sb call", "sb", 2.0..=5.0, false),
        (6, "co raise, btn raise, sb raise", "sb", 2.0..=4.0, true),
        (6, "co raise, btn call, bb raise, co call", "co", 4.0..=9.0, true),
        (6, "co raise, btn call, bb raise, co fold, btn call", "btn", 2.0..=5.0, true),
        (6, "co raise, btn raise, co raise, btn call", "btn", 2.5..=6.0, true),
        (6, "btn raise, sb raise, btn raise, sb call", "sb", 2.5..=6.0, true),
        (6, "btn raise, sb raise, btn raise, sb raise", "sb", 2.0..=4.5, true),
    ];
    let faults = cases.into_iter().filter_map(|(players, actions, hero, bounds, fits)| {
        let ChartRange { range, stand_ins, .. } = range_after(players, actions, hero);
        let is_right = bounds.contains(&percent(&range)) && stand_ins.is_empty() == fits;
        (!is_right)
            .then(|| format!("{hero} of {players} after {actions}: {:.1}% {stand_ins:?}", percent(&range)))
    });
    assert_eq!(faults.collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn each_stand_in_is_named() {
    for (players, actions, hero, sentence) in [
        (
            9,
            "utg1 raise, bb call",
            "bb",
            "The six-handed chart for BB against UTG stands in for the big blind facing a raise from UTG+1 at a \
             table of 9.",
        ),
        (
            10,
            "utg raise",
            "utg",
            "The nine-handed chart for UTG stands in for UTG first into the pot at a table of 10.",
        ),
        (
            6,
            "utg raise, co call",
            "co",
            "The chart for the cutoff has no call here, so a typical range for such a call stands in.",
        ),
        (
            6,
            "utg call, btn raise, bb call",
            "bb",
            "A chart without limpers stands in for the big blind facing a raise from the button after a limp.",
        ),
        (
            6,
            "utg call, co call, btn raise, utg fold, co raise",
            "co",
            "The charts leave the cutoff very few hands for this line, so the range is widened.",
        ),
    ] {
        assert_eq!(range_after(players, actions, hero).stand_ins, [sentence]);
    }
}

/// A legal round of betting among deep stacks, and each seat's actions in it.
fn random_line(dice: &mut Dice) -> (PreflopLine, Vec<Vec<ActionKind>>) {
    let players = dice.between(2, 10) as usize;
    let positions = Position::at_table(players).unwrap();
    let is_straddled = players > 3 && dice.between(0, 5) == 0;
    let last_poster = if is_straddled { 0 } else { players - 1 };
    let choices: &[ActionKind] = dice.pick(&[
        &[Fold, Fold, Fold, Call, Raise][..],
        &[Fold, Call, Raise],
        &[Fold, Call, Call, Call, Raise],
    ]);

    let mut line = PreflopLine::new(players).straddled(is_straddled);
    let mut taken = vec![Vec::new(); players];
    let mut live = players;
    let mut to_act = players;
    let mut is_raised = false;
    for seat in (0..players).cycle().skip(last_poster + 1) {
        if live == 1 || to_act == 0 {
            break;
        }
        if taken[seat].last() == Some(&Fold) {
            continue;
        }
        let kind = match dice.pick(choices) {
            Fold | Call if seat == last_poster && !is_raised => Check,
            kind => kind,
        };
        line.push(seat, positions[seat], kind);
        taken[seat].push(kind);
        is_raised |= kind == Raise;
        live -= usize::from(kind == Fold);
        to_act = if kind == Raise { live - 1 } else { to_act - 1 };
    }
    (line, taken)
}

#[test]
fn every_legal_line_leaves_every_seat_a_sensible_range() {
    let sparse: Charts = "[open] any\ncall: 22\n[facing 3-bet] CO vs BTN\nraise: AA".parse().unwrap();
    let mut dice = Dice::new(17);
    let mut spots = HashSet::new();
    for number in 0..2500 {
        let (line, taken) = random_line(&mut dice);
        let charts = if number % 10 == 0 { &sparse } else { Charts::builtin() };
        for (seat, kinds) in taken.iter().enumerate() {
            let ChartRange { range, stand_ins, .. } = line.range(seat, charts);
            let classes: HashSet<_> = range.iter().map(|(hand, _)| hand.class()).collect();
            assert!(range.total_weight() >= 20.0 && classes.len() >= 5, "{seat} in {line:?}: {range}");
            assert!(range.iter().all(|(_, weight)| weight > 0.0 && weight <= 1.0));
            assert!(stand_ins.iter().all(|text| text.starts_with(char::is_uppercase) && text.ends_with('.')));
            spots.extend(line.decisions(seat).map(|(decision, _)| format!("{:?}", decision.spot)));

            let Some((last, kind @ (Call | Raise))) = line.decisions(seat).last() else { continue };
            let case = || format!("{seat} with {kinds:?} in {line:?}: {range}");
            assert_eq!(weight(&range, "7h2d"), 0.0, "{}", case());
            if last.raises >= 2 {
                assert!(percent(&range) < 35.0, "{}", case());
            }
            if last.raises >= 2 && kind == Raise {
                assert!(
                    ["AhAd", "KhKd", "QhQd", "JhJd"].iter().any(|hand| weight(&range, hand) > 0.0),
                    "{}",
                    case()
                );
            }
        }
    }
    assert_eq!(spots.len(), 14);
}
