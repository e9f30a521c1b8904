//! A topic's drill as text.

use drill_core::BigBlinds;
use drill_gen::Drill;

use crate::paint::{self, bold, dim, paragraph};

/// The heading, the table and the question.
pub(crate) fn question(Drill { scenario, facts, .. }: &Drill) -> String {
    let table = &scenario.table_setup;
    let amount = |chips| BigBlinds::new(chips, table.game_type.big_blind());
    let source = format!(
        "{} · {} deal · seed {} · {}",
        facts.difficulty, facts.dealing, facts.seed, scenario.scenario_id
    );
    let mut lines = vec![format!("{}  {}", bold(scenario.topic), dim(source)), String::new()];
    lines.push(dim(format_args!("  {:<12}{:>9}{:>9}", "Seat", "Stack", "Bet")));
    for player in &table.players {
        let bet = facts.bets.iter().find(|bet| bet.position == player.position);
        let bet = bet.map_or(String::new(), |bet| amount(bet.chips).to_string());
        let row = format!("  {:<12}{:>9}{bet:>9}", player.position, amount(player.stack));
        lines.push(match (player.is_hero, player.is_active) {
            (true, _) => format!("{}   {}  (you)", bold(row), paint::cards(&table.hero_hand)),
            (false, true) => row.trim_end().to_owned(),
            (false, false) => dim(format_args!("{row}   folded")),
        });
    }
    lines.push(String::new());
    if !table.board.is_empty() {
        lines.push(format!("  Board  {}", paint::cards(&table.board)));
    }
    let with_bets = if facts.bets.is_empty() { "" } else { ", bets included" };
    lines.push(format!("  Pot    {}{with_bets}", amount(facts.pot)));
    lines.push(format!("\n{}\n", paragraph(&scenario.question, 0)));
    lines.join("\n")
}

/// The options alone.
pub(crate) fn options(drill: &Drill) -> String {
    drill.scenario.answers.iter().map(|answer| format!("  {}  {}\n", bold(&answer.id), answer.text)).collect()
}

/// The options with their grades and reasons.
pub(crate) fn answers(drill: &Drill) -> String {
    let graded = drill.scenario.answers.iter().zip(&drill.facts.options).map(|(answer, option)| {
        let (id, grade) = (bold(&answer.id), paint::grade(option.grade));
        format!("  {id}  {}  [{grade}]\n{}\n", answer.text, paragraph(&answer.explanation, 5))
    });
    graded.collect()
}
