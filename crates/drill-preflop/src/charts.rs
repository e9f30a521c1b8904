//! A set of charts, with the situations that each one serves.

mod drill;
mod ranges;
mod situation;
mod view;

use std::sync::Arc;

use drill_core::{DealError, Dice, DifficultyLevel, Drill, DrillSource, RangeSheet, Skill};
use drill_eval::{Charts, Combo, PreflopSpot};
use view::key_of;

pub use situation::Situation;

/// The tables for which charts are written, in the order in which their charts are listed.
const CHARTED_TABLES: [usize; 3] = [6, 9, 2];

/// A chart, with the situations that it is written for.
#[derive(Debug)]
struct Page {
    key: String,
    situations: Vec<&'static Situation>,
}

/// The charts in use: the built-in ones, or a player's own with built-in ones for whatever those lack.
///
/// ```
/// use drill_core::Position;
/// use drill_eval::PreflopSpot;
/// use drill_preflop::{ChartBook, Situation};
///
/// let book = ChartBook::new("[open] CO\nraise: 22+, AJ+".parse()?);
/// let sheet = book.sheet(Situation::find(6, PreflopSpot::Open, Position::CO, None).expect("the cutoff can open"));
/// assert_eq!(sheet.actions.last().map(|raise| raise.range.as_str()), Some("22+, AJs+, AJo+"));
/// # Ok::<(), drill_eval::ChartError>(())
/// ```
#[derive(Debug)]
pub struct ChartBook {
    charts: Arc<Charts>,
    pages: Vec<Page>,
}

/// A chart's key in words, such as `Facing an open: BB vs BTN, heads-up`.
fn chart_title(key: &str) -> String {
    let mut parts = key.split(':');
    let Some(Ok(spot)) = parts.next().map(str::parse::<PreflopSpot>) else { return key.to_owned() };
    let words = |part: &str| match part {
        "heads-up" | "nine-handed" => part.to_owned(),
        _ => part.replace('-', " ").replace("any", "any seat"),
    };
    format!("{}: {}", spot.title(), parts.map(words).collect::<Vec<_>>().join(", "))
}

impl ChartBook {
    pub fn new(charts: Charts) -> Self {
        let mut pages: Vec<Page> = Vec::new();
        for situation in CHARTED_TABLES.into_iter().flat_map(Situation::at_table) {
            let found = charts.chart(situation.decision());
            if !found.fits_the_seats() || found.chart.players() != situation.players() {
                continue;
            }
            let key = key_of(found.chart);
            match pages.iter_mut().find(|page| page.key == key) {
                Some(page) => page.situations.push(situation),
                None => pages.push(Page { key, situations: vec![situation] }),
            }
        }
        Self { charts: Arc::new(charts), pages }
    }

    pub fn charts(&self) -> &Arc<Charts> {
        &self.charts
    }

    /// The key of each chart, with the first situation that it is written for.
    pub fn contents(&self) -> impl Iterator<Item = (&str, &'static Situation)> {
        self.pages.iter().map(|page| (page.key.as_str(), page.situations[0]))
    }

    /// The key of the chart that serves a situation, unless that chart cannot be drilled.
    pub fn key(&self, situation: &Situation) -> Option<&str> {
        let key = key_of(self.charts.chart(situation.decision()).chart);
        self.contents().map(|(key, _)| key).find(|&listed| listed == key)
    }

    /// Whether the chart that serves a situation is the player's own.
    pub fn is_own(&self, situation: &Situation) -> bool {
        !self.charts.chart(situation.decision()).is_builtin()
    }

    /// Whether that chart is written for this very situation, and is not just the nearest.
    pub fn fits(&self, situation: &Situation) -> bool {
        self.charts.chart(situation.decision()).misfits().is_empty()
    }

    /// The chart that serves a situation, for the hands with which hero gets there.
    pub fn sheet(&self, situation: &Situation) -> RangeSheet {
        view::sheet(situation, &self.charts)
    }

    fn page(&self, dice: &mut Dice) -> &Page {
        &self.pages[dice.between(1, self.pages.len() as u32) as usize - 1]
    }

    /// Every situation that a chart is written for.
    pub fn situations(&self) -> impl Iterator<Item = &'static Situation> {
        self.pages.iter().flat_map(|page| page.situations.iter().copied())
    }

    /// A drill of a hand that gets to this situation. It has no key or seed.
    pub fn drill_of_hand(&self, situation: &Situation, hand: Combo) -> Drill {
        drill::of_hand(situation, &self.charts, hand)
    }
}

impl DrillSource for ChartBook {
    fn skills(&self) -> Vec<Skill> {
        self.pages.iter().map(|page| Skill::new(&page.key, chart_title(&page.key))).collect()
    }

    /// A chart in which every hand takes every action has no wrong answer, and is passed over.
    fn deal(&self, difficulty: DifficultyLevel, seed: u64) -> Result<Drill, DealError> {
        let dice = &mut Dice::new(seed);
        for _ in &self.pages {
            let page = self.page(dice);
            if let Some(drill) =
                drill::deal(dice.pick(&page.situations), &self.charts, difficulty, seed, dice)
            {
                return Ok(drill);
            }
        }
        match self.charts.is_builtin() {
            true => Err(DealError::NotFound("any chart")),
            false => Self::new(self.charts.base().clone()).deal(difficulty, seed),
        }
    }

    fn may_deal(&self, key: &str, seed: u64) -> bool {
        self.page(&mut Dice::new(seed)).key == key
    }

    fn title(&self, key: &str) -> Option<String> {
        Some(chart_title(key))
    }
}

/// Drills of one chart, always in the same seats.
pub struct SituationDrills {
    pub charts: Arc<Charts>,
    pub situation: &'static Situation,
}

impl DrillSource for SituationDrills {
    fn skills(&self) -> Vec<Skill> {
        let key = key_of(self.charts.chart(self.situation.decision()).chart);
        vec![Skill::new(&key, chart_title(&key))]
    }

    fn deal(&self, difficulty: DifficultyLevel, seed: u64) -> Result<Drill, DealError> {
        drill::deal(self.situation, &self.charts, difficulty, seed, &mut Dice::new(seed))
            .ok_or_else(|| DealError::failed("no hand has a wrong answer there"))
    }
}
