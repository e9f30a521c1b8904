//! A profile's winnings, tournaments and statistics, as text.

use drill_core::Percent;
use drill_review::{StatisticLeak, Tendencies, Tendency};
use drill_store::{PlayerResults, Sums, TournamentTotals, Winnings};

use crate::paint::{bold, dim, plain};

const NOTHING: &str =
    "No stored hand or tournament fits. Change the filters, or add some with `drill import`.";

fn money(sign: &str, amount: f64) -> String {
    let minus = if (100.0 * amount).round() < 0.0 { "-" } else { "" };
    format!("{minus}{}{:.2}", plain(sign), amount.abs())
}

fn winnings(Winnings { format, currency, reviewed, total, .. }: &Winnings) -> String {
    let line = |label: &str, part: fn(&Sums) -> f64| {
        let big_blinds = part(&total.big_blinds);
        let in_money = currency.as_ref().map(|sign| money(sign, part(&total.money))).unwrap_or_default();
        format!("\n  {label:<18}{big_blinds:>10.1} BB{in_money:>13}").trim_end().to_owned()
    };
    let in_a_currency = currency.as_ref().map(|sign| format!(" in {}", plain(sign))).unwrap_or_default();
    let rate = 100.0 * total.big_blinds.net / f64::from(total.hands);
    let lines = [
        format!(
            "{}: {} played, {reviewed} reviewed, {rate:.1} BB per 100 hands",
            bold(format!("{format}{in_a_currency}")),
            total.hands
        ),
        line("Won", |sums| sums.net),
        line("All-in adjusted", |sums| sums.all_in_adjusted),
        line("At showdown", |sums| sums.showdown),
        line("Without showdown", |sums| sums.non_showdown),
        if *reviewed > 0 { line("EV lost", |sums| sums.ev_lost) } else { String::new() },
    ];
    lines.concat()
}

fn tournaments(totals: &TournamentTotals) -> String {
    let TournamentTotals { played, cashes, cost, won, left_out, .. } = *totals;
    let sign = totals.currency.as_deref().unwrap_or_default();
    let title = bold(if sign.is_empty() {
        "Finishes for play money".to_owned()
    } else {
        format!("Finishes in {}", plain(sign))
    });
    let rate = totals
        .return_on_investment
        .map(|share| format!(", return {:+.0}%", 100.0 * share))
        .unwrap_or_default();
    let rest = if left_out > 0 {
        format!("\n  Left out: {left_out}, with a ticket or no known finish")
    } else {
        String::new()
    };
    format!(
        "{title}: {played} played, {cashes} won something\n  Paid {}, won {}{rate}{rest}",
        money(sign, cost),
        money(sign, won)
    )
}

fn statistic(Tendency { title, overall, compared, .. }: &Tendency) -> Option<String> {
    let line = format!("  {title:<15}{:>4.0}% of {:<7}", overall.percent()?, overall.chances);
    let beside = compared.and_then(|shares| {
        let [least, most] = shares.interval.map(Percent);
        let you = shares.player.percent()?;
        Some(format!(
            "you {you:.0}% ({least} to {most}) of {}, the solver {}",
            shares.player.chances,
            Percent(shares.solver)
        ))
    });
    Some(format!("{line}{}", beside.unwrap_or_default()).trim_end().to_owned())
}

fn leak(StatisticLeak { name, mistakes, per_100_hands }: &StatisticLeak) -> String {
    format!("  {name}: {per_100_hands:.2} BB per 100 hands, from {mistakes} mistakes")
}

fn tendencies(all: &Tendencies) -> String {
    let mut lines = vec![bold("Statistics")];
    lines.extend(all.statistics.iter().filter_map(statistic));
    lines.push(dim(format!(
        "  Hands compared with the solver, in the same spots with the same cards: {} of {}.",
        all.compared_hands, all.hands
    )));
    lines.extend((!all.leaks.is_empty()).then(|| format!("\n{}", bold("Leaks"))));
    lines.extend(
        all.leaks.iter().filter_map(|&statistic| all.statistics[statistic as usize].leak.as_ref()).map(leak),
    );
    lines.join("\n")
}

pub(crate) fn text(results: &PlayerResults, statistics: &Tendencies) -> String {
    let mut parts: Vec<_> = results.winnings.iter().map(winnings).collect();
    parts.extend(results.tournaments.totals.iter().map(tournaments));
    parts.extend((statistics.hands > 0).then(|| tendencies(statistics)));
    if parts.is_empty() { NOTHING.to_owned() } else { parts.join("\n\n") }
}
