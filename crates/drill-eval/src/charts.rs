//! Sets of preflop charts, and the project's own in `charts.txt`.

mod chart;
mod coverage;
mod lookup;
mod parse;
mod spot;
mod stand_in;

use std::sync::LazyLock;

pub use chart::Chart;
pub use lookup::ChartMatch;
pub use parse::ChartError;
pub use spot::PreflopSpot;

/// A set of preflop charts: the built-in one, or one read from text. Where a set lacks a chart, a built-in one
/// stands in.
///
/// ```
/// use drill_core::{ActionKind, Position};
/// use drill_eval::{Charts, PreflopLine};
///
/// let charts: Charts = "
///     [facing open] BB vs CO BTN
///     raise: TT+, AQs+, AKo
///     call: 99-22, AJs-A2s,
///         KQo:0.5  # half of the time
/// "
/// .parse()?;
///
/// let mut line = PreflopLine::new(6);
/// line.push(5, Position::BTN, ActionKind::Raise);
/// let found = charts.chart(&line.facing(1, Position::BB));
/// assert_eq!(found.chart.calls().weight("KhQd".parse()?), 0.5);
/// assert!(found.stand_ins().is_empty());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Charts {
    /// A chart that covers less comes before one that covers more.
    charts: Vec<Chart>,
    /// The built-in set, unless this is it.
    base: Option<&'static Charts>,
}

impl Charts {
    /// The built-in charts, as a chart file has them.
    pub const BUILTIN_TEXT: &str = include_str!("../charts.txt");

    /// The project's own charts, for 100 BB. They are model-labelled: no solver produced them.
    pub fn builtin() -> &'static Self {
        static BUILTIN: LazyLock<Charts> = LazyLock::new(|| {
            Charts::read(Charts::BUILTIN_TEXT, None).unwrap_or_else(|error| panic!("charts.txt: {error}"))
        });
        &BUILTIN
    }

    pub fn is_builtin(&self) -> bool {
        self.base.is_none()
    }

    /// The set that stands in for any chart that this one lacks. For the built-in set, that is itself.
    pub fn base(&self) -> &Self {
        self.base.unwrap_or(self)
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = &Chart> {
        self.charts.iter()
    }
}
