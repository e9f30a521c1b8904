//! Deals the situations of the topics, and keeps the solves that they share.

use std::sync::OnceLock;

use drill_analysis::Analysis;
use drill_core::{DealError, Dice, Street, TrainingTopic};
use drill_eval::Charts;
use drill_preflop::ChartBook;

use super::all_in::AllIn;
use super::line::TopicLine;
use super::pot::TopicFlops;
use super::preflop::{Charted, SolvedTables};
use super::situation::TopicSituation;
use super::solved::Solved;
use crate::Error;

/// Deals to try for one situation that tests the cards.
pub(super) const MOST_ATTEMPTS: u64 = 256;
/// This many situations in a row, or attempts at one, share the solve of a turn that leads to their rivers.
const RIVERS_PER_TURN: u64 = 4;
const RIVER_ATTEMPTS_PER_TURN: u64 = 8;

/// What the topics' any-hand drills share: ranges, solved flops and the latest solves.
///
/// ```
/// use std::sync::Arc;
///
/// use drill_core::{DifficultyLevel, DrillSource, TrainingTopic};
/// use drill_eval::Charts;
/// use drill_spots::AnyHandDealer;
///
/// let dealer = Arc::new(AnyHandDealer::new(Charts::builtin()));
/// let drills = dealer.drills(TrainingTopic::CheckRaiseSpot);
/// assert!(drills.deal(DifficultyLevel::Beginner, 7)?.has_a_mistake());
/// # Ok::<(), drill_core::DealError>(())
/// ```
pub struct AnyHandDealer {
    book: ChartBook,
    /// The same without the player's own charts.
    base_book: ChartBook,
    flops: OnceLock<Result<TopicFlops, Error>>,
    analysis: Analysis,
    tables: SolvedTables,
}

/// A stream of its own for each list of numbers.
fn stream(numbers: [u64; 3]) -> Dice {
    Dice::new(numbers.into_iter().fold(0, |seed, number| Dice::new(seed ^ number).next_u64()))
}

fn boxed<'a>(situation: impl TopicSituation + 'a) -> Box<dyn TopicSituation + 'a> {
    Box::new(situation)
}

impl AnyHandDealer {
    /// The topics before the flop go by those of these charts that are not built in. All other ranges are solved.
    pub fn new(charts: &Charts) -> Self {
        Self::with_book(ChartBook::new(charts.clone()))
    }

    /// One whose ranges come from this book, at its depth. After the flop they leave out the player's own charts, since
    /// the flops were solved without those.
    pub fn with_book(book: ChartBook) -> Self {
        let base_book = book.base();
        Self {
            analysis: Analysis::new(base_book.source()).strict(),
            book,
            base_book,
            flops: OnceLock::new(),
            tables: SolvedTables::default(),
        }
    }

    /// One whose ranges all come from the built-in charts, which are model-labelled. Stored tickets need it.
    pub fn on_the_charts() -> Self {
        Self::with_book(ChartBook::without_solves(Charts::builtin().clone()))
    }

    pub(super) fn is_solved(&self) -> bool {
        self.book.has_solves()
    }

    /// A player's own charts may have no decision that tests the cards, so later attempts leave them.
    fn book_for(&self, attempt: u64) -> &ChartBook {
        if attempt < MOST_ATTEMPTS / 2 { &self.book } else { &self.base_book }
    }

    fn solved(
        &self,
        topic: TrainingTopic,
        early: &mut Dice,
        late: &mut Dice,
    ) -> Result<Option<Solved<'_>>, Error> {
        let Some(line) = TopicLine::of(topic) else { return Ok(None) };
        let flops = self
            .flops
            .get_or_init(|| TopicFlops::read(self.analysis.ranges()))
            .as_ref()
            .map_err(Clone::clone)?;
        Ok(line.deal(flops, &self.analysis, early, late)?.map(|decision| Solved { topic, decision }))
    }

    /// One attempt at a topic's situation with this number. `None` where the cards lead nowhere.
    pub(super) fn situation(
        &self,
        topic: TrainingTopic,
        number: u64,
        attempt: u64,
    ) -> Result<Option<Box<dyn TopicSituation + '_>>, DealError> {
        let dice = &mut stream([topic.number().into(), number, attempt]);
        let early = &mut match (topic, topic.street()) {
            (TrainingTopic::ICMAndTournamentDecision, _) => {
                return Ok(Some(boxed(self.tables.deal(dice.next_u64()))));
            }
            (TrainingTopic::PotOddsAndEquity, _) => {
                return Ok(AllIn::deal(self.analysis.ranges(), dice).map(boxed));
            }
            (_, Street::Preflop) => return Ok(Charted::deal(topic, self.book_for(attempt), dice).map(boxed)),
            // The river topics have their turns in common. No topic has the number 0.
            (_, Street::River) => stream([0, number / RIVERS_PER_TURN, attempt / RIVER_ATTEMPTS_PER_TURN]),
            (_, Street::Flop | Street::Turn) => Dice::new(dice.next_u64()),
        };
        Ok(self.solved(topic, early, dice).map_err(DealError::failed)?.map(boxed))
    }
}
