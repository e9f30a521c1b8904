//! The Winning Poker Network's format until 2019.

use drill_eval::Combo;

use crate::dates;
use crate::sites::cards::bracketed;
use crate::sites::header::{Header, Stakes, button, refusal_of_game};
use crate::sites::line::{Line, SiteError};
use crate::sites::money::{Money, amount};
use crate::sites::record::{CUT_OFF, Post, Record, Sums, Untold, Verb, Verbs, needed, seat_line};
use crate::sites::site::Site;
use crate::sites::tournament::TournamentHeader;

pub(in crate::sites) const START: &str = "Game started at:";
pub(in crate::sites) const NUMBER: &str = "Game ID: ";
pub(in crate::sites) const END: &str = "Game ended at:";
const GAME: &str = "(Hold'em)";
/// What a jackpot table may take from a pot without saying so.
const JACKPOT_FEE: Money = 25;

const VERBS: Verbs = &[
    ("folds", Verb::Folds),
    ("checks", Verb::Checks),
    ("calls (", Verb::Calls),
    ("bets (", Verb::Bets),
    ("raises (", Verb::Bets),
    ("allin (", Verb::Bets),
    ("caps (", Verb::Bets),
    ("has small blind (", Verb::Posts(Post::SmallBlind)),
    ("has big blind (", Verb::Posts(Post::BigBlind)),
    ("posts ante (", Verb::Posts(Post::Ante)),
    ("ante (", Verb::Posts(Post::Ante)),
    ("posts (", Verb::Posts(Post::BigBlind)),
    ("straddle", Verb::Posts(Post::Straddle)),
];
const DEAD_BET: Verbs = &[("posts (", Verb::Posts(Post::Dead))];

/// Only a cash game's summary gives a rake.
fn header(lines: &[Line], is_cash: bool) -> Result<Header, SiteError> {
    let game = lines.iter().find(|line| line.text.starts_with(NUMBER) && line.text.ends_with(GAME));
    let game = game.ok_or_else(|| refusal_of_game(lines))?;
    let mut words = game.text[NUMBER.len()..].splitn(3, ' ').skip(1);
    let stakes = words.next().and_then(Stakes::parse);
    let stakes = stakes.ok_or_else(|| SiteError::at(game.number, "the blinds cannot be read"))?;
    let name = words.next().unwrap_or_default();
    Ok(Header {
        button: button(lines),
        currency: is_cash.then_some("$"),
        tournament: (!is_cash).then(|| TournamentHeader::read(name, [].into_iter()).of_a_name_alone()),
        played_at: dates::moment(&lines[0].text),
        ..stakes.header()
    })
}

/// Hero's cards come on a line each.
fn read_own_cards(record: &mut Record, lines: &[Line]) -> Result<(), SiteError> {
    let dealt = |line: &&Line| line.text.contains(" received card: [");
    let [one, other] = lines.iter().filter(dealt).collect::<Vec<_>>()[..] else { return Ok(()) };
    let card = |line: &Line| {
        let (place, rest) = record.subject(line.text.strip_prefix("Player ")?)?;
        Some((place, *bracketed(rest).ok()?.first()?))
    };
    let hand = card(one).zip(card(other)).filter(|(one, other)| one.0 == other.0);
    let (place, cards) =
        hand.and_then(|((place, one), (_, other))| Some((place, Combo::new(one, other)?)))
            .ok_or_else(|| SiteError::at(other.number, "these are not one player's two cards"))?;
    record.players[place].cards = Some(cards);
    record.players[place].is_hero = true;
    Ok(())
}

/// Reads `Ann shows: One pair of Ks [Ks Kh]. Bets: 145. Collects: 290. Wins: 145.`
fn read_result(record: &mut Record, line: usize, text: &str) -> Result<(), String> {
    let Some((before, collects)) = text.rsplit_once(" Collects: ") else { return Ok(()) };
    let collected = needed(amount(collects))?;
    let Some((place, cards)) = record.subject(before).filter(|(_, rest)| rest.starts_with(' ')) else {
        return if collected == 0 { Ok(()) } else { Err("it names no player of this hand".to_owned()) };
    };
    record.players[place].collected.extend((collected > 0).then_some(collected));
    record.act(line, place, if cards.starts_with(" shows") { Verb::Shows } else { Verb::Mucks }, cards)
}

fn read_line(record: &mut Record, line: &Line, untold: Untold) -> Result<(), String> {
    let text = line.text.as_str();
    if let Some(sentence) = text.trim_start_matches('*').strip_prefix("Player ") {
        let verbs = if sentence.ends_with(" as a dead bet") { DEAD_BET } else { VERBS };
        if record.summary_line.is_some() {
            return read_result(record, line.number, sentence);
        }
        if record.read_sentence(line.number, sentence, verbs)? { Ok(()) } else { record.pass_over(sentence) }
    } else if let Some((number, rest)) = seat_line(text) {
        record.read_seat(number, rest)
    } else if text.starts_with("**") {
        record.read_heading(line)
    } else if let Some(rest) = text.strip_prefix("Uncalled bet ") {
        record.read_return(rest)
    } else if let Some(rest) = text.strip_prefix("Pot: ") {
        let fees = rest.split(". ").skip(1).map(|part| needed(amount(part))).sum::<Result<_, _>>()?;
        record.sums = Some(Sums { pot: amount(rest), fees, untold });
        record.summary_line = Some(line.number);
        Ok(())
    } else {
        record.pass_over(text)
    }
}

pub(in crate::sites) fn read(site: &'static Site, lines: &[Line]) -> Result<Record, SiteError> {
    let (above, rest) = Line::at_the_seats(lines)?;
    let end = rest.iter().position(|line| line.text.starts_with(END));
    let rest = &rest[..end.ok_or_else(|| Line::at_the_end(lines, CUT_OFF))?];
    let is_cash = rest.iter().any(|line| line.text.starts_with("Pot: ") && line.text.contains("Rake"));
    let mut record = Record::new(site, header(above, is_cash)?, lines[0].number);
    let table: String = above.iter().map(|line| line.text.as_str()).collect();
    let untold = if is_cash && table.contains("JP)") { Untold::UpTo(JACKPOT_FEE) } else { Untold::Nothing };
    record.read_lines(rest, |record, line| read_line(record, line, untold))?;
    read_own_cards(&mut record, rest)?;
    // The format names no limit. A fixed-limit table gives its two bets in place of its blinds.
    if record.blind(Post::BigBlind) == Some((record.header.small_blind, true))
        && record.header.small_blind < record.header.big_blind
    {
        return Err(SiteError::at(
            lines[0].number,
            "the game is fixed-limit hold'em; only no-limit hold'em can be read",
        ));
    }
    super::set_the_cap(&mut record, rest, &table);
    Ok(record)
}
