//! The Winning Poker Network's format since 2019. Americas Cardroom is on that network.

pub(super) mod older;

use super::header::{Header, Stakes, button, refusal_of_game};
use super::line::{Line, SiteError};
use super::money::{Money, amount};
use super::pokerstars::sums;
use super::record::{CUT_OFF, Post, Record, Verb, Verbs, needed, seat_line};
use super::site::Site;
use super::tournament::TournamentHeader;
use crate::{currency, dates};

const GAME: &str = "Holdem(No Limit)";
/// What a table with a cap lets a player put in, where the hand does not show it.
const USUAL_CAP_IN_BIG_BLINDS: Money = 30;

const VERBS: Verbs = &[
    ("folds", Verb::Folds),
    ("checks", Verb::Checks),
    ("calls ", Verb::Calls),
    ("bets ", Verb::Bets),
    ("caps ", Verb::Bets),
    ("raises ", Verb::Raises),
    ("posts ante ", Verb::Posts(Post::Ante)),
    ("posts the ante ", Verb::Posts(Post::Ante)),
    ("posts the small blind ", Verb::Posts(Post::SmallBlind)),
    ("posts the big blind ", Verb::Posts(Post::BigBlind)),
    ("posts dead ", Verb::Posts(Post::BothBlinds)),
    ("posts $", Verb::Posts(Post::BigBlind)),
    ("posts straddle ", Verb::Posts(Post::Straddle)),
    ("straddle", Verb::Posts(Post::Straddle)),
    ("shows ", Verb::Shows),
    ("mucks [", Verb::Mucks),
    // Only the summary has the winnings of every hand.
    ("collected ", Verb::Other),
];

/// Sets the cap by what a player has put in who reached it, or else by the table's name.
fn set_the_cap(record: &mut Record, lines: &[Line], table: &str) {
    let is_a_capping = |line: &Line| {
        let sentence = line.text.strip_prefix("Player ").and_then(|rest| record.subject(rest));
        sentence.or_else(|| record.subject(&line.text)).is_some_and(|(_, rest)| rest.starts_with(" caps "))
    };
    let most = (0..record.players.len()).map(|place| record.put_in(place).in_all).max().unwrap_or(0);
    let usual = USUAL_CAP_IN_BIG_BLINDS * record.header.big_blind;
    record.header.cap = match lines.iter().any(is_a_capping) {
        true => Some(most),
        false => (table.contains("(Cap") && most < usual).then_some(usual),
    };
}

fn header(lines: &[Line]) -> Result<Header, SiteError> {
    let first = &lines[0];
    if !first.text.contains(GAME) {
        return Err(refusal_of_game(lines));
    }
    let stakes = Stakes::of(first)?;
    let is_tournament = first.text.contains("Tournament #");
    let texts = lines.iter().map(|line| line.text.as_str());
    Ok(Header {
        button: button(lines),
        currency: currency::sign_in(stakes.text).filter(|_| !is_tournament),
        tournament: is_tournament.then(|| TournamentHeader::read(&first.text, texts).of_a_name_alone()),
        played_at: dates::moment(&first.text),
        ..stakes.header()
    })
}

fn read_winnings(record: &mut Record, seat_number: u32, text: &str) -> Result<(), String> {
    let Some(player) = record.players.iter_mut().find(|player| player.seat_number == seat_number) else {
        return Ok(());
    };
    if let Some((_, won)) = text.strip_prefix(&player.name).and_then(|rest| rest.split_once(" and won ")) {
        player.collected.push(needed(amount(won))?);
    }
    Ok(())
}

fn read_line(record: &mut Record, line: &Line) -> Result<(), String> {
    let text = line.text.as_str();
    if record.read_sentence(line.number, text, VERBS)?
        || text.starts_with("Main pot ")
        || text.starts_with("Side pot")
    {
        Ok(())
    } else if let Some((number, rest)) = seat_line(text) {
        match record.summary_line {
            Some(_) => read_winnings(record, number, rest),
            None if rest.ends_with(" after the button") => Ok(()),
            None => record.read_seat(number, rest),
        }
    } else if text.starts_with("**") {
        record.read_heading(line)
    } else if let Some(rest) = text.strip_prefix("Dealt to ") {
        record.read_deal(rest)
    } else if let Some(rest) = text.strip_prefix("Uncalled bet ") {
        record.read_return(rest)
    } else if let Some(rest) = text.strip_prefix("Total pot ") {
        record.sums = Some(sums(rest)?);
        Ok(())
    } else {
        record.pass_over(text)
    }
}

pub(super) fn read(site: &'static Site, lines: &[Line]) -> Result<Record, SiteError> {
    let (above, rest) = Line::at_the_seats(lines)?;
    let mut record = Record::new(site, header(above)?, lines[0].number);
    record.read_lines(rest, read_line)?;
    if record.players.iter().all(|player| player.collected.is_empty()) {
        return Err(Line::at_the_end(lines, CUT_OFF));
    }
    set_the_cap(&mut record, rest, &above[above.len() - 1].text);
    Ok(record)
}
