//! A strategy as the usual 13×13 grid.

use anstyle::{Ansi256Color, Style};
use drill_core::{ActionKind, Percent};
use drill_eval::HandClass;

use crate::paint::{dim, styled};

/// One for each rank.
pub(super) const COLUMNS: usize = 13;

const BLUE: Ansi256Color = Ansi256Color(25);
const GREEN: Ansi256Color = Ansi256Color(28);
const ORANGE: Ansi256Color = Ansi256Color(166);
const RED: Ansi256Color = Ansi256Color(160);
const DARK_RED: Ansi256Color = Ansi256Color(88);
const WHITE: Ansi256Color = Ansi256Color(231);

/// An action, and how often the whole range takes it.
pub(crate) struct LegendEntry {
    pub(crate) kind: ActionKind,
    pub(crate) label: String,
    pub(crate) share: Percent,
}

/// What stands for an action in the grid.
struct Symbol {
    letter: char,
    style: Style,
}

impl Symbol {
    fn new(letter: char, background: Ansi256Color) -> Self {
        Self { letter, style: Style::new().bg_color(Some(background.into())).fg_color(Some(WHITE.into())) }
    }
}

/// The letters for bets and raises, from the smallest. None is an option's letter or a card's rank.
fn size_letters(sizes: usize) -> &'static str {
    match sizes {
        1 => "R",
        2 => "SL",
        3 => "SML",
        _ => "LMNOPRSUVWYZ",
    }
}

/// A call is `=`, since `c` would read as option C.
fn symbols(legend: &[LegendEntry]) -> Vec<Symbol> {
    let sizes = legend.iter().filter(|entry| entry.kind.is_aggressive()).count();
    let mut letters = size_letters(sizes).chars();
    let mut colours = [ORANGE, RED].into_iter();
    let symbol = |entry: &LegendEntry| match entry.kind {
        ActionKind::Fold => Symbol::new('f', BLUE),
        ActionKind::Check => Symbol::new('x', GREEN),
        ActionKind::Call => Symbol::new('=', GREEN),
        ActionKind::Bet | ActionKind::Raise => {
            Symbol::new(letters.next().unwrap_or('+'), colours.next().unwrap_or(DARK_RED))
        }
    };
    legend.iter().map(symbol).collect()
}

/// A hand, its most frequent action, and that action's frequency in tenths. Ten tenths is left blank.
fn cell(class: HandClass, symbols: &[Symbol], mix: Vec<f32>) -> String {
    let most_frequent = symbols.iter().zip(mix).max_by(|(_, one), (_, other)| one.total_cmp(other));
    let Some((symbol, share)) = most_frequent else { return dim(format_args!("{class:<3} · ")) };
    let tenths = char::from_digit((share * 10.0).round() as u32, 10).unwrap_or(' ');
    styled(symbol.style, format_args!("{class:<3} {}{tenths}", symbol.letter))
}

/// `mix` gives how often a hand takes each action of the legend, or `None` where it is not in the range.
pub(crate) fn grid(legend: &[LegendEntry], mix: impl Fn(HandClass) -> Option<Vec<f32>>) -> String {
    let symbols = symbols(legend);
    let cells: Vec<_> =
        HandClass::all().map(|class| cell(class, &symbols, mix(class).unwrap_or_default())).collect();
    let mut lines: Vec<_> = cells.chunks(COLUMNS).map(|row| row.join(" ")).collect();
    let entries = symbols.iter().zip(legend).map(|(symbol, entry)| {
        format!("{} {} ({})", styled(symbol.style, symbol.letter), entry.label, entry.share)
    });
    lines.push(entries.collect::<Vec<_>>().join("   "));
    lines.push(dim(
        "Each cell has a hand's main action over all its suits and, where it mixes, how often in tenths.",
    ));
    lines.join("\n")
}
