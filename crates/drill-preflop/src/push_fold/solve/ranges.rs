//! Every player's ranges, each with how any hand fares against it.

use std::sync::LazyLock;

use drill_eval::{HandClass, Range};

use super::tree::Entrant;
use crate::matchups::{ByClass, Meetings, by_class};

/// The least weight of each class. A player who never enters is taken to hold these hands on doing so after all.
static LEAST_WEIGHTS: LazyLock<ByClass> = LazyLock::new(|| {
    const TRACE: f64 = 1e-7;
    let strongest: Range = "QQ+, AK".parse().expect("the range is well formed");
    by_class(|class| if class.combos().all(|combo| strongest.weight(combo) > 0.0) { TRACE } else { 0.0 })
});

#[derive(Clone)]
pub(super) struct Entering {
    pub(super) weights: ByClass,
    pub(super) meetings: Meetings,
    /// Of each class against this range.
    pub(super) equities: ByClass,
}

impl Entering {
    /// Only the classes that change cost any work, and near an equilibrium few do.
    fn set(&mut self, frequencies: &ByClass) {
        for (class, least) in LEAST_WEIGHTS.iter().enumerate() {
            let weight = frequencies[class].max(*least);
            if weight != self.weights[class] {
                self.meetings.add(class, weight - self.weights[class]);
                self.weights[class] = weight;
            }
        }
        self.equities = std::array::from_fn(|class| self.meetings.equity(class));
    }
}

/// The hands that enter at each choice, and last the range of any hand.
#[derive(Clone)]
pub(super) struct Ranges(Vec<Entering>);

impl Ranges {
    /// Nobody enters by choice.
    pub(super) fn new(choices: usize) -> Self {
        let zeros = [0.0; HandClass::COUNT];
        let mut nobody = Entering { weights: zeros, meetings: Meetings::NONE, equities: zeros };
        nobody.set(&zeros);
        let mut ranges = Self(vec![nobody; choices + 1]);
        ranges.set(choices, &[1.0; HandClass::COUNT]);
        ranges
    }

    pub(super) fn set(&mut self, choice: usize, frequencies: &ByClass) {
        self.0[choice].set(frequencies);
    }

    /// For each class that another player may hold.
    pub(super) fn chance_of_entering(&self, choice: usize) -> &ByClass {
        &self.0[choice].meetings.met
    }

    pub(super) fn place_of(&self, entrant: Entrant) -> usize {
        entrant.choice.unwrap_or(self.0.len() - 1)
    }

    pub(super) fn of(&self, entrant: Entrant) -> &Entering {
        &self.0[self.place_of(entrant)]
    }

    pub(super) fn weights(&self) -> Vec<&ByClass> {
        self.0.iter().map(|range| &range.weights).collect()
    }
}
