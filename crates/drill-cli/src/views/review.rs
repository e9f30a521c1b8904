//! A review of a player's hands, as text.

use drill_core::Grade;
use drill_review::{Choice, Leak, Report, Results, Verdict};

use super::stats_line;
use crate::paint::{self, bold, dim, paragraph, plain};
use crate::units::to_hundredths;

const COUNTING: &str = "EV lost adds up the mistakes that the solver, push/fold or charted equity measured. \
                        A chart gives no EV, and an estimate is never added in.";

fn option_line(option: &Choice, is_played: bool) -> String {
    let ev = option.ev.map_or(String::new(), |ev| format!("EV {:+.2}", to_hundredths(ev)));
    let frequency = option.frequency.map_or(String::new(), |share| format!("{:.0}%", 100.0 * share));
    let mark = if is_played { "you >" } else { "" };
    format!("  {mark:>5} {:<36}{ev:>11}{frequency:>6}  {}", option.label, paint::grade(option.grade))
}

fn headline(verdict: &Verdict) -> String {
    let cards = verdict.cards.map_or(String::new(), |cards| format!(" {}", paint::cards(&cards)));
    let board = if verdict.board.is_empty() {
        String::new()
    } else {
        format!(" on {}", paint::cards(&verdict.board))
    };
    let hand = bold(format_args!("Hand {}", plain(&verdict.hand)));
    format!("{hand}, {}, {}{cards}{board}", verdict.street, verdict.position.abbreviation())
}

fn outcome(verdict: &Verdict) -> Option<String> {
    let loss = match verdict.ev_lost.filter(|_| verdict.grade == Some(Grade::Mistake)) {
        Some(loss) if verdict.is_estimate => format!(", an estimated {loss:.2} BB lost"),
        Some(loss) => format!(", {loss:.2} BB lost"),
        None => String::new(),
    };
    let ranges = if verdict.is_estimate && verdict.ev_lost.is_some() { " on estimated ranges" } else { "" };
    Some(format!("{}{loss}, by {}{ranges}", paint::grade(verdict.grade?), verdict.basis?.grader()))
}

/// One decision in full.
pub(crate) fn verdict(verdict: &Verdict) -> String {
    let Some(outcome) = outcome(verdict) else {
        return format!(
            "{}\n  Not graded: {}.\n",
            headline(verdict),
            verdict.not_graded.as_deref().unwrap_or_default()
        );
    };
    let mut lines = vec![headline(verdict), format!("  {outcome}"), paragraph(&verdict.story, 2)];
    let places = verdict.options.iter().enumerate();
    lines.extend(places.map(|(place, option)| option_line(option, Some(place) == verdict.played_index)));
    let mut explained: Vec<_> = verdict.played().into_iter().chain(verdict.best()).collect();
    explained.dedup();
    lines
        .extend(explained.iter().map(|option| paragraph(&format!("{}: {}", option.label, option.reason), 2)));
    lines.push(dim(paragraph(&verdict.notes.join(" "), 2)));
    lines.join("\n") + "\n"
}

fn brief(verdict: &Verdict) -> Option<String> {
    let choices = format!("{}; better is: {}", verdict.played()?.label, verdict.best()?.label);
    Some(format!("  {}\n    {choices}\n    {}", headline(verdict), outcome(verdict)?))
}

fn leak_table(title: &str, leaks: &[Leak]) -> String {
    let header = dim(format_args!(
        "  {title:<36}{:>10}{:>10}{:>11}{:>12}",
        "Decisions", "Mistakes", "Estimated", "EV lost"
    ));
    let row = |leak: &Leak| {
        let Leak { name, decisions, mistakes, estimated_mistakes, ev_lost, .. } = leak;
        format!("\n  {name:<36}{decisions:>10}{mistakes:>10}{estimated_mistakes:>11}{ev_lost:>9.1} BB")
    };
    header + &leaks.iter().map(row).collect::<String>() + "\n"
}

fn results(results: &Results) -> String {
    let Results { hands, net, all_in_adjusted, all_ins, .. } = *results;
    if hands == 0 {
        return "  No hand here was played to its end.".to_owned();
    }
    let with_rate =
        |won: f64| format!("{won:+.1} BB ({:+.1} BB per 100 hands)", 100.0 * won / f64::from(hands));
    let money = results.money.iter().map(|(sign, won)| {
        format!(", {}{}{:.2}", if *won < 0.0 { "-" } else { "+" }, plain(sign), won.abs())
    });
    format!(
        "  Net: {}{}\n  All-in adjusted: {}; all-ins with cards to come: {all_ins}",
        with_rate(net),
        money.collect::<String>(),
        with_rate(all_in_adjusted)
    )
}

fn totals(report: &Report) -> String {
    let Leak { decisions, mistakes, estimated_mistakes, ev_lost, .. } = report.leaks.total;
    let ungraded =
        if report.not_graded > 0 { format!(", not graded: {}", report.not_graded) } else { String::new() };
    format!(
        "Hands: {}. Decisions graded: {decisions}{ungraded}. Mistakes: {mistakes}, and {estimated_mistakes} more estimated. {}",
        report.hands,
        bold(format_args!("EV lost: {ev_lost:.1} BB."))
    )
}

fn leaks_and_results(report: &Report) -> String {
    let leaks = &report.leaks;
    let tables = [
        ("By kind of error", &leaks.errors),
        ("By street", &leaks.streets),
        ("By seat", &leaks.seats),
        ("By pot", &leaks.pots),
        ("By basis", &leaks.bases),
    ];
    let mut lines = Vec::new();
    if leaks.total.decisions > 0 {
        lines.push(bold("Leaks"));
        lines.extend(tables.map(|(title, leaks)| leak_table(title, leaks)));
        lines.push(dim(paragraph(COUNTING, 2)) + "\n");
    }
    lines.extend([bold("Results"), results(&report.results), String::new()]);
    lines.extend([bold("Your statistics"), paragraph(&stats_line(&report.stats), 2)]);
    lines.join("\n")
}

pub(crate) fn summary(report: &Report) -> String {
    format!("{}\n\n{}", totals(report), leaks_and_results(report))
}

/// The `top` costliest mistakes in full, as many others in brief, and then the summary.
pub(crate) fn report<'a>(report: &Report, verdicts: impl Iterator<Item = &'a Verdict>, top: usize) -> String {
    let mistakes = verdicts.filter(|verdict| verdict.grade == Some(Grade::Mistake));
    let (mut measured, mut others): (Vec<_>, Vec<_>) =
        mistakes.partition(|it| it.ev_lost.is_some() && !it.is_estimate);
    measured.sort_by(|one, other| other.ev_lost.unwrap_or(0.0).total_cmp(&one.ev_lost.unwrap_or(0.0)));
    others.sort_by(|one, other| other.pot.total_cmp(&one.pot));

    let mut lines = vec![totals(report) + "\n"];
    if !measured.is_empty() && top > 0 {
        lines.push(bold("The costliest decisions") + "\n");
        lines.extend(measured.into_iter().take(top).map(verdict));
    }
    if !others.is_empty() && top > 0 {
        lines.push(bold("Mistakes by a chart or an estimate, biggest pots first"));
        lines.extend(others.into_iter().take(top).filter_map(brief));
        lines.push(dim("  --hand NUMBER explains every decision of one hand.") + "\n");
    }
    lines.push(leaks_and_results(report));
    lines.join("\n")
}
