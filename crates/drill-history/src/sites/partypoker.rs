//! PartyPoker's formats. The older ends with who wins, and the newer with each player's balance.

use super::header::{Header, Stakes, button, refusal_of_game};
use super::line::{Line, SiteError};
use super::money::amount;
use super::record::{CUT_OFF, Entry, Post, Record, Sums, Untold, Verb, Verbs, needed, seat_line};
use super::site::Site;
use super::tournament::TournamentHeader;
use crate::{currency, dates};

const GAMES: [&str; 2] = ["NL Texas Hold'em", "Texas Holdem Game Table (NL)"];
const SIGNS_OF_A_TOURNAMENT: [&str; 3] = ["Buy-in", "Trny:", "Tournament #"];
/// What follows an amount that is won, and so shows that the line is whole.
const UNITS: [&str; 7] = [" chips", " USD", " EUR", " GBP", " CAD", " from the ", " with "];
/// How lines start that name an amount, and move none within the hand.
const REMARKS: [&str; 5] = ["Player ", "Congratulations ", "Creating ", "Main Pot", "Blinds"];

const VERBS: Verbs = &[
    ("folds", Verb::Folds),
    ("checks", Verb::Checks),
    ("calls ", Verb::Calls),
    ("bets ", Verb::Bets),
    ("raises ", Verb::Raises),
    ("is all-In ", Verb::Bets),
    ("posts ante ", Verb::Posts(Post::Ante)),
    ("posts small blind ", Verb::Posts(Post::SmallBlind)),
    ("posts big blind + dead ", Verb::Posts(Post::BothBlinds)),
    ("posts big blind ", Verb::Posts(Post::BigBlind)),
    ("posts dead ", Verb::Posts(Post::Dead)),
    ("posts straddle ", Verb::Posts(Post::Straddle)),
    ("shows ", Verb::Shows),
    ("doesn't show [", Verb::Mucks),
];

/// Reads `Blinds-Antes(1,250/2,500 -250)`.
fn level(line: &Line) -> Option<Stakes<'_>> {
    Stakes::parse(line.text.strip_prefix("Blinds")?.split_once('(')?.1.split(['-', ')']).next()?)
}

fn tournament(above: &[Line], game: &str) -> TournamentHeader {
    let table = above.iter().find(|line| line.text.starts_with("Table ")).map_or("", |line| &line.text);
    // A buy-in here has no part for bounties, and so has nothing to tell.
    let name = format!("{} {table}", game.replace('+', " "));
    let in_brackets = || table.split(['(', ')']).find(|part| part.parse::<u64>().is_ok());
    let trny = game.split_once("Trny:").and_then(|(_, rest)| rest.split_whitespace().next());
    let header = TournamentHeader::read(&name, [].into_iter()).of_a_name_alone();
    TournamentHeader {
        number: trny.or_else(in_brackets).map(str::to_owned).or(header.number.clone()),
        is_three_handed: above
            .iter()
            .any(|line| line.text.starts_with("Total number") && line.text.ends_with("/3")),
        ..header
    }
}

fn header(above: &[Line], rest: &[Line]) -> Result<Header, SiteError> {
    let is_our_game = |line: &&Line| GAMES.iter().any(|game| line.text.contains(game));
    let game = &above.iter().find(is_our_game).ok_or_else(|| refusal_of_game(above))?.text;
    let is_tournament = SIGNS_OF_A_TOURNAMENT.iter().any(|words| game.contains(words));
    let is_for_money = !is_tournament && !above.iter().any(|line| line.text.contains("Play Money"));
    let stakes = game.split(' ').next().and_then(Stakes::parse).or_else(|| rest.iter().find_map(level));
    Ok(Header {
        button: button(above),
        currency: currency::sign_in(game)
            .or_else(|| currency::sign_in(rest[0].text.rsplit('(').next()?))
            .filter(|_| is_for_money),
        tournament: is_tournament.then(|| tournament(above, game)),
        played_at: dates::moment(game),
        ..stakes.map(|stakes| stakes.header()).unwrap_or_default()
    })
}

