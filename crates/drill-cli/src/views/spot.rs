//! A solved spot as text.

use drill_core::BigBlinds;
use drill_spots::Spot;

use super::grid::grid;
use crate::paint::{self, bold, dim, paragraph};

const IDS: [char; 3] = ['A', 'B', 'C'];

/// The heading, the cards and the question.
pub(crate) fn question(spot: &Spot) -> String {
    format!(
        "{}  {}\n\n  Hand   {}\n  Board  {}\n\n{}\n",
        bold(format_args!("Solved {}", spot.street)),
        dim(format_args!("{} · {} pot · seed {}", spot.difficulty, spot.pot_type, spot.seed)),
        paint::cards(&spot.hero_hand.cards()),
        paint::cards(spot.board.cards()),
        paragraph(&spot.question, 0),
    )
}

/// The options alone.
pub(crate) fn options(spot: &Spot) -> String {
    spot.options.iter().zip(IDS).map(|(option, id)| format!("  {}  {}\n", bold(id), option.text)).collect()
}

/// The options with their numbers and reasons, the notes, and the range's strategy.
pub(crate) fn answers(spot: &Spot) -> String {
    let mut lines = vec![paragraph(&spot.summary, 0), String::new()];
    for (option, id) in spot.options.iter().zip(IDS) {
        let numbers = format!(
            "EV {:.2} BB · played {:.0}%",
            option.ev / spot.big_blind as f32,
            100.0 * option.frequency
        );
        lines.push(format!(
            "  {}  {}  [{}]  {}",
            bold(id),
            option.text,
            paint::grade(option.grade),
            dim(numbers)
        ));
        lines.push(paragraph(&option.explanation, 5));
    }
    let concepts: Vec<_> = spot.concepts.iter().map(|concept| concept.name()).collect();
    lines.push(format!("\n{}\nConcepts: {}.\n", paragraph(&spot.notes.join(" "), 0), concepts.join(", ")));
    let strategy = &spot.strategy;
    let actions = strategy.actions.iter().zip(&strategy.overall).map(|(action, share)| {
        let size = if action.amount > 0 {
            format!(" {}", BigBlinds::new(action.amount, spot.big_blind))
        } else {
            String::new()
        };
        (action.kind, format!("{}{size} ({:.0}%)", action.kind, 100.0 * share))
    });
    let mix = |class: drill_eval::HandClass| Some(strategy.grid.get(class.index())?.mix.clone());
    lines.push(grid(&actions.collect::<Vec<_>>(), mix) + "\n");
    lines.join("\n")
}
