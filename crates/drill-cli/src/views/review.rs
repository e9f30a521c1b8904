//! A review of a player's hands, as text.

use drill_core::Grade;
use drill_review::{Choice, Leak, Report, Results, Verdict};

use super::stats_line;
use crate::paint::{self, bold, dim, paragraph, plain};
use crate::units::to_hundredths;

const HABITS: &str = "A mistake is a habit once it comes up in three hands. Habits are ranked by what they cost without their worst hand.";

fn option_line(option: &Choice, is_played: bool) -> String {
    let ev = option.ev.map_or(String::new(), |ev| format!("EV {:+.2}", to_hundredths(ev)));
    let frequency = option.frequency.map_or(String::new(), |share| format!("{:.0}%", 100.0 * share));
    let mark = if is_played { "you >" } else { "" };
    format!(
        "  {mark:>5} {:<36}{ev:>11}{frequency:>6}  {}",
        option.label,
        option.grade.map_or_else(|| dim("no grade"), paint::grade)
    )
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
        Some(loss) => format!(", {loss:.2} BB lost"),
        None => String::new(),
    };
    let grader = verdict.basis?.grader();
    let grade = verdict.grade?;
    Some(match verdict.is_estimate {
        true => format!("no fault found by {grader}; this is an estimate, and is not counted"),
        false => format!("{}{loss}, by {grader}", paint::grade(grade)),
    })
}

/// One decision in full.
pub(crate) fn verdict(verdict: &Verdict) -> String {
    let cause = || format!("Not graded: {}.", verdict.not_graded.as_deref().unwrap_or_default());
    let outcome = outcome(verdict).map_or_else(|| paragraph(&cause(), 2), |outcome| format!("  {outcome}"));
    let mut lines = vec![headline(verdict), outcome];
    if verdict.options.is_empty() {
        lines.push(format!("  You chose: {}", verdict.played_label));
        return lines.join("\n") + "\n";
    }
    lines.push(paragraph(&verdict.story, 2));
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
        "  {title:<36}{:>10}{:>10}{:>12}{:>12}",
        "Decisions", "Mistakes", "EV lost", "As a habit"
    ));
    let row = |leak: &Leak| {
        let Leak { name, decisions, mistakes, .. } = leak;
        let cost = |lost: f64| if lost > 0.0 { format!("{lost:.1} BB") } else { "–".to_owned() };
        let as_a_habit = cost(if leak.is_habit { leak.ev_lost_but_one } else { 0.0 });
        format!("\n  {name:<36}{decisions:>10}{mistakes:>10}{:>12}{as_a_habit:>12}", cost(leak.ev_lost))
    };
    header + &leaks.iter().map(row).collect::<String>() + "\n"
}

fn results(results: &Results) -> String {
    let Results { game, hands, net, all_in_adjusted, all_ins, .. } = *results;
    let with_rate =
        |won: f64| format!("{won:+.1} BB ({:+.1} BB per 100 hands)", 100.0 * won / f64::from(hands));
    let money = results.money.iter().map(|(sign, won)| {
        format!(", {}{}{:.2}", if *won < 0.0 { "-" } else { "+" }, plain(sign), won.abs())
    });
    format!(
        "  {game}, {hands} {}\n    Net: {}{}\n    All-in adjusted: {}; all-ins with cards to come: {all_ins}",
        if hands == 1 { "hand" } else { "hands" },
        with_rate(net),
        money.collect::<String>(),
        with_rate(all_in_adjusted)
    )
}

fn totals(report: &Report) -> String {
    let Leak { decisions, mistakes, ev_lost, .. } = report.leaks.total;
    format!(
        "Hands: {}. Decisions graded: {decisions}. Mistakes: {mistakes}. {}\n{}",
        report.hands,
        bold(format_args!("EV lost: {ev_lost:.1} BB.")),
        dim(paragraph(&report.leaks.caveat, 0))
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
        lines.push(dim(paragraph(HABITS, 2)));
        lines.extend(tables.map(|(title, leaks)| leak_table(title, leaks)));
    }
    lines.push(bold("Results"));
    lines.extend(report.results.iter().map(results));
    lines.extend(report.results.is_empty().then(|| "  No hand here was played to its end.".to_owned()));
    lines.push(String::new());
    lines.extend([bold("Your statistics, without walks"), paragraph(&stats_line(&report.stats), 2)]);
    lines.join("\n")
}

pub(crate) fn summary(report: &Report) -> String {
    format!("{}\n\n{}", totals(report), leaks_and_results(report))
}

/// The `top` costliest mistakes in full, as many others in brief, and then the summary.
pub(crate) fn report<'a>(report: &Report, verdicts: impl Iterator<Item = &'a Verdict>, top: usize) -> String {
    let mistakes = verdicts.filter(|verdict| verdict.grade == Some(Grade::Mistake));
    let (mut measured, mut others): (Vec<_>, Vec<_>) = mistakes.partition(|it| it.ev_lost.is_some());
    measured.sort_by(|one, other| other.ev_lost.unwrap_or(0.0).total_cmp(&one.ev_lost.unwrap_or(0.0)));
    others.sort_by(|one, other| other.pot.total_cmp(&one.pot));

    let mut lines = vec![totals(report) + "\n"];
    if !measured.is_empty() && top > 0 {
        lines.push(bold("The costliest decisions") + "\n");
        lines.extend(measured.into_iter().take(top).map(verdict));
    }
    if !others.is_empty() && top > 0 {
        lines.push(bold("Mistakes by a chart, biggest pots first"));
        lines.extend(others.into_iter().take(top).filter_map(brief));
        lines.push(dim("  --hand NUMBER explains every decision of one hand.") + "\n");
    }
    lines.push(leaks_and_results(report));
    lines.join("\n")
}