/// Reads what follows `Ann wins `. The next winner may be on the same line.
fn read_win(record: &mut Record, place: usize, text: &str) -> Result<(), String> {
    if text.to_lowercase().contains("bounty") {
        record.header.tournament.iter_mut().for_each(|tournament| tournament.has_bounties = Some(true));
        return Ok(());
    }
    if !UNITS.iter().any(|unit| text.contains(unit)) {
        return Err("the line is cut off".to_owned());
    }
    record.players[place].collected.push(needed(amount(text))?);
    let winner = |(stop, _)| {
        let (place, rest) = record.subject(&text[stop + 1..])?;
        Some((place, rest.strip_prefix(" wins ")?))
    };
    text.match_indices('.').find_map(winner).map_or(Ok(()), |(place, rest)| read_win(record, place, rest))
}

/// Reads what follows `Ann balance `, such as `654, bet 327, collected 654, net +327[ 8h, 3d ]`.
fn read_balance(record: &mut Record, line: usize, place: usize, text: &str) -> Result<(), String> {
    if let Some((_, rest)) = text.split_once(" collected ") {
        let (collected, _) = rest.split_once(", ").ok_or("the line is cut off")?;
        record.players[place].collected.push(needed(amount(collected))?);
    }
    record.act(line, place, if text.contains("(folded)") { Verb::Mucks } else { Verb::Shows }, text)
}

fn read_line(record: &mut Record, line: &Line) -> Result<(), String> {
    let text = line.text.as_str();
    let said =
        |words: &str| record.subject(text).and_then(|(place, rest)| Some((place, rest.strip_prefix(words)?)));
    let is_chat = said(": ").is_some();
    if let Some((place, rest)) = said(" wins ") {
        read_win(record, place, rest)
    } else if let Some((place, rest)) = said(" balance ") {
        read_balance(record, line.number, place, rest)
    } else if is_chat || record.read_sentence(line.number, text, VERBS)? {
        Ok(())
    } else if let Some((number, rest)) = seat_line(text) {
        record.read_seat(number, rest)
    } else if text.starts_with("**") {
        record.read_heading(line)
    } else if let Some(rest) = text.strip_prefix("Dealt to ") {
        record.read_deal(rest)
    } else if REMARKS.iter().any(|words| text.starts_with(words)) {
        Ok(())
    } else {
        record.pass_over(text)
    }
}

/// Older tournaments print no blinds. They follow from the button, and from who acts first.
fn post_the_blinds(record: &mut Record) {
    let button = record.header.button.unwrap_or(0);
    let mut order: Vec<_> = (0..record.players.len()).collect();
    order.sort_by_key(|&place| {
        (record.players[place].seat_number <= button, record.players[place].seat_number)
    });
    let acts_first =
        |place| matches!(record.steps.first(), Some((_, Entry::Play { player, .. })) if *player == place);
    let (small, big) = match order[..] {
        [] | [_] => return,
        [big, small] => (Some(small), big),
        [big, next, ..] if acts_first(next) => (None, big),
        [small, big, ..] => (Some(small), big),
    };
    let blinds = [
        (small, Post::SmallBlind, record.header.small_blind),
        (Some(big), Post::BigBlind, record.header.big_blind),
    ];
    for (place, post, full) in blinds {
        let Some(place) = place else { continue };
        let ante: u64 = record.postings.iter().filter(|it| it.player == place).map(|it| it.money).sum();
        record.post(place, post, full.min(record.players[place].stack.saturating_sub(ante)));
    }
}

pub(super) fn read(site: &'static Site, lines: &[Line]) -> Result<Record, SiteError> {
    let (above, rest) = Line::at_the_seats(lines)?;
    let mut record = Record::new(site, header(above, rest)?, lines[0].number);
    let end = rest.iter().position(|line| site.endings.iter().any(|words| line.text.starts_with(words)));
    let rest = &rest[..end.unwrap_or(rest.len())];
    record.read_lines(rest, read_line)?;
    if record.players.iter().all(|player| player.collected.is_empty()) {
        return Err(Line::at_the_end(lines, CUT_OFF));
    }
    if record.header.tournament.is_some()
        && !record.has_posted(Post::SmallBlind)
        && !record.has_posted(Post::BigBlind)
    {
        post_the_blinds(&mut record);
    }
    record.infer_the_blinds();
    record.sums = Some(Sums { untold: Untold::Rake, ..Sums::default() });
    record.summary_line = rest.last().map(|line| line.number);
    Ok(record)
}
