//! Reviews stored hands in the background, the latest day first, and its biggest pots first.
//!
//! What is left to do is in the database, so the work goes on after a restart. No solve runs under a lock.

use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::Ordering;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, OnceLock};
use std::thread;
use std::time::{Duration, Instant};

use drill_play::{Stop, Urgency, lock, on_every_core};
use drill_store::{Findings, HandReview, ProfileName, Store, StoredHand};

use super::Judge;
use crate::Error;

/// Hands that need no solve are saved this many at a time.
const BATCH: u32 = 50;
/// A hand that takes longer than this has cost a solve, and is saved at once.
const SOLVE: Duration = Duration::from_millis(100);

/// A profile whose hands are to be reviewed, by the charts in use.
struct Job {
    profile: ProfileName,
    judge: Judge,
}

impl Job {
    /// A hand that cannot be read or judged gets no marks, so that it holds up no other.
    fn review(&self, hand: &StoredHand) -> Result<HandReview, Error> {
        let unmarked = Findings { grounds: self.judge.grounds, ..Findings::default() };
        match panic::catch_unwind(AssertUnwindSafe(|| Ok::<_, Error>(self.judge.reviewing(hand)?()?))) {
            Ok(Ok((_, review))) => Ok(review),
            Ok(Err(stopped @ Error::Play(drill_play::Error::Stopped))) => Err(stopped),
            _ => Ok(HandReview { hand: hand.clone(), findings: unmarked }),
        }
    }

    /// Reviews hands up to the first that costs a solve. False where none was left.
    fn advance(&self, store: &Mutex<Store>) -> Result<bool, Error> {
        let hands = match lock(store) {
            // Other charts are now in use, and have a job of their own.
            store if store.grounds != self.judge.grounds => return Ok(false),
            store => store.hands_to_review(&self.profile, BATCH)?,
        };
        let mut reviews = Vec::new();
        for hand in &hands {
            let began = Instant::now();
            reviews.push(self.review(hand)?);
            if began.elapsed() > SOLVE {
                break;
            }
        }
        if !reviews.is_empty() {
            lock(store).save_reviews(&reviews)?;
        }
        Ok(!hands.is_empty())
    }
}

/// The profile that was asked for last goes first. A job that fails waits until it is asked for again.
fn work(store: &Mutex<Store>, requests: &Receiver<Job>) {
    while let Ok(first) = requests.recv() {
        let mut jobs = vec![first];
        while let Some(job) = jobs.last() {
            if !matches!(on_every_core(Urgency::Background, || job.advance(store)), Ok(Ok(true))) {
                jobs.pop();
            }
            for newer in requests.try_iter() {
                jobs.retain(|job| job.profile.key() != newer.profile.key());
                jobs.push(newer);
            }
        }
    }
}

pub(crate) struct ReviewsAhead {
    store: Arc<Mutex<Store>>,
    /// The thread starts with the first job, and ends when this is dropped.
    jobs: OnceLock<Sender<Job>>,
    stop: Stop,
}

impl Drop for ReviewsAhead {
    fn drop(&mut self) {
        self.stop.store(true, Ordering::Relaxed);
    }
}

impl ReviewsAhead {
    pub(crate) fn new(store: Arc<Mutex<Store>>) -> Self {
        Self { store, jobs: OnceLock::new(), stop: Stop::default() }
    }

    pub(crate) fn start(&self, profile: &ProfileName, judge: &Judge) {
        let jobs = self.jobs.get_or_init(|| {
            let (sender, receiver) = mpsc::channel();
            let store = Arc::clone(&self.store);
            // Without the thread, a hand is reviewed when it is opened.
            _ = thread::Builder::new().spawn(move || work(&store, &receiver));
            sender
        });
        _ = jobs.send(Job { profile: profile.clone(), judge: judge.stopped_by(Arc::clone(&self.stop)) });
    }
}
