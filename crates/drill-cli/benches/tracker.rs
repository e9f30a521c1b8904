//! Importing 10,000 and 100,000 hands, and each screen's requests with 1,000 reviewed hands and with 100,000.
//!
//! `STARS` names a PokerStars session. It is copied with new numbers, days and opponents, and its own reviews stand for
//! those of the copies.

use std::collections::HashMap;
use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use criterion::{Criterion, SamplingMode};
use drill_core::Street;
use drill_history::{History, read_site_hands};
use drill_review::{Comparison, Mark, MistakeKey, OwnHand, Reviewer, Verdict};
use drill_store::{Findings, Grounds, HandReview, MistakeDrill, ProfileName, Store};

#[path = "../tests/suite/server.rs"]
#[expect(dead_code, reason = "the other benchmarks use the rest")]
mod server;

/// The hands that share their opponents.
const HANDS_IN_A_MONTH: usize = 8000;
const SCREENS: [(&str, &[&str]); 5] = [
    ("list", &["hands", "hands/leaks", "hands/watched"]),
    ("results", &["hands", "results"]),
    ("statistics", &["hands", "tendencies"]),
    ("opponents", &["opponents"]),
    ("progress", &["progress", "mistakes", "activity?since=0"]),
];

fn write_copies(session: &[History], hands: usize, path: &Path) {
    let mut out = BufWriter::new(File::create(path).unwrap());
    for (place, history) in session.iter().cycle().take(hands).enumerate() {
        let mut copy = history.clone();
        let day = jiff::civil::date(2024, 1, 1) + jiff::Span::new().days((place / session.len()) as i64);
        copy.number = Some(place.to_string());
        copy.played_at = Some(format!("{day} 20:00:00"));
        copy.players.iter_mut().for_each(|name| *name += &(place / HANDS_IN_A_MONTH).to_string());
        write!(out, "{copy}").unwrap();
    }
}

fn import(file: &Path, data: &Path) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_drill"));
    assert!(
        command
            .arg("import")
            .arg(file)
            .arg("--data")
            .arg(data)
            .stdout(Stdio::null())
            .status()
            .unwrap()
            .success()
    );
}

/// Only the decisions before the flop are solved. The first verdict of a hand stands for each later one too.
fn verdicts(reviewer: &Reviewer, hand: &OwnHand) -> Vec<Verdict> {
    let decisions = hand.decisions();
    let first = decisions.first().map(|decision| reviewer.lesson(decision).unwrap().verdict);
    let like_it = |decision: &drill_review::Decision| {
        Some(Verdict { turn: decision.turn(), street: decision.table().board().street(), ..first.clone()? })
    };
    decisions.iter().filter_map(like_it).collect()
}

fn review(data: &Path, session: usize, known: &mut HashMap<usize, Vec<Verdict>>) {
    let reviewer = Reviewer::new(drill_eval::Charts::builtin().clone());
    let mut store = Store::open(data).unwrap();
    store.grounds = Grounds::of(None);
    let grounds = store.grounds;
    let mut review_of = |stored: drill_store::StoredHand| {
        let hand = stored.read().unwrap();
        let original = hand.number().parse::<usize>().unwrap() % session;
        let verdicts = known.entry(original).or_insert_with(|| verdicts(&reviewer, &hand));
        let drill = |verdict| {
            Some(MistakeDrill {
                key: MistakeKey::for_verdict(&hand, verdict)?,
                street: Street::Preflop,
                cost: 1.0,
            })
        };
        let findings = Findings {
            grounds,
            marks: verdicts.iter().filter_map(Mark::of).collect(),
            not_counted: 0,
            drills: verdicts.iter().filter_map(drill).collect(),
            comparisons: hand
                .decisions()
                .iter()
                .zip(&*verdicts)
                .flat_map(|(turn, it)| Comparison::all(turn, it))
                .collect(),
        };
        HandReview { hand: stored, findings }
    };
    loop {
        let hands = store.hands_to_review(&ProfileName::default(), HANDS_IN_A_MONTH as u32).unwrap();
        if hands.is_empty() {
            return;
        }
        store.save_reviews(&Vec::from_iter(hands.into_iter().map(&mut review_of))).unwrap();
    }
}

fn main() {
    let Some(path) = std::env::var_os("STARS") else { return };
    let text = drill_history::decode(&std::fs::read(path).unwrap());
    let session: Vec<_> =
        read_site_hands(text.lines()).flatten().filter(|history| history.hero.is_some()).collect();
    let folder = tempfile::tempdir().unwrap();
    let quick = Criterion::default().sample_size(10).warm_up_time(Duration::from_millis(300));
    let mut criterion = quick.measurement_time(Duration::from_secs(1)).configure_from_args();
    let mut known = HashMap::new();
    for hands in [1000, 10_000, 100_000] {
        let file = folder.path().join("copies.phhs");
        let data = folder.path().join(hands.to_string());
        write_copies(&session, hands, &file);
        let began = Instant::now();
        import(&file, &data);
        // An import is timed once, and printed as criterion prints the rest.
        println!("test {hands} hands/import ... bench: {} ns/iter", began.elapsed().as_nanos());
        if hands == 10_000 {
            continue;
        }
        let mut group = criterion.benchmark_group(format!("{hands} hands"));
        group.sampling_mode(SamplingMode::Flat);
        review(&data, session.len(), &mut known);
        let server = server::Server::start(&data);
        let client = server.client();
        for (screen, routes) in SCREENS {
            let open = || {
                routes
                    .iter()
                    .for_each(|route| assert_eq!(client.call(route, None).unwrap().0, 200, "{route}"))
            };
            open();
            group.bench_function(screen, |bencher| bencher.iter(open));
        }
    }
}
