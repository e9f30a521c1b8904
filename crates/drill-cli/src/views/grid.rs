//! A strategy as the usual 13×13 grid.

use anstyle::{Ansi256Color, Style};
use drill_core::ActionKind;
use drill_eval::HandClass;

use crate::paint::{dim, styled};

/// The letters for bets and raises, from the smallest. None is an option's letter or a card's rank.
fn size_letters(sizes: usize) -> &'static str {
    match sizes {
        1 => "R",
        2 => "SL",
        3 => "SML",
        _ => "LMNOPRSUVWYZ",
    }
}

/// A mark and a colour for each action. A call is `=`, since `c` would read as option C.
fn marks(actions: &[ActionKind]) -> Vec<(char, Style)> {
    let mut letters = size_letters(actions.iter().filter(|kind| kind.is_aggressive()).count()).chars();
    let mut colours = [166, 160].into_iter();
    let mark = |kind: &ActionKind| {
        let (letter, colour) = match kind {
            ActionKind::Fold => ('f', 25),
            ActionKind::Check => ('x', 28),
            ActionKind::Call => ('=', 28),
            ActionKind::Bet | ActionKind::Raise => {
                (letters.next().unwrap_or('+'), colours.next().unwrap_or(88))
            }
        };
        (
            letter,
            Style::new().bg_color(Some(Ansi256Color(colour).into())).fg_color(Some(Ansi256Color(231).into())),
        )
    };
    actions.iter().map(mark).collect()
}

/// Each cell is a hand, its most frequent action, and that action's frequency in tenths.
pub(crate) fn grid(actions: &[(ActionKind, String)], mix: impl Fn(HandClass) -> Option<Vec<f32>>) -> String {
    let marks = marks(&actions.iter().map(|(kind, _)| *kind).collect::<Vec<_>>());
    let cell = |class: HandClass| {
        let most =
            mix(class).and_then(|mix| marks.iter().zip(mix).max_by(|one, other| one.1.total_cmp(&other.1)));
        let Some((&(letter, style), share)) = most else { return dim(format_args!("{class:<3} · ")) };
        let tenths = char::from_digit((share * 10.0).round() as u32, 10).unwrap_or(' ');
        styled(style, format_args!("{class:<3} {letter}{tenths}"))
    };
    let cells: Vec<_> = HandClass::all().map(cell).collect();
    let legend = marks
        .iter()
        .zip(actions)
        .map(|(&(letter, style), (_, label))| format!("{} {label}", styled(style, letter)));
    let mut lines: Vec<_> = cells.chunks(13).map(|row| row.join(" ")).collect();
    lines.push(legend.collect::<Vec<_>>().join("   "));
    lines.push(dim(
        "Each cell has a hand's main action over all its suits and, where it mixes, how often in tenths.",
    ));
    lines.join("\n")
}
