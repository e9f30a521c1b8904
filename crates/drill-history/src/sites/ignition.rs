//! The format of Ignition, Bovada and Bodog, which name each player by position.

use super::header::{Header, Stakes, refusal_of_game};
use super::line::{Line, SiteError};
use super::money::amount;
use super::record::{
    CUT_OFF, Post, Record, Sums, Untold, Verb, Verbs, is_summary, needed, seat_line, two_cards,
};
use super::site::Site;
use super::tournament::TournamentHeader;
use crate::{currency, dates};

const OWNER: &str = "[ME]";
const SMALL_BLIND: &str = "Small Blind";
const BIG_BLIND: &str = "Big Blind";
const BUTTON: &str = "Dealer";
/// A seat's own number may be the entrant's, so seats are numbered by position. The button's is the highest.
const BUTTONS_SEAT: u32 = 100;
const OTHER_LIMITS: [&str; 3] = ["Pot Limit", "Fixed Limit", ", Limit"];

/// In lower case, since the site's capitals vary.
const VERBS: Verbs = &[
    ("fold", Verb::Folds),
    ("check", Verb::Checks),
    ("call", Verb::Calls),
    ("bets", Verb::Bets),
    ("raises", Verb::Raises),
    ("all-in", Verb::Raises),
    ("ante chip", Verb::Posts(Post::Ante)),
    ("ante/small blind", Verb::Posts(Post::SmallBlind)),
    ("small blind", Verb::Posts(Post::SmallBlind)),
    ("big blind", Verb::Posts(Post::BigBlind)),
    ("posts chip", Verb::Posts(Post::BigBlind)),
    ("posts dead chip", Verb::Posts(Post::BothBlinds)),
    ("return uncalled", Verb::GetsBack),
    ("hand result", Verb::Collects),
    ("mucks", Verb::Mucks),
    ("table deposit", Verb::Other),
    ("prize ", Verb::Other),
    ("rebuyin", Verb::Other),
    ("addon", Verb::Other),
];
/// How lines start that are nobody's, and name an amount.
const REMARKS: [&str; 2] = ["Table deposit", "Table Info"];

fn header(lines: &[Line]) -> Result<Header, SiteError> {
    let first = &lines[0];
    let is_tournament = first.text.contains(" Tournament #");
    let is_no_limit = match is_tournament {
        true => !OTHER_LIMITS.iter().any(|limit| first.text.contains(limit)),
        false => first.text.contains(" No Limit"),
    };
    if !is_no_limit || !first.text.contains(" HOLDEM") {
        return Err(refusal_of_game(&lines[..1]));
    }
    let tournament = || TournamentHeader {
        number: first
            .text
            .split_once("Tournament #")
            .and_then(|(_, rest)| rest.split(' ').next())
            .map(str::to_owned),
        ..TournamentHeader::read(&first.text, [].into_iter()).of_a_name_alone()
    };
    Ok(Header {
        button: Some(BUTTONS_SEAT),
        tournament: is_tournament.then(tournament),
        played_at: dates::moment(&first.text),
        ..if is_tournament { Stakes::of(first)?.header() } else { Header::default() }
    })
}

fn seat_number(name: &str) -> Option<u32> {
    const FIRST_TO_ACT: u32 = 3;
    match name {
        SMALL_BLIND => Some(1),
        BIG_BLIND => Some(2),
        "UTG" => Some(FIRST_TO_ACT),
        BUTTON => Some(BUTTONS_SEAT),
        _ => Some(FIRST_TO_ACT + u32::from(name.strip_prefix("UTG+")?.parse::<u8>().ok()?)),
    }
}

