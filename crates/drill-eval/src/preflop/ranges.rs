//! The hands with which a seat plays its line.

use drill_core::ActionKind;

use super::{PreflopDecision, PreflopLine};
use crate::{Chart, Charts, HandClass, Range};

/// The least total weight of a range, in combos. With [`FEWEST_CLASSES`], it leaves hands on any board.
const FEWEST_COMBOS: f64 = 20.0;
/// The fewest classes of hand in a range.
const FEWEST_CLASSES: usize = 5;
/// A class of less weight than this does not count towards [`FEWEST_CLASSES`].
const LEAST_COUNTED_WEIGHT: f32 = 0.05;
/// The weights at which hands are added to a thin range, tried in turn.
const ADDED_WEIGHTS: [f32; 3] = [0.25, 0.5, 1.0];
/// What is added where even the chart of the last action is too thin.
const STRONGEST_HANDS: &str = "QQ+, AK, JJ:0.5";

/// A range before the flop, with where it comes from.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ChartRange {
    /// The hands. It is never empty.
    pub range: Range,
    /// A sentence for each place where no chart fits and another is used. Empty where everything fits.
    pub stand_ins: Vec<String>,
    /// Whether it has hands that the charts do not give, because they leave too few.
    pub is_widened: bool,
    /// Whether a chart that is not built in has shaped it.
    pub is_own: bool,
    /// Whether it comes from a solve, and from no chart.
    pub is_solved: bool,
}

impl From<Range> for ChartRange {
    fn from(range: Range) -> Self {
        Self { range, stand_ins: Vec::new(), is_widened: false, is_own: false, is_solved: false }
    }
}

impl PreflopLine {
    /// The hands with which a seat takes all of its actions: the product of the charts' frequencies. A seat that
    /// has not acted holds any hand.
    ///
    /// The range has at least 20 weighted combos and five classes of hand. A lighter product is scaled up, which
    /// keeps its proportions. If that is not enough it is widened, and a stand-in sentence says so.
    pub fn range(&self, seat: usize, charts: &Charts) -> ChartRange {
        let mut result = ChartRange::from(Range::full());
        for (decision, kind) in self.decisions(seat) {
            let found = charts.chart(&decision);
            found.stand_ins().into_iter().for_each(|sentence| result.note(sentence));
            result.is_own |= !found.is_builtin();
            result.narrow(&decision, charts, kind);
        }
        result
    }
}

impl ChartRange {
    fn note(&mut self, sentence: String) {
        if !self.stand_ins.contains(&sentence) {
            self.stand_ins.push(sentence);
        }
    }

    fn narrow(&mut self, decision: &PreflopDecision, charts: &Charts, kind: ActionKind) {
        let chart = charts.chart(decision).chart;
        let player = decision.hero.player();
        if kind == ActionKind::Call && chart.calls().is_empty() {
            let verb = if decision.raises == 0 { "limp" } else { "call" };
            self.note(format!(
                "The chart for {player} has no {verb} here, so a typical range for such a {verb} stands in."
            ));
        }
        let takers = hands_taking(kind, chart, charts.base().chart(decision).chart);
        self.range = self.range.scaled(|hand| takers.weight(hand));
        if is_thin(&self.range) {
            self.range = scaled_up(&self.range);
        }
        if is_thin(&self.range) {
            self.range = widened(&self.range, &takers);
            self.is_widened = true;
            self.note(format!(
                "The charts leave {player} very few hands for this line, so the range is widened."
            ));
        }
    }
}

/// The hands of a player who is seen to take an action.
fn hands_taking(kind: ActionKind, chart: &Chart, builtin: &Chart) -> Range {
    let not_raising = |hand| 1.0 - chart.raises().weight(hand);
    match kind {
        ActionKind::Bet | ActionKind::Raise => chart.raises().clone(),
        ActionKind::Call => {
            let mut calls = [chart, builtin].into_iter().map(Chart::seen_calls);
            calls.find(|calls| !calls.is_empty()).map_or_else(|| Range::from_fn(not_raising), Range::clone)
        }
        ActionKind::Check => Range::from_fn(not_raising),
        ActionKind::Fold => Range::from_fn(|hand| not_raising(hand) - chart.calls().weight(hand)),
    }
}

fn is_thin(range: &Range) -> bool {
    let counts = |class: &HandClass| class.combos().any(|hand| range.weight(hand) >= LEAST_COUNTED_WEIGHT);
    range.total_weight() < FEWEST_COMBOS || HandClass::all().filter(counts).count() < FEWEST_CLASSES
}

/// The same proportions, with the heaviest hand at full weight.
fn scaled_up(range: &Range) -> Range {
    let heaviest = range.iter().map(|(_, weight)| weight).fold(0.0, f32::max);
    range.iter().map(|(hand, weight)| (hand, weight / heaviest)).collect()
}

/// Adds as little as will do: first of the hands that take the last action, then of the strongest hands.
fn widened(range: &Range, takers: &Range) -> Range {
    let strongest: Range = STRONGEST_HANDS.parse().expect("the range is well formed");
    let mut wider = range.clone();
    for added in [&scaled_up(takers), &strongest] {
        for share in ADDED_WEIGHTS {
            wider = Range::from_fn(|hand| wider.weight(hand).max(share * added.weight(hand)));
            if !is_thin(&scaled_up(&wider)) {
                return scaled_up(&wider);
            }
        }
    }
    wider
}
