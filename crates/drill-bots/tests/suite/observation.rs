use crate::*;

/// Count and chances of VPIP, PFR, fold to c-bet and WTSD.
fn counted(seat: usize, actions: &str) -> [(u32, u32); 4] {
    let mut observed = Observed::default();
    observed.record(history("AsKs", actions).hand.table(), seat, &[]);
    let Stats { vpip, pfr, fold_to_cbet, wtsd, .. } = observed.stats;
    [vpip, pfr, fold_to_cbet, wtsd].map(|ratio| (ratio.count, ratio.chances))
}

#[test]
fn limping_and_then_calling_is_one_vpip() {
    assert_eq!(
        counted(2, "p3 cc, p1 cbr 40, p2 f, p3 cc, d db 2c7d9h, p1 cbr 40, p3 f"),
        [(1, 1), (0, 1), (1, 1), (0, 1)]
    );
}

#[test]
fn checking_the_big_blind_is_no_vpip_and_a_bet_in_a_limped_pot_no_cbet() {
    assert_eq!(
        counted(1, "p3 f, p1 cc, p2 cc, d db 2c7d9h, p1 cbr 10, p2 f"),
        [(0, 1), (0, 1), (0, 0), (0, 1)]
    );
}

#[test]
fn a_preflop_all_in_is_a_showdown_and_no_chance_of_a_cbet() {
    assert_eq!(
        counted(1, "p3 f, p1 cbr 1000, p2 cc, d db 2c7d9h, d db 3s, d db 4s"),
        [(1, 1), (0, 1), (0, 0), (1, 1)]
    );
}

#[test]
fn a_lead_into_the_raiser_or_a_raised_cbet_is_not_faced_as_one() {
    assert_eq!(counted(1, "p3 cbr 30, p1 cc, p2 cc, d db 2c7d9h, p1 cbr 40, p2 f")[2], (0, 0));
    assert_eq!(
        counted(1, "p3 cbr 30, p1 cc, p2 cc, d db 2c7d9h, p1 cc, p2 cc, p3 cbr 40, p1 cbr 120, p2 f")[2],
        (0, 0)
    );
}

#[test]
fn small_bets_are_flagged() {
    let mut observed = Observed::default();
    let hand =
        history("AsKs", "p3 f, p1 cbr 50, p2 cc, d db 2c7d9h, p1 cbr 30, p2 cc, d db 3s, p1 cbr 48, p2 f");
    (0..25).for_each(|_| observed.record(hand.hand.table(), 0, &[]));
    assert_eq!(observed.patterns().hints, ["characteristically small bet sizes"]);
    for (profile, sizing) in
        [("old-man", Sizing::Small), ("tag", Sizing::Standard), ("maniac", Sizing::Polarised)]
    {
        assert!(
            (0..20).filter(|&seed| watch(profile, 1500, seed).patterns().sizing == Some(sizing)).count()
                >= 17,
            "{profile}"
        );
    }
}

#[test]
fn fast_calls_and_slow_folds_are_flagged_in_novices_and_hidden_in_ultras() {
    let mut observed = Observed::default();
    let hand = history("AsKs", "p3 f, p1 cc, p2 cbr 30, p1 cc, d db 2c7d9h, p1 cc, p2 cbr 30, p1 f");
    (0..15).for_each(|_| observed.record(hand.hand.table(), 0, &[0, 0, 0, 1500, 0, 0, 8500]));
    assert_eq!(observed.patterns().hints, ["fast on comfort, slow on discomfort"]);
    let flagged = |profile| {
        (0..20)
            .filter(|&seed| {
                watch(profile, 300, seed).patterns().timing == Some(TimingTell::FastCallsSlowFolds)
            })
            .count()
    };
    assert!(flagged("loose-fish:novice") >= 18 && flagged("loose-fish:ultra") == 0);
}

#[test]
fn showdowns_reveal_who_bluffs() {
    let bluffs = |profile| watch(profile, 6000, 0).patterns().bluffs.percent().unwrap();
    assert!(bluffs("maniac") > bluffs("calling-station") + 15.0);
}

#[test]
fn a_hidden_fact_is_absent_from_the_data() {
    let observed = watch("lag", 50, 0);
    let profile = "lag".parse().unwrap();
    let keys =
        [Visibility::Nothing, Visibility::Stats, Visibility::Reads, Visibility::Everything].map(|level| {
            let json = serde_json::to_value(Dossier::new(&observed, profile, level)).unwrap();
            json.as_object().unwrap().keys().cloned().collect::<Vec<_>>().join(" ")
        });
    assert_eq!(keys, ["", "stats", "patterns read stats", "patterns profile read stats"]);
}

#[test]
fn a_hand_that_stops_early_is_no_showdown_and_no_chance_of_one() {
    let stopped = "p3 cc, p1 cc, p2 cc, d db 2c7d9h, p1 cbr 10, p2 f";
    assert_eq!(counted(0, stopped)[3], (0, 0));
    assert_eq!(counted(1, stopped)[3], (0, 1));
}
