//! PokerStars' format, and those of GGPoker, Winamax and 888, which differ from it in a few words.

use super::header::{Header, Stakes, button, refusal_of_game};
use super::line::{Line, SiteError};
use super::money::amount;
use super::record::{
    CUT_OFF, Post, Record, Sums, Untold, Verb, Verbs, is_summary, needed, seat_line, two_cards,
};
use super::site::{Site, Total};
use super::tournament::TournamentHeader;
use crate::{currency, dates};

const HOUSE_MONEY: [&str; 3] = ["Cash Drop to Pot", "Hold-up to Pot", "Escape to Pot"];
/// No-limit hold'em, as the sites and those who copy their format write it, in lower case and with no apostrophe.
const GAMES: [&str; 6] = [
    "holdem no limit",
    "no limit holdem",
    "no limit texas holdem",
    "holdem nl",
    "nl holdem",
    "nl texas holdem",
];
const SHORT_DECK: [&str; 3] = ["6+ hold", "shortdeck", "short deck"];
const PLAY_MONEY: [&str; 3] = ["(Play Money)", "(play money)", "(Practice Play)"];

const VERBS: Verbs = &[
    ("folds", Verb::Folds),
    ("checks", Verb::Checks),
    ("calls ", Verb::Calls),
    ("bets ", Verb::Bets),
    ("raises ", Verb::Raises),
    ("posts the ante ", Verb::Posts(Post::Ante)),
    ("posts ante ", Verb::Posts(Post::Ante)),
    ("posts bomb pot ", Verb::Posts(Post::Ante)),
    ("posts the bomb pot ", Verb::Posts(Post::Ante)),
    ("posts small blind ", Verb::Posts(Post::SmallBlind)),
    ("posts big blind ", Verb::Posts(Post::BigBlind)),
    ("posts small & big blinds ", Verb::Posts(Post::BothBlinds)),
    ("posts dead blind ", Verb::Posts(Post::BothBlinds)),
    ("posts dead big blind ", Verb::Posts(Post::BothBlinds)),
    ("posts dead small blind ", Verb::Posts(Post::Dead)),
    ("posts missed blind ", Verb::Posts(Post::Dead)),
    ("posts straddle ", Verb::Posts(Post::Straddle)),
    ("straddle ", Verb::Posts(Post::Straddle)),
    ("straddles ", Verb::Posts(Post::Straddle)),
    ("shows ", Verb::Shows),
    ("mucks [", Verb::Mucks),
    ("collected ", Verb::Collects),
    ("cashed out the hand for ", Verb::SellsTheHand),
    ("Receives Cashout ", Verb::IsPaidForCashOut),
    ("Pays Cashout Risk ", Verb::PaysForCashOut),
    // It costs nothing until the premium is paid.
    ("get an all-in insurance", Verb::Other),
    ("pay premium of all-in insurance", Verb::PaysAPremium),
    ("get compensation of all-in insurance", Verb::IsPaidOnInsurance),
    ("get a compensation of all-in insurance", Verb::IsPaidOnInsurance),
];
/// What 888 puts before a winner's name, at a table where the cards can be run twice.
const RUNOUTS: [&str; 2] = ["First runout ", "Second runout "];

/// There is at least one line.
fn header(lines: &[Line]) -> Result<Header, SiteError> {
    let is_our_game = |line: &&Line| {
        let text = line.text.to_lowercase().replace(['\'', '’'], "").replace("no-limit", "no limit");
        GAMES.iter().any(|game| text.contains(game)) && !SHORT_DECK.iter().any(|it| text.contains(it))
    };
    let game = lines.iter().find(is_our_game).ok_or_else(|| refusal_of_game(lines))?;
    let stakes = Stakes::of(game)?;
    // A table's own name may have the word in it.
    let texts = lines.iter().map(|line| line.text.as_str());
    let named = Some(game.text.as_str()).filter(|text| text.contains("Tournament "));
    let named = named.or_else(|| texts.clone().find(|text| text.starts_with("Tournament #")));
    let is_play_money = texts.clone().any(|text| PLAY_MONEY.iter().any(|words| text.contains(words)));
    let is_for_money = named.is_none() && !is_play_money;
    Ok(Header {
        cap: game.text.split(" - ").find_map(|part| amount(part.strip_suffix(" Cap")?)),
        button: button(lines),
        currency: currency::sign_in(stakes.text).filter(|_| is_for_money),
        tournament: named.map(|line| TournamentHeader::read(line, texts)),
        played_at: dates::moment(&game.text),
        ..stakes.header()
    })
}

/// The summary gives the cards that were mucked at the showdown.
fn read_last_word(record: &mut Record, seat_number: u32, text: &str) {
    if let Some(player) = record.players.iter_mut().find(|player| player.seat_number == seat_number) {
        let seen = text.strip_prefix(&player.name).and_then(|rest| two_cards(rest).ok()?);
        player.cards = player.cards.or(seen);
        player.has_shown |= seen.is_some() && text.contains(" showed [");
    }
}

/// Reads `$4.60 | Rake $0.14 | Jackpot $0.07`.
pub(super) fn sums(text: &str) -> Result<Sums, String> {
    let mut parts = text.split('|');
    let pot = parts.next().and_then(amount);
    let fees = parts.filter(|part| !part.contains("No rake")).map(|part| needed(amount(part)));
    Ok(Sums { pot, fees: fees.sum::<Result<_, _>>()?, untold: Untold::Nothing })
}

fn read_line(record: &mut Record, line: &Line) -> Result<(), String> {
    let text = line.text.as_str();
    let of_a_runout = RUNOUTS.iter().find_map(|words| text.strip_prefix(words));
    for sentence in [text].into_iter().chain(of_a_runout) {
        if record.read_sentence(line.number, sentence, VERBS)? {
            return Ok(());
        }
    }
    if let Some((number, rest)) = seat_line(text) {
        match record.summary_line {
            None => record.read_seat(number, rest)?,
            Some(_) => read_last_word(record, number, rest),
        }
    } else if text.starts_with("**") {
        record.read_heading(line)?;
    } else if let Some(rest) = text.strip_prefix("Dealt to ") {
        record.read_deal(rest)?;
    } else if let Some(rest) = text.strip_prefix("Uncalled bet ") {
        record.read_return(rest)?;
    } else if let Some(rest) = text.strip_prefix("Total pot ") {
        record.sums = Some(sums(rest)?);
        record.summary_line = Some(line.number);
    } else if HOUSE_MONEY.iter().any(|words| text.starts_with(words)) {
        record.house_money += needed(amount(text))?;
    } else if text.starts_with("Hand cancelled") {
        return Err("the site cancelled the hand".to_owned());
    } else {
        record.pass_over(text)?;
    }
    Ok(())
}

pub(super) fn read(site: &'static Site, lines: &[Line]) -> Result<Record, SiteError> {
    let (above, rest) = Line::at_the_seats(lines)?;
    let mut record = Record::new(site, header(above)?, lines[0].number);
    if !lines.iter().any(|line| is_summary(&line.text)) {
        return Err(Line::at_the_end(lines, CUT_OFF));
    }
    record.read_lines(rest, read_line)?;
    if record.is_a_bomb_pot() {
        record.postings.iter_mut().for_each(|posting| posting.post = Post::Ante);
    }
    if site.total == Total::Unstated {
        record.sums.get_or_insert(Sums { untold: Untold::Rake, ..Sums::default() });
    }
    Ok(record)
}