fn read_seat(record: &mut Record, text: &str) -> Result<(), String> {
    let (name, stack) = text.rsplit_once('(').ok_or("the seat's name and stack cannot be read")?;
    let position = name.replace(OWNER, "");
    let number = seat_number(position.trim()).ok_or("the seat's position is unknown")?;
    let place = record.seat(number, position.trim(), needed(amount(stack))?)?;
    record.players[place].is_hero = name.contains(OWNER);
    if record.header.tournament.is_none() {
        record.header.currency = currency::sign_in(stack);
    }
    Ok(())
}

/// What a player posts by going all-in before the deal.
fn short_post(record: &Record, place: usize, has_antes: bool) -> Post {
    let has_posted = record.postings.iter().any(|posting| posting.player == place);
    match record.players[place].name.as_str() {
        _ if has_antes && !has_posted => Post::Ante,
        SMALL_BLIND => Post::SmallBlind,
        BUTTON if !record.has_posted(Post::SmallBlind) && !record.has_posted(Post::BigBlind) => {
            Post::SmallBlind
        }
        _ => Post::BigBlind,
    }
}

/// What a hand's reader knows beside the record.
struct Reader {
    has_antes: bool,
    is_dealt: bool,
}

impl Reader {
    fn read_sentence(
        &self,
        record: &mut Record,
        line: usize,
        place: usize,
        predicate: &str,
    ) -> Result<(), String> {
        let words = predicate.to_lowercase();
        if words.starts_with("card dealt to a spot") {
            record.players[place].cards = two_cards(predicate)?;
        } else if words.starts_with("showdown") {
            // The line has the best five cards, and not the player's own.
            record.players[place].has_shown = true;
        } else if words.starts_with("bounty prize") {
            record.header.tournament.iter_mut().for_each(|tournament| tournament.has_bounties = Some(true));
        } else if words.starts_with("all-in") && !self.is_dealt {
            record.act(line, place, Verb::Posts(short_post(record, place, self.has_antes)), predicate)?;
        } else if let Some(&(_, verb)) = VERBS.iter().find(|(start, _)| words.starts_with(start)) {
            record.act(line, place, verb, predicate)?;
        } else {
            record.pass_over(predicate)?;
        }
        Ok(())
    }

    fn read_line(&mut self, record: &mut Record, line: &Line) -> Result<(), String> {
        let text = line.text.as_str();
        let subject =
            |(name, predicate): (&str, _)| Some((record.place_of(&name.replace(OWNER, "")).ok()?, predicate));
        if let Some(rest) = text.strip_prefix("Total Pot") {
            let (pot, rake) = rest.split_once('|').unzip();
            record.sums = Some(match rake {
                Some(rake) => {
                    Sums { pot: pot.and_then(amount), fees: needed(amount(rake))?, untold: Untold::Nothing }
                }
                None => Sums { pot: amount(rest), fees: 0, untold: Untold::Rake },
            });
            Ok(())
        } else if record.summary_line.is_some() || REMARKS.iter().any(|words| text.starts_with(words)) {
            Ok(())
        } else if let Some((_, rest)) = seat_line(text) {
            read_seat(record, rest)
        } else if text.starts_with("**") {
            self.is_dealt = true;
            record.read_heading(line)
        } else if let Some((place, predicate)) = text.split_once(" : ").and_then(subject) {
            self.read_sentence(record, line.number, place, predicate)
        } else {
            record.pass_over(text)
        }
    }
}

pub(super) fn read(site: &'static Site, lines: &[Line]) -> Result<Record, SiteError> {
    let (above, rest) = Line::at_the_seats(lines)?;
    let mut record = Record::new(site, header(above)?, lines[0].number);
    if !rest.iter().any(|line| is_summary(&line.text)) {
        return Err(Line::at_the_end(lines, CUT_OFF));
    }
    record.sums = Some(Sums { untold: Untold::Rake, ..Sums::default() });
    let mut reader =
        Reader { has_antes: rest.iter().any(|line| line.text.contains(" : Ante chip")), is_dealt: false };
    record.read_lines(rest, |record, line| reader.read_line(record, line))?;
    record.infer_the_blinds();
    Ok(record)
}
