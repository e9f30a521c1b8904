//! The summaries of tournaments that PokerStars, GGPoker, Winamax and 888 write.

use super::line::{Line, SiteError};
use super::money::{amount, in_units};
use crate::{TournamentSummary, currency, dates};

type Reader = fn(&Summary) -> Option<TournamentSummary>;

fn reader(first_line: &str) -> Option<Reader> {
    match first_line {
        line if line.starts_with("PokerStars Tournament #") => Some(pokerstars),
        line if line.starts_with("Tournament #") => Some(ggpoker),
        line if line.starts_with("Winamax Poker - Tournament summary") => Some(winamax),
        line if line.starts_with("*****") && line.contains("Tournament Summary") => Some(eight_eight_eight),
        _ => None,
    }
}

pub(super) fn is_first_line(line: &str) -> bool {
    reader(line).is_some()
}

/// The number that a text starts with.
fn count(text: &str) -> Option<u32> {
    text.split(|letter: char| !letter.is_ascii_digit()).next()?.parse().ok()
}

/// Reads `9€ + 1€` or `$4.70/$0.30 USD`. `None` where a part is no amount.
fn total(text: &str) -> Option<f64> {
    text.split(['+', '/']).map(amount).sum::<Option<_>>().map(in_units)
}

fn is_a_ticket(prize: &str) -> bool {
    ["ticket", "qualified", "entry", "seat"].iter().any(|word| prize.to_lowercase().contains(word))
}

/// The lines of one summary, of which there is at least the first.
pub(super) struct Summary(pub(super) Vec<Line>);

impl Summary {
    fn texts(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|line| line.text.as_str())
    }

    /// The rest of the first line that starts with these words.
    fn after(&self, start: &str) -> Option<&str> {
        self.texts().find_map(|text| text.strip_prefix(start))
    }

    /// The rest of the first line that has these words.
    fn beyond(&self, words: &str) -> Option<&str> {
        self.texts().find_map(|text| Some(text.split_once(words)?.1))
    }

    /// `buy_in` is `None` for a freeroll.
    fn start(&self, site: &str, number: &str, buy_in: Option<&str>) -> Option<TournamentSummary> {
        let is_free = |text: &&str| text.to_lowercase().contains("free");
        let pool = self.after("Total Prize Pool").or_else(|| self.after("Prizepool"));
        number.parse::<u64>().ok()?;
        Some(TournamentSummary {
            played_at: self.after("Tournament started ").and_then(dates::moment),
            currency: [buy_in, pool, self.beyond(" won ")]
                .into_iter()
                .flatten()
                .find_map(currency::sign_in)
                .map(String::from),
            cost: buy_in.filter(|text| !is_free(text)).map_or(Some(0.0), total)?,
            ..TournamentSummary::new(site, number)
        })
    }

    pub(super) fn read(&self) -> Result<TournamentSummary, SiteError> {
        let summary = reader(&self.0[0].text).and_then(|read| read(self));
        let cause = "this tournament summary is cut off, or its number, buy-in or finish cannot be read";
        summary.ok_or_else(|| SiteError::at(self.0[0].number, cause))
    }
}

/// A line such as `2: Ann [3] (India), $20 (18%)`, where the brackets count a player's entries.
struct Finish<'a> {
    place: u32,
    name: &'a str,
    prize: &'a str,
}

impl<'a> Finish<'a> {
    fn of(text: &'a str) -> Option<Self> {
        let (place, rest) = text.split_once(": ")?;
        let (player, prize) = rest.rsplit_once("),")?;
        let name = player.rsplit_once(" (")?.0;
        let entry = name.strip_suffix(']').and_then(|name| name.rsplit_once(" ["));
        Some(Self {
            place: place.parse().ok()?,
            name: entry.map_or(name, |(name, _)| name),
            prize: prize.trim(),
        })
    }

    /// `None` for a ticket, and for a player who is still in.
    fn money(&self) -> Option<f64> {
        match self.prize {
            "" => Some(0.0),
            prize => amount(prize).filter(|_| !is_a_ticket(prize)).map(in_units),
        }
    }
}

/// Where they are all money, or all tickets.
fn prizes(finishes: &[Finish]) -> Option<Vec<f64>> {
    let paid = || finishes.iter().filter(|finish| !finish.prize.is_empty());
    let tickets = || paid().map(|finish| is_a_ticket(finish.prize).then_some(1.0)).collect();
    paid().map(Finish::money).collect::<Option<_>>().or_else(tickets)
}

