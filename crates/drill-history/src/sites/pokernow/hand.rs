//! One hand of PokerNow's log.

use drill_core::{Card, Street, parse_cards};
use drill_eval::Combo;

use crate::sites::header::{Header, refusal_of_game};
use crate::sites::line::{Line, SiteError};
use crate::sites::money::amount;
use crate::sites::record::{Entry, Play, Post, Record, Sums, Verb, Verbs, needed};
use crate::sites::site::POKERNOW;

pub(super) const START: &str = "-- starting hand #";
const END: &str = "-- ending hand #";
const STACKS: &str = "Player stacks: #";
const SHOWS: &str = "\" shows a ";
const BEFORE_THE_ID: &str = " @ ";

const VERBS: Verbs = &[
    ("folds", Verb::Folds),
    ("checks", Verb::Checks),
    ("posts an ante ", Verb::Posts(Post::Ante)),
    ("posts a bet ", Verb::Posts(Post::Ante)),
    ("posts a small blind ", Verb::Posts(Post::SmallBlind)),
    ("posts a big blind ", Verb::Posts(Post::BigBlind)),
    ("posts a missed big blind ", Verb::Posts(Post::BigBlind)),
    ("posts a missing small blind ", Verb::Posts(Post::Dead)),
    ("posts a straddle ", Verb::Posts(Post::Straddle)),
    ("collected ", Verb::Collects),
    ("gained ", Verb::Collects),
];
/// Each gives the player's total for the street.
const WAGERS: [&str; 3] = ["calls ", "bets ", "raises to "];

/// From its first line up to the next hand's.
pub(super) struct LoggedHand {
    pub(super) lines: Vec<Line>,
    pub(super) played_at: Option<String>,
}

fn cards(text: &str) -> Result<Vec<Card>, String> {
    parse_cards(text.trim_end_matches(['.', ']'])).map_err(|error| error.to_string())
}

fn two_cards(text: &str) -> Option<Combo> {
    let [one, other] = cards(text).ok()?[..] else { return None };
    Combo::new(one, other)
}

fn id_of(name: &str) -> &str {
    name.rsplit(BEFORE_THE_ID).next().unwrap_or_default()
}

/// The number, name and stack of each seat in `#1 "Ann @ x7" (100) | #4 "Bo @ k2" (80)`.
fn seats(text: &str) -> impl Iterator<Item = Option<(u32, &str, &str)>> {
    text.split(") | #").map(|seat| {
        let (number, rest) = seat.split_once(" \"")?;
        let (name, stack) = rest.rsplit_once("\" (")?;
        Some((number.parse().ok()?, name, stack))
    })
}

fn read_sentence(record: &mut Record, line: usize, place: usize, predicate: &str) -> Result<(), String> {
    if let Some(&(_, verb)) = VERBS.iter().find(|(words, _)| predicate.starts_with(words)) {
        record.act(line, place, verb, predicate)?;
    } else if WAGERS.iter().any(|words| predicate.starts_with(words)) {
        let added = needed(amount(predicate))?.saturating_sub(record.put_in(place).on_the_street);
        record.play(
            line,
            place,
            if predicate.starts_with("calls") { Play::Call(added) } else { Play::Add(added) },
        );
    } else if let Some(shown) = predicate.strip_prefix("shows a ") {
        let player = &mut record.players[place];
        player.cards = two_cards(shown).or(player.cards);
        player.has_shown |= two_cards(shown).is_some();
    } else if amount(predicate).is_some() {
        return Err("this line may move money, and cannot be read".to_owned());
    }
    Ok(())
}

/// Reads `Turn: 3♦, 4♥, 8♠ [5♠]`. Another board counts once its river comes, which gives all of its cards.
fn read_board(record: &mut Record, line: usize, street: &str, text: &str) -> Result<(), String> {
    if !street.contains('(') {
        record.steps.push((line, Entry::Cards(cards(text.rsplit('[').next().unwrap_or_default())?)));
    } else if street.starts_with("River") {
        let board = cards(&text.replace('[', ""))?;
        if board.len() != Street::River.board_len() {
            return Err("a board has five cards".to_owned());
        }
        record.steps.push((line, Entry::Rerun(board)));
    }
    Ok(())
}

