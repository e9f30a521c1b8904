//! Several drills, spread over the topics, of which no two are alike.

use std::collections::{BTreeMap, HashSet};

use drill_core::{CardSet, TrainingTopic};

use crate::request::pick_topic;
use crate::{Drill, Error, Request};

/// A batch is held in memory.
const LARGEST_BATCH: usize = 10_000;
/// After this many repeats in a row, cards may come again with other seats, stacks or sizes.
const REPEATS_BEFORE_REUSING_CARDS: u32 = 30;
/// After this many, the topic is taken to have nothing new.
const MOST_REPEATS: u32 = 300;

/// A drill's cards, whatever the order of the hand or the board.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Cards {
    hand: CardSet,
    board: CardSet,
}

/// What a batch has dealt of one topic.
#[derive(Default)]
struct Seen {
    cards: HashSet<Cards>,
    /// The cards, and the question's text without the hand.
    questions: HashSet<(Cards, String)>,
    repeats: u32,
}

impl Seen {
    fn admits(&mut self, drill: &Drill) -> bool {
        let scenario = &drill.scenario;
        let table = &scenario.table_setup;
        let hand = CardSet::of(&table.hero_hand);
        let cards = Cards { hand, board: CardSet::of(&table.board) };
        let story = scenario.question.replace(&drill_core::Cards(&table.hero_hand).to_string(), "");
        let may_use_the_cards = self.cards.insert(cards) || self.repeats >= REPEATS_BEFORE_REUSING_CARDS;
        let is_new = may_use_the_cards && self.questions.insert((cards, story));
        self.repeats = if is_new { 0 } else { self.repeats + 1 };
        is_new
    }

    fn is_spent(&self) -> bool {
        self.repeats >= MOST_REPEATS
    }
}

impl Request {
    /// Deals `count` drills from the seed and those after it, skipping seeds so that each topic comes once
    /// before any comes again. No question comes twice, and a topic's hand and board come twice only once fresh ones
    /// have run short.
    ///
    /// ```
    /// # use drill_gen::{Request, enabled_topics};
    /// # if enabled_topics().is_empty() { return Ok(()) }
    /// let request = Request::new().seed(1);
    /// assert_eq!(request.batch(20)?[0], request.deal()?);
    /// # Ok::<(), drill_gen::Error>(())
    /// ```
    ///
    /// # Errors
    /// When `count` is over 10,000, when the request runs out of new questions, or as [`Request::deal`].
    pub fn batch(&self, count: usize) -> Result<Vec<Drill>, Error> {
        if count > LARGEST_BATCH {
            return Err(Error::BatchTooLarge { most: LARGEST_BATCH });
        }
        let topics = self.candidates()?;
        let mut seen: BTreeMap<TrainingTopic, Seen> =
            topics.iter().map(|&it| (it, Seen::default())).collect();
        let mut due = Vec::new();
        let mut drills = Vec::with_capacity(count);
        let mut seed = self.first_seed();
        while drills.len() < count {
            if due.is_empty() {
                due.extend(topics.iter().copied().filter(|topic| !seen[topic].is_spent()));
            }
            if due.is_empty() {
                return Err(Error::TooFewQuestions { found: drills.len() });
            }
            let topic = pick_topic(&topics, seed);
            if let Some(seen) = seen.get_mut(&topic).filter(|_| due.contains(&topic)) {
                let drill = self.deal_topic(topic, seed)?;
                let is_new = seen.admits(&drill);
                if is_new || seen.is_spent() {
                    due.retain(|&other| other != topic);
                }
                drills.extend(is_new.then_some(drill));
            }
            seed = seed.wrapping_add(1);
        }
        Ok(drills)
    }
}
