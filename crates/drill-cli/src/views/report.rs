//! A report and its rules, as text.

use drill_core::Percent;
use drill_play::{ReportRow, ReportRule, ReportView};

use crate::paint::{bold, dim, paragraph};

const NAME_WIDTH: usize = 42;
const FIGURE_WIDTH: usize = 9;

fn line(name: &str, figures: impl Iterator<Item = String>, widths: &[usize]) -> String {
    let figures = figures.zip(widths).map(|(figure, &width)| format!("{figure:>width$}"));
    format!("{name:<NAME_WIDTH$}{}", figures.collect::<String>())
}

fn table(heading: &str, rows: &[&ReportRow], view: &ReportView) -> String {
    // A label's share of the pot is left out.
    let actions =
        view.actions.iter().map(|action| action.label.split(" (").next().unwrap_or_default().to_owned());
    let headings: Vec<_> =
        ["Weight".to_owned()].into_iter().chain(actions).chain(["Equity", "EV"].map(str::to_owned)).collect();
    let widths: Vec<_> = headings.iter().map(|heading| FIGURE_WIDTH.max(heading.len() + 2)).collect();
    let of_row = |row: &&ReportRow| {
        let frequency =
            |action| row.frequencies.get(action).map_or("-".to_owned(), |&share| Percent(share).to_string());
        let figures =
            [format!("{:.1}%", 100.0 * row.weight)].into_iter().chain((0..view.actions.len()).map(frequency));
        line(&row.name, figures.chain([Percent(row.equity).to_string(), format!("{:.2}", row.ev)]), &widths)
    };
    let head = bold(line(heading, headings.iter().cloned(), &widths));
    [head].into_iter().chain(rows.iter().map(of_row)).collect::<Vec<_>>().join("\n")
}

fn rule(rule: &ReportRule) -> String {
    let warning =
        if rule.is_sound { "" } else { "No simple rule works well here. The best that was found: " };
    let text = paragraph(&format!("{warning}{}", rule.text), 2);
    format!(
        "{}
{text}
{}",
        bold(paragraph(&rule.boards, 0)),
        dim(paragraph(&rule.cost_in_words, 2))
    )
}

pub(crate) fn text(view: &ReportView) -> String {
    let steps: Vec<_> = view.path.iter().map(|step| step.label.as_str()).collect();
    let player = view.player.map_or("", |seat| seat.abbreviation());
    let mut parts = vec![format!(
        "{}\n{}. {player} acts. The equity and the EV, in BB, are {player}'s as the street starts with {} BB in the pot.",
        bold(&view.title),
        steps.join(" · "),
        view.pot
    )];
    parts.push(table("Board", &Vec::from_iter(&view.rows), view));
    if view.rows.len() > 1 {
        parts.push(table(
            "Texture",
            &Vec::from_iter(view.textures.iter().chain(&view.suits).chain(&view.overall)),
            view,
        ));
    }
    if view.rows.iter().any(|row| row.frequencies.is_empty()) {
        parts.push(
            "A dash stands where the solver seldom comes to this decision. Such a board has no rule."
                .to_owned(),
        );
    }
    parts.extend(view.rules.iter().map(rule));
    parts.push(dim(paragraph(&view.notes.join(" "), 0)));
    parts.join("\n\n")
}
