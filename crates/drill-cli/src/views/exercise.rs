//! A topic's drill or a solved spot, as text.

use drill_core::{BigBlinds, Percent, Strategy};
use drill_eval::{Combo, HandClass};
use drill_gen::Dealing;
use drill_play::{Exercise, Question, Solution};
use drill_solver::Action;

use super::grid::{LegendEntry, grid};
use super::sheet;
use crate::paint::{self, bold, dim, paragraph};
use crate::units::to_hundredths;

pub(crate) const OPTION_LETTERS: [&str; 8] = ["A", "B", "C", "D", "E", "F", "G", "H"];
/// Puts a reason under its option's label.
const REASON_INDENT: usize = 5;
/// Between the longest label of an action and the column before it.
const COLUMN_GAP: usize = 2;

/// The question, and then its solution or only its options.
pub(crate) fn whole(exercise: &Exercise, hide_answers: bool) -> String {
    let rest = if hide_answers {
        options(&exercise.question)
    } else {
        solution(&exercise.question, &exercise.solution)
    };
    format!("{}\n{rest}", question(&exercise.question))
}

/// The heading, the table and the story.
pub(crate) fn question(question: &Question) -> String {
    let amount = |chips| BigBlinds::new(chips, question.big_blind);
    let dealing = if question.dealing == Some(Dealing::AnyHand) { " · any-hand" } else { "" };
    let source = dim(format_args!("{}{dealing} · seed {}", question.difficulty, question.seed));
    let mut lines = vec![format!("{}  {source}\n", bold(&question.title))];
    lines.push(dim(format_args!("  {:<12}{:>9}{:>9}", "Seat", "Behind", "Bet")));
    for seat in &question.seats {
        let bet = if seat.bet > 0 { amount(seat.bet).to_string() } else { String::new() };
        let row = format!("  {:<12}{:>9}{bet:>9}", seat.position, amount(seat.stack));
        lines.push(match (seat.is_hero, seat.is_active) {
            (true, _) => format!("{}   {}  (you)", bold(row), paint::cards(&question.hand)),
            (false, true) => row.trim_end().to_owned(),
            (false, false) => dim(format_args!("{row}   folded")),
        });
    }
    lines.push(String::new());
    if !question.board.is_empty() {
        lines.push(format!("  Board  {}", paint::cards(&question.board)));
    }
    let with_bets = if question.seats.iter().any(|seat| seat.bet > 0) { ", bets included" } else { "" };
    lines.push(format!("  Pot    {}{with_bets}\n\n{}\n", amount(question.pot), paragraph(&question.text, 0)));
    lines.join("\n")
}

pub(crate) fn options(question: &Question) -> String {
    let lettered = question.options.iter().zip(OPTION_LETTERS);
    lettered.map(|(option, id)| format!("  {}  {option}\n", bold(id))).collect()
}

/// The options with their grades and reasons, and any numbers, notes and grids.
pub(crate) fn solution(question: &Question, solution: &Solution) -> String {
    let mut lines = Vec::new();
    for ((label, option), id) in question.options.iter().zip(&solution.options).zip(OPTION_LETTERS) {
        let numbers = option.ev.map_or(String::new(), |ev| {
            let played = option.frequency.map_or(String::new(), |it| format!(" · played {}", Percent(it)));
            dim(format_args!("  EV {:.2} BB{played}", to_hundredths(ev)))
        });
        lines.push(format!("  {}  {label}  [{}]{numbers}", bold(id), paint::grade(option.grade)));
        lines.push(paragraph(&option.explanation, REASON_INDENT));
    }
    if let Some((summary, notes)) = solution.notes.split_first() {
        lines.push(format!("\n{}\n", paragraph(summary, 0)));
        lines.extend((!notes.is_empty()).then(|| dim(paragraph(&notes.join(" "), 0)) + "\n"));
    }
    lines.extend(solution.ranges.iter().map(|range| sheet::with_grid(range) + "\n"));
    if let Some(strategy) = &solution.strategy {
        lines.push(strategy_grid(strategy, &solution.action_labels));
        lines.extend(suit_mates(strategy, &solution.action_labels));
    }
    lines.join("\n") + "\n"
}

fn strategy_grid(strategy: &Strategy, labels: &[String]) -> String {
    let entry = |((action, label), &share): ((&Action, &String), &f32)| LegendEntry {
        kind: action.kind,
        label: label.clone(),
        share: Percent(share),
    };
    let legend: Vec<_> = strategy.actions.iter().zip(labels).zip(&strategy.overall).map(entry).collect();
    grid(&legend, |class: HandClass| Some(strategy.grid.get(class.index())?.mix.clone()))
}

/// A table of how hero's own cards play, and the same hand in other suits.
fn suit_mates(strategy: &Strategy, labels: &[String]) -> Option<String> {
    let hands: Vec<Combo> =
        strategy.suit_mates.iter().map(|mate| mate.hand.parse().ok()).collect::<Option<_>>()?;
    let class = hands.first()?.class();
    let width = labels.iter().map(String::len).max()? + COLUMN_GAP;
    let column = |text: String| format!("{text:>width$}");
    let heading: String = labels.iter().cloned().map(column).collect();
    let mut lines = vec![format!("\n{}", dim(format_args!("  {class:<5}{heading}")))];
    for (place, mate) in strategy.suit_mates.iter().enumerate() {
        let shares: String = mate.mix.iter().map(|&share| column(Percent(share).to_string())).collect();
        let whose = if place == 0 { "  (you)" } else { "" };
        lines.push(format!("  {}{shares}{whose}", paint::cards(&hands[place].cards())));
    }
    Some(lines.join("\n"))
}