fn read_line(record: &mut Record, line: &Line) -> Result<(), String> {
    let text = line.text.as_str();
    let is_a_street =
        |(name, _): &(&str, &str)| ["Flop", "Turn", "River"].iter().any(|street| name.starts_with(street));
    if let Some(rest) = text.strip_prefix(STACKS) {
        seats(rest).try_for_each(|seat| {
            let (number, name, stack) = seat.ok_or("the seats cannot be read")?;
            record.seat(number, name, needed(amount(stack))?).map(drop)
        })
    } else if let Some(sentence) = text.strip_prefix('"') {
        let said =
            record.subject(sentence).and_then(|(place, rest)| Some((place, rest.strip_prefix("\" ")?)));
        let (place, predicate) = said.ok_or("it names no player of this hand")?;
        read_sentence(record, line.number, place, predicate)
    } else if let Some(rest) = text.strip_prefix("Uncalled bet of ") {
        record.read_return(&rest.strip_suffix('"').unwrap_or(rest).replacen(" to \"", " to ", 1))
    } else if let Some((street, cards)) = text.split_once(':').filter(is_a_street) {
        read_board(record, line.number, street, cards)
    } else {
        Ok(())
    }
}

/// A name keeps its ID only where two players share it.
fn drop_the_ids(record: &mut Record) {
    let short = |name: &str| name.rsplit_once(BEFORE_THE_ID).map_or(name, |(name, _)| name).trim().to_owned();
    let names: Vec<_> = record.players.iter().map(|player| short(&player.name)).collect();
    for (player, name) in record.players.iter_mut().zip(&names) {
        if !name.is_empty() && names.iter().filter(|other| *other == name).count() == 1 {
            player.name.clone_from(name);
        }
    }
}

impl LoggedHand {
    fn after(&self, start: &str) -> Option<&str> {
        self.lines.iter().find_map(|line| line.text.strip_prefix(start))
    }

    pub(super) fn number(&self) -> Option<String> {
        Some(self.after(START)?.split(' ').next()?.to_owned())
    }

    pub(super) fn owners_cards(&self) -> Option<Combo> {
        two_cards(self.after("Your hand is ")?)
    }

    pub(super) fn ids(&self) -> impl Iterator<Item = &str> {
        self.after(STACKS).into_iter().flat_map(seats).flatten().map(|(_, name, _)| id_of(name))
    }

    pub(super) fn who_shows_the_owners_cards(&self) -> Option<&str> {
        let own = self.owners_cards()?;
        let mut shown = self.lines.iter().filter_map(|line| line.text.rsplit_once(SHOWS));
        shown.find(|(_, cards)| two_cards(cards) == Some(own)).map(|(name, _)| id_of(name))
    }

    /// `owner` is an ID.
    pub(super) fn read(&self, owner: Option<&str>) -> Result<Record, SiteError> {
        let first = &self.lines[0];
        let (game, dealer) = first.text.split_once("(dealer: \"").unwrap_or((&first.text, ""));
        if !game.contains("No Limit Texas Hold'em") {
            return Err(refusal_of_game(&[Line { number: first.number, text: game.to_owned() }]));
        }
        let end = self.lines.iter().position(|line| line.text.starts_with(END));
        let end =
            end.ok_or_else(|| Line::at_the_end(&self.lines, "the log stops before the hand is over"))?;
        let header = Header { played_at: self.played_at.clone(), ..Header::default() };
        let mut record = Record::new(&POKERNOW, header, first.number);
        record.read_lines(&self.lines[1..end], read_line)?;
        let poster =
            |post| record.postings.iter().find(|it| it.post == post).map(|it| &record.players[it.player]);
        let before_the_blinds =
            || Some(poster(Post::SmallBlind).or(poster(Post::BigBlind))?.seat_number.saturating_sub(1));
        record.header.button = record
            .subject(dealer)
            .map(|(place, _)| record.players[place].seat_number)
            .or_else(before_the_blinds);
        if let Some(player) = record.players.iter_mut().find(|player| Some(id_of(&player.name)) == owner) {
            player.cards = player.cards.or(self.owners_cards());
            player.is_hero = player.cards.is_some();
        }
        record.infer_the_blinds();
        record.sums = Some(Sums::default());
        record.summary_line = Some(self.lines[end].number);
        drop_the_ids(&mut record);
        Ok(record)
    }
}
