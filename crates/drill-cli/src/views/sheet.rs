//! A chart or a solved range, as text.

use anstyle::AnsiColor;
use drill_core::{ActionKind, GainUnit, Percent, RangeSheet, Rank, SheetAction, SheetCell};
use drill_eval::HandClass;
use drill_preflop::Difference;

use super::grid::{COLUMNS, LegendEntry, grid};
use crate::paint::{bold, dim, paragraph, plain, styled};

const INDENT: usize = 2;
const GAIN_WIDTH: usize = 6;

/// Each action's hands in the usual notation.
pub(crate) fn ranges(sheet: &RangeSheet) -> String {
    let played = sheet.actions.iter().filter(|action| !action.range.is_empty());
    let line = |action: &SheetAction| {
        paragraph(
            &plain(&format!("{} ({:.1}%): {}", action.label, 100.0 * action.share, action.range)),
            INDENT,
        )
    };
    let lines: Vec<_> = played.map(line).collect();
    if lines.is_empty() { paragraph("Every hand folds.", INDENT) } else { lines.join("\n") }
}

fn titled(sheet: &RangeSheet, grid: String) -> String {
    let mut parts = vec![bold(plain(&sheet.title)), grid, ranges(sheet)];
    if !sheet.notes.is_empty() {
        parts.push(dim(paragraph(&plain(&sheet.notes.join(" ")), 0)));
    }
    parts.join("\n")
}

pub(crate) fn with_grid(sheet: &RangeSheet) -> String {
    let entry = |action: &SheetAction| LegendEntry {
        kind: action.action,
        label: plain(&action.label),
        share: Percent(action.share),
    };
    let legend: Vec<_> = sheet.actions.iter().map(entry).collect();
    titled(sheet, grid(&legend, |class: HandClass| Some(sheet.cells.get(class.index())?.mix.clone())))
}

/// A grid of each hand's gain over folding.
pub(crate) fn with_gains(sheet: &RangeSheet) -> String {
    let gain = |cell: &SheetCell| {
        let Some(gain) = cell.gain else { return dim(format_args!("{:>GAIN_WIDTH$}", "·")) };
        let decimals = if gain.abs() < 9.995 { 2 } else { 1 };
        let colour = if gain > 0.0 { AnsiColor::Green } else { AnsiColor::Blue };
        let gain = crate::units::to_hundredths(gain);
        styled(colour.on_default(), format_args!("{gain:+GAIN_WIDTH$.decimals$}"))
    };
    let heading: String = Rank::all().rev().map(|rank| format!("{:>GAIN_WIDTH$}", rank.symbol())).collect();
    let mut lines = vec![dim(format_args!(" {heading}"))];
    for (rank, row) in Rank::all().rev().zip(sheet.cells.chunks(COLUMNS)) {
        lines.push(dim(rank) + &row.iter().map(gain).collect::<String>());
    }
    let unit = if sheet.gain_unit == Some(GainUnit::PercentOfPrizes) {
        "percent of the prizes"
    } else {
        "big blinds"
    };
    let passive = if sheet.actions[0].action == ActionKind::Check { "checking" } else { "folding" };
    lines.push(dim(format_args!("Gains over {passive}, in {unit}. Suited hands are above the diagonal.")));
    titled(sheet, lines.join("\n"))
}

/// How a typed range differs from the right one.
pub(crate) fn difference(difference: &Difference) -> String {
    let misses =
        difference.misses.iter().map(|miss| paragraph(&format!("{}: {}", miss.label, miss.range), INDENT));
    [bold(paragraph(&difference.summary, 0))].into_iter().chain(misses).collect::<Vec<_>>().join("\n")
}
