use crate::*;

fn reads(profile: &str, hands: u32, seeds: u64) -> Vec<Read> {
    (0..seeds).map(|seed| watch(profile, hands, seed).read().unwrap()).collect()
}

fn mean(values: impl Iterator<Item = f32>) -> f32 {
    let values: Vec<_> = values.collect();
    values.iter().sum::<f32>() / values.len() as f32
}

/// Whether each read of each archetype names the right family, and how sure it is.
fn outcomes(skill: &str, hands: u32, seeds: u64) -> Vec<(bool, f32)> {
    let of = |archetype: &Archetype| {
        let family = archetype.family();
        reads(&format!("{archetype}:{skill}"), hands, seeds)
            .into_iter()
            .map(move |read| (read.family == family, read.confidence))
    };
    Archetype::ALL.iter().flat_map(of).collect()
}

fn from_stats(counts: [(u32, u32); 4]) -> Read {
    let mut observed = Observed::default();
    let [vpip, pfr, fold_to_cbet, wtsd] = counts.map(|(count, chances)| Ratio { count, chances });
    let stats = &mut observed.stats;
    stats.vpip = vpip;
    stats.pfr = pfr;
    stats.fold_to_cbet = fold_to_cbet;
    stats.wtsd = wtsd;
    observed.read().unwrap()
}

#[test]
fn loose_aggressive_statistics_read_as_a_lag_and_loose_passive_as_a_fish() {
    assert_eq!(from_stats([(15, 40), (10, 40), (5, 11), (9, 15)]).archetype, Archetype::Lag);
    let station = from_stats([(13, 30), (2, 30), (1, 7), (9, 12)]);
    assert_eq!((station.archetype, station.family), (Archetype::CallingStation, Family::Fish));
}

#[test]
fn a_statistic_with_no_sample_carries_no_weight() {
    // Counted as 0% folds and 0% showdowns, these would pull the read towards other types.
    assert_eq!(from_stats([(24, 200), (20, 200), (0, 0), (0, 0)]).archetype, Archetype::Nit);
}

#[test]
fn confidence_keeps_to_its_caps() {
    assert!(watch("maniac", 5, 0).read().is_none() && watch("maniac", 9, 0).read().is_none());
    for (hands, cap) in [(10, 60.0), (19, 60.0), (20, 80.0), (39, 80.0)] {
        assert_eq!(reads("maniac", hands, 30).iter().map(|read| read.confidence).fold(0.0, f32::max), cap);
    }
    assert!(reads("maniac", 40, 30).iter().any(|read| read.confidence > 80.0));
}

#[test]
fn a_medium_tag_is_read_more_surely_as_hands_go_by() {
    let sure = |hands| {
        mean(
            reads("tag", hands, 100)
                .iter()
                .filter(|read| read.family == Family::Tag)
                .map(|read| read.confidence),
        )
    };
    println!("TAG: {:.0} at 15 hands, {:.0} at 50, {:.0} at 300", sure(15), sure(50), sure(300));
    assert!(sure(15) < sure(50) && sure(50) < sure(300));
    assert!(reads("tag", 50, 100).iter().any(|read| read.family == Family::Tag && read.confidence >= 85.0));
}

#[test]
fn a_novice_lag_is_most_often_named_within_twelve_hands() {
    let reads = reads("lag:novice", 12, 300);
    let count = |family| reads.iter().filter(|read| read.family == family).count();
    assert!(
        [Family::Nit, Family::Tag, Family::Maniac, Family::Fish]
            .iter()
            .all(|&other| count(other) < count(Family::Lag))
    );
    assert!(reads.iter().any(|read| read.family == Family::Lag && read.confidence == 60.0));
}

#[test]
fn an_ultra_tag_resists_a_sure_read() {
    assert!(mean(reads("tag:ultra", 40, 100).iter().map(|read| read.confidence)) <= 70.0);
}

#[test]
fn families_are_read_right_and_confidence_means_something() {
    let right =
        |outcomes: &mut dyn Iterator<Item = &(bool, f32)>| mean(outcomes.map(|&(right, _)| f32::from(right)));
    let long = outcomes("medium", 200, 50);
    let short = outcomes("medium", 40, 100);
    let [sure, unsure] = [true, false]
        .map(|sure| right(&mut short.iter().filter(|(_, confidence)| (*confidence >= 70.0) == sure)));
    let [novice, ultra] = ["novice", "ultra"]
        .map(|skill| mean(outcomes(skill, 40, 100).iter().map(|&(_, confidence)| confidence)));
    let long = right(&mut long.iter());
    let short = right(&mut short.iter());
    println!(
        "right: {long:.3} at 200, {short:.3} at 40; sure {sure:.3}, unsure {unsure:.3}; novice {novice:.0}, ultra {ultra:.0}"
    );
    assert!(long >= 0.88 && short >= 0.7 && sure > unsure + 0.1 && novice > ultra);
}

#[test]
fn walks_do_not_make_a_player_look_tight() {
    let mut observed = watch("calling-station", 40, 1);
    let family = observed.read().unwrap().family;
    let walk = history("AsKs", "p3 f, p1 f");
    for _ in 0..200 {
        observed.record(walk.hand.table(), 1, &[]);
    }
    assert!(observed.stats.vpip.percent() < Some(15.0));
    assert_eq!(observed.read().unwrap().family, family);
}