fn pokerstars(text: &Summary) -> Option<TournamentSummary> {
    let number = text.after("PokerStars Tournament #")?.split(',').next()?;
    let mut summary = text.start("PokerStars", number, text.after("Buy-In: "))?;
    let finishes: Vec<_> = text.texts().filter_map(Finish::of).collect();
    let players = text.texts().find_map(|line| line.strip_suffix(" players")?.parse().ok())?;
    let last_place = finishes.last()?.place;
    summary.entries = Some(last_place.max(players));
    let has_rebuys = text.texts().any(|line| line.contains(" rebuys") || line.contains(" addons"));
    summary.prizes = prizes(&finishes).filter(|_| !has_rebuys && last_place >= players).unwrap_or_default();
    summary.place = text.after("You finished in ").and_then(count);
    let Some(own) = finishes.iter().find(|finish| Some(finish.place) == summary.place) else {
        return Some(summary);
    };
    let entries = || finishes.iter().filter(|finish| finish.name == own.name);
    let in_total = |start| Some(in_units(amount(text.after(start)?.split_once(" for a total of ")?.1)?));
    summary.cost = summary.cost * entries().count() as f64 + in_total("You made ").unwrap_or(0.0);
    summary.won = entries()
        .map(Finish::money)
        .sum::<Option<f64>>()
        .map(|won| won + in_total("You collected ").unwrap_or(0.0));
    Some(summary)
}

fn ggpoker(text: &Summary) -> Option<TournamentSummary> {
    let (number, rest) = text.after("Tournament #")?.split_once(", ")?;
    let summary = text.start("GGPoker", number, Some(text.after("Buy-in: ")?))?;
    let re_entries = text.after("You made ").and_then(count).unwrap_or(0);
    let received = text.beyond("received a total of ")?;
    Some(TournamentSummary {
        name: rest.rsplit_once(", ").map(|(name, _)| name.to_owned()),
        cost: summary.cost * (1.0 + f64::from(re_entries)),
        entries: text.texts().find_map(|line| line.strip_suffix(" Players")?.parse().ok()),
        place: Some(count(text.after("You finished the tournament in ")?)?),
        won: amount(received).filter(|_| !is_a_ticket(received)).map(in_units),
        ..summary
    })
}

/// What rebuys or add-ons cost in all.
fn extras(times: Option<&str>, each: Option<&str>) -> f64 {
    f64::from(times.and_then(count).unwrap_or(0)) * each.and_then(total).unwrap_or(0.0)
}

fn winamax(text: &Summary) -> Option<TournamentSummary> {
    let (name, rest) = text.beyond("Tournament summary : ")?.rsplit_once('(')?;
    let buy_in = text.after("Buy-In : ")?;
    let summary =
        text.start("Winamax", rest.split(')').next()?, Some(buy_in).filter(|it| amount(it).is_some()))?;
    let rebuys = extras(text.after("Your rebuys : "), text.after("Rebuy cost : "));
    let add_ons = extras(text.after("Your addons : "), text.after("Addon cost : "));
    Some(TournamentSummary {
        name: Some(name.trim().to_owned()),
        cost: summary.cost + rebuys + add_ons,
        entries: text.after("Registered players : ").and_then(count),
        place: Some(count(text.after("You finished in ")?)?),
        won: text.after("You won ").map_or(Some(0.0), |won| total(won).filter(|_| !is_a_ticket(won))),
        ..summary
    })
}

fn eight_eight_eight(text: &Summary) -> Option<TournamentSummary> {
    let summary = text.start("888", text.after("Tournament ID: ")?, Some(text.after("Buy-In: ")?))?;
    let times =
        |what| text.texts().find_map(|line| Some(line.strip_suffix(what)?.rsplit_once(" performed ")?.1));
    let finish = text.beyond(" finished ")?;
    let (place, rest) = finish.split_once('/')?;
    Some(TournamentSummary {
        cost: summary.cost
            + extras(times(" rebuys"), text.after("Rebuy: "))
            + extras(times(" add-ons"), text.after("Add-On: ")),
        entries: count(rest),
        place: Some(count(place)?),
        won: rest.split_once(" won ").map_or(Some(0.0), |(_, won)| total(won).filter(|_| !is_a_ticket(won))),
        ..summary
    })
}
