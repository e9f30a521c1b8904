//! Reviews many hands at once.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, mpsc};
use std::thread;

use crate::{Decision, OwnHand, Reviewer, Stopped, Verdict};

/// Each solve spreads over every core. A second one fills the gaps of the first, and more would only take memory.
const HANDS_AT_ONCE: usize = 2;

/// Whether it has a pot of three to solve.
fn is_large(hand: &OwnHand) -> bool {
    let is_three_way = |decision: &Decision| decision.has_a_postflop_solve() && !decision.is_heads_up();
    hand.decisions().iter().any(is_three_way)
}

impl Reviewer {
    /// Reviews the hands with the biggest pots first. `each` takes a hand's place among them, and its verdicts.
    /// If it is [stopped](Reviewer::stopped_by), `each` has had every hand that was done.
    pub fn review_all(
        &self,
        hands: &[OwnHand],
        mut each: impl FnMut(usize, Vec<Verdict>),
    ) -> Result<(), Stopped> {
        let mut order: Vec<_> = hands.iter().map(OwnHand::pot_played_for).enumerate().collect();
        order.sort_by(|(_, one), (_, other)| other.total_cmp(one));
        let taken = AtomicUsize::new(0);
        let next = || order.get(taken.fetch_add(1, Ordering::Relaxed)).map(|&(place, _)| place);
        let (sender, receiver) = mpsc::channel();
        // One at a time, which halves the memory that a review takes.
        let large_solves = &Mutex::new(());
        let mut done = 0;
        thread::scope(|scope| {
            for sender in vec![sender; HANDS_AT_ONCE] {
                scope.spawn(move || {
                    while let Some(place) = next() {
                        let _turn = is_large(&hands[place]).then(|| large_solves.lock());
                        let Ok(verdicts) = self.review(&hands[place]) else { break };
                        _ = sender.send((place, verdicts));
                    }
                });
            }
            for (place, verdicts) in receiver {
                each(place, verdicts);
                done += 1;
            }
        });
        if done == hands.len() { Ok(()) } else { Err(Stopped) }
    }
}
