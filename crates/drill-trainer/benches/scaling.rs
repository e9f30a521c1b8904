//! The next drill and the progress page, with 10,000 stored answers and with 100,000.

use criterion::Criterion;
use drill_trainer::{Practice, ProfileName, Subject, Trainer};

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    let folder = tempfile::tempdir().unwrap();
    let trainer = Trainer::open(folder.path()).unwrap();
    let profile = ProfileName::default();
    let subjects = Subject::all().into_iter().filter(|subject| subject.kind() == "topic").collect();
    // Textbook drills need no solve, so the record is quick to fill.
    let practice = Practice { subjects, dealing: Some(drill_core::Dealing::Sound), ..Practice::default() };
    let mut stored = 0;
    let mut now = 0;
    for wanted in [10_000, 100_000] {
        while stored < wanted {
            stored += 1;
            now += 600;
            trainer.answer(&trainer.next(&profile, &practice, now).unwrap().id, stored % 2, now).unwrap();
        }
        criterion.bench_function(&format!("next/{wanted}"), |bencher| {
            bencher.iter(|| trainer.next(&profile, &practice, 0).unwrap());
        });
        criterion.bench_function(&format!("progress/{wanted}"), |bencher| {
            bencher.iter(|| {
                (trainer.progress(&profile, now).unwrap(), trainer.mistakes(&profile, None).unwrap())
            });
        });
    }
}
