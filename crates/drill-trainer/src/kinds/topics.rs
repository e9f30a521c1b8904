//! The sixteen topics: any hand with a computed answer, or textbook hands whose answer is the topic's rule.

mod textbook;

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use drill_core::{DealError, Dealing, DifficultyLevel, Drill, DrillSource, Skill, TrainingTopic};
use drill_gen::enabled_topics;
use drill_play::lock;
use drill_spots::{AnyHandDealer, AnyHandDrills, needs_a_solve, takes_a_depth};
use textbook::Textbook;

use crate::Error;
use crate::kind::{Dealt, Heading, Kind, Offer, Offers, Part, SlowSource, Supplies, Wait};

pub(super) const KIND: Kind = Kind {
    takes_a_depth: |subject| subject.name.parse().is_ok_and(takes_a_depth),
    ..Kind::new("topic", subjects, open)
};

const INTRODUCTION: &str = "This drill introduces the topic with a hand that its rule of thumb fits. \
                            The next ones deal any hand, and work the answer out from the cards.";

fn subjects() -> Vec<Heading> {
    enabled_topics()
        .into_iter()
        .map(|topic| Heading::new(topic.feature(), topic.to_string(), topic.street()))
        .collect()
}

fn open(supplies: &Supplies) -> Offers {
    let dealer = Arc::new(AnyHandDealer::new(supplies.book.charts()));
    let computed: HashMap<_, _> =
        TrainingTopic::ALL.iter().map(|&topic| (topic, Arc::new(dealer.drills(topic)))).collect();
    let turn = Arc::default();
    let book = Arc::clone(&supplies.book);
    Box::new(move |subject, wishes| {
        let topic = subject.name.parse().map_err(Error::invalid)?;
        if takes_a_depth(topic) && wishes.filters.stack.is_some() {
            let dealer = Arc::new(AnyHandDealer::with_book(wishes.at_its_depth(&book)?));
            return Ok(vec![Offer {
                dealing: Some(Dealing::AnyHand),
                ..Offer::new(Arc::new(dealer.drills(topic)))
            }]);
        }
        let textbook = Arc::new(Textbook::new(topic, wishes.key.is_some())?);
        let sound = |part| Offer { dealing: Some(Dealing::Sound), part, ..Offer::new(textbook.clone()) };
        let drills = &computed[&topic];
        let any_hand = |part| {
            let solved = || Offer::slow(Solved { drills: Arc::clone(drills), turn: Arc::clone(&turn) });
            let offer = if needs_a_solve(topic) { solved() } else { Offer::new(drills.clone()) };
            Offer { dealing: Some(Dealing::AnyHand), part, ..offer }
        };
        let is_new = wishes.record.skills(&subject.name).next().is_none();
        Ok(match (wishes.dealing, wishes.key) {
            (None, None) if is_new => vec![sound(Part::Introduction(INTRODUCTION)), any_hand(Part::Usual)],
            // A named key chooses its own dealing.
            (None, _) => vec![any_hand(Part::Usual), sound(Part::Usual)],
            (Some(Dealing::AnyHand), _) => vec![any_hand(Part::Usual)],
            (Some(_), _) => vec![sound(Part::Usual)],
        })
    })
}

/// Any-hand drills that cost a solve.
struct Solved {
    drills: Arc<AnyHandDrills>,
    /// Players who wait solve one at a time, which bounds the memory in use.
    turn: Arc<Mutex<()>>,
}

impl DrillSource for Solved {
    fn skills(&self) -> Vec<Skill> {
        self.drills.skills()
    }

    fn deal(&self, difficulty: DifficultyLevel, seed: u64) -> Result<Drill, DealError> {
        let _turn = lock(&self.turn);
        self.drills.deal(difficulty, seed)
    }

    fn deal_skill(&self, key: &str, difficulty: DifficultyLevel) -> Result<Drill, DealError> {
        let _turn = lock(&self.turn);
        self.drills.deal_skill(key, difficulty)
    }
}

impl SlowSource for Solved {
    fn cost(&self) -> Wait {
        Wait::ShortSolve
    }

    fn prepare(&self, key: &str, difficulty: DifficultyLevel) -> Result<Dealt, DealError> {
        self.drills.deal_skill(key, difficulty).map(Dealt::from)
    }
}
