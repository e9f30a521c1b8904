//! The common situations before the flop, each with its range: a player's own chart, or else a solve.

mod drill;
mod ranges;
mod situation;
mod view;

use std::ops::RangeInclusive;
use std::sync::Arc;

use drill_core::{DealError, Dice, DifficultyLevel, Drill, DrillSource, RangeSheet, Skill};
use drill_eval::{Charts, Combo, PreflopSpot};
use drill_table::{Action, Chips};
use view::key_of;

use crate::{NoRange, RangeSource, Reached, SolvedRanges};

pub use situation::Situation;

/// The tables for which charts are written, in the order in which their charts are listed.
const CHARTED_TABLES: [usize; 3] = [6, 9, 2];

/// In big blinds.
const DEPTHS: RangeInclusive<Chips> = 5..=1000;

/// A chart, with the situations that it is written for.
#[derive(Debug)]
struct Page {
    key: String,
    situations: Vec<&'static Situation>,
}

/// The ranges in use: a player's own charts, and solves for whatever those lack.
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
#[derive(Clone, Debug)]
pub struct ChartBook {
    charts: Arc<Charts>,
    /// With none, built-in charts take the solves' place.
    solves: Option<SolvedRanges>,
    /// In big blinds, the stacks of its drills.
    depth: Chips,
    /// Whether a solve has a limp where its tree would lack one.
    has_limps: bool,
    pages: Arc<[Page]>,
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
        Self { solves: Some(SolvedRanges::new(&charts)), ..Self::without_solves(charts) }
    }

    /// With the built-in charts, which are model-labelled, for whatever the player's own lack.
    pub fn without_solves(charts: Charts) -> Self {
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
        Self {
            charts: Arc::new(charts),
            solves: None,
            depth: Situation::DEPTH,
            has_limps: false,
            pages: pages.into(),
        }
    }

    /// The same with stacks of this many big blinds. Charts are for 100, so any other depth is solved.
    pub fn at_depth(&self, depth: Chips) -> Result<Self, NoRange> {
        if !DEPTHS.contains(&depth) {
            return Err(NoRange(format!(
                "the stacks must be from {} to {} BB",
                DEPTHS.start(),
                DEPTHS.end()
            )));
        }
        Ok(Self { depth, ..if depth == Situation::DEPTH { self.clone() } else { self.with_only_solves() } })
    }

    /// The same, in which any seat may limp.
    #[must_use]
    pub fn with_limps(self) -> Self {
        Self { has_limps: true, ..self }
    }

    fn with_only_solves(&self) -> Self {
        Self { depth: self.depth, ..Self::new(self.charts.base().clone()) }
    }

    /// The same with none of the player's own charts.
    #[must_use]
    pub fn base(&self) -> Self {
        if self.solves.is_some() {
            self.with_only_solves()
        } else {
            Self::without_solves(self.charts.base().clone())
        }
    }

    /// Whether solves stand in for the built-in charts.
    pub fn has_solves(&self) -> bool {
        self.solves.is_some()
    }

    /// Its ranges, for any hand that is played.
    pub fn source(&self) -> Arc<dyn RangeSource> {
        match &self.solves {
            Some(solves) => Arc::new(solves.clone()),
            None => self.charts.clone(),
        }
    }

    /// The same seats and betting with its stacks.
    pub fn seated(&self, situation: &Situation) -> Result<Situation, NoRange> {
        let too_short =
            || NoRange(format!("with {} BB, the players are all-in before that spot", self.depth));
        situation.at_depth(self.depth).ok_or_else(too_short)
    }

    /// `None` where a chart serves the situation.
    fn solved(&self, situation: &Situation) -> Option<Reached> {
        let solves = self.solves.as_ref().filter(|_| !self.is_own(situation))?;
        Some(
            solves
                .reach(situation.table(), self.has_limps.then_some(Action::CheckOrCall))
                .expect("a situation's tree is small"),
        )
    }

    /// `None` where no hand has a wrong answer.
    fn drill(
        &self,
        situation: &Situation,
        difficulty: DifficultyLevel,
        seed: u64,
        dice: &mut Dice,
    ) -> Option<Drill> {
        let situation = &self.seated(situation).ok()?;
        let drill = match self.solved(situation) {
            Some(reached) => reached
                .deal_a_hand(difficulty, dice)
                .map(|drill| view::relabelled(drill, situation, &reached)),
            None => drill::deal(situation, &self.charts, difficulty, dice),
        };
        Some(drill?.dealt(key_of(self.charts.chart(situation.decision()).chart), difficulty, seed))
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

    /// How hero plays a situation, with the hands that get there. Its first note is the betting so far.
    pub fn sheet(&self, situation: &Situation) -> RangeSheet {
        let solved = self.solved(situation).and_then(|reached| view::solved_sheet(situation, &reached));
        solved.unwrap_or_else(|| view::sheet(situation, &self.charts))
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
        let solved = self
            .solved(situation)
            .and_then(|reached| Some(view::relabelled(reached.drill_of_hand(hand)?, situation, &reached)));
        solved.unwrap_or_else(|| drill::of_hand(situation, &self.charts, hand))
    }
}

impl DrillSource for ChartBook {
    fn skills(&self) -> Vec<Skill> {
        let can_come_up = |page: &&Page| page.situations[0].can_come_up_at(self.depth);
        self.pages
            .iter()
            .filter(can_come_up)
            .map(|page| Skill::new(&page.key, chart_title(&page.key)))
            .collect()
    }

    /// A chart in which every hand takes every action has no wrong answer, and is passed over.
    fn deal(&self, difficulty: DifficultyLevel, seed: u64) -> Result<Drill, DealError> {
        let dice = &mut Dice::new(seed);
        for _ in self.pages.iter() {
            let page = self.page(dice);
            if let Some(drill) = self.drill(dice.pick(&page.situations), difficulty, seed, dice) {
                return Ok(drill);
            }
        }
        match self.charts.is_builtin() {
            true => Err(DealError::NotFound("any chart")),
            false => self.base().deal(difficulty, seed),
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
    pub book: ChartBook,
    pub situation: &'static Situation,
}

impl DrillSource for SituationDrills {
    fn skills(&self) -> Vec<Skill> {
        let key = key_of(self.book.charts.chart(self.situation.decision()).chart);
        vec![Skill::new(&key, chart_title(&key))]
    }

    fn deal(&self, difficulty: DifficultyLevel, seed: u64) -> Result<Drill, DealError> {
        self.book.seated(self.situation).map_err(DealError::failed)?;
        self.book
            .drill(self.situation, difficulty, seed, &mut Dice::new(seed))
            .ok_or_else(|| DealError::failed("no hand has a wrong answer there"))
    }
}
