//! iPoker's XML: a session's facts, and then its games. Each part is parsed alone, since a session may be left open.

mod game;

use std::io::{self, BufRead};
use std::ops::ControlFlow;

use roxmltree::{Document, Node};

use super::header::{Header, Stakes};
use super::line::SiteError;
use super::money::{amount, in_units};
use super::tournament::TournamentHeader;
use crate::format::{Format, TextFile};
use crate::{Each, History, TournamentSummary, currency, dates};

/// No limit, in the site's languages.
const NO_LIMIT: [&str; 4] = ["NL", "No limit", "SL", "БЛ"];
/// In bytes. No game is nearly as long.
const LONGEST_PART: u64 = 1_000_000;

/// The text of the first element with this name, unless that is blank.
fn text_of<'a>(parent: Node<'a, '_>, name: &str) -> Option<&'a str> {
    let text = parent.descendants().find(|node| node.has_tag_name(name))?.text()?.trim();
    (!text.is_empty()).then_some(text)
}

/// What a session's games share.
struct Session {
    /// Such as `Holdem NL $0.02/$0.04`.
    game: String,
    owner: String,
    is_for_money: bool,
    tournament: Option<TournamentSummary>,
}

fn tournament(general: Node, name: &str) -> TournamentSummary {
    let after_the_name = || text_of(general, "tablename")?.rsplit_once(", ")?.1.split(' ').next();
    let place = text_of(general, "place").and_then(|place| place.parse().ok()).filter(|&place| place > 0);
    let money = |name| text_of(general, name).filter(|text| !text.contains("Pts"));
    let sum = |text: &str| text.split('+').map(amount).sum::<Option<_>>().map(in_units);
    let buy_in = money("totalbuyin").or_else(|| money("buyin")).and_then(sum).unwrap_or(0.0);
    let paid = |times, cost| Some(text_of(general, times)?.parse::<f64>().ok()? * money(cost).and_then(sum)?);
    let extras =
        paid("rebuys", "totalrebuycost").unwrap_or(0.0) + paid("addon", "totaladdoncost").unwrap_or(0.0);
    TournamentSummary {
        name: Some(name.to_owned()),
        played_at: text_of(general, "startdate").and_then(dates::moment),
        currency: money("totalbuyin")
            .or(text_of(general, "currency"))
            .and_then(currency::sign_in)
            .map(String::from),
        cost: buy_in + extras,
        place,
        won: place.and(money("win")).and_then(amount).map(in_units),
        ..TournamentSummary::new(
            super::site::IPOKER.name,
            text_of(general, "tournamentcode").or_else(after_the_name).unwrap_or_default(),
        )
    }
}

impl Session {
    fn of(general: Node) -> Self {
        let text = |name| text_of(general, name).unwrap_or_default().to_owned();
        Self {
            game: text("gametype"),
            owner: text("nickname"),
            is_for_money: text("mode") == "real",
            tournament: text_of(general, "tournamentname").map(|name| tournament(general, name)),
        }
    }

    /// With no button or time.
    fn header(&self) -> Result<Header, String> {
        let after_the_limit =
            |rest: &'_ str| NO_LIMIT.iter().find_map(|limit| Some(rest.strip_prefix(limit)?.to_owned()));
        let stakes = self.game.strip_prefix("Holdem ").and_then(after_the_limit);
        let stakes = stakes
            .ok_or_else(|| format!("the game is {:?}; only no-limit hold'em can be read", self.game))?;
        let tournament = self.tournament.as_ref().map(|summary| TournamentHeader {
            number: Some(summary.number.clone()).filter(|number| !number.is_empty()),
            ..TournamentHeader::read(summary.name.as_deref().unwrap_or_default(), [].into_iter())
                .of_a_name_alone()
        });
        Ok(Header {
            currency: currency::sign_in(&stakes).filter(|_| self.is_for_money && tournament.is_none()),
            tournament,
            ..Stakes::parse(&stakes).map(|stakes| stakes.header()).unwrap_or_default()
        })
    }
}

/// A session's `general` element, or a `game`.
struct Part {
    xml: String,
    first_line: usize,
}

impl Part {
    fn is_a_game(&self) -> bool {
        self.xml.starts_with("<game ")
    }

    fn parse(&self) -> Result<Document<'_>, SiteError> {
        Document::parse(&self.xml).map_err(|error| {
            SiteError::at(self.first_line, format!("the XML is damaged or cut off ({error})"))
        })
    }

    fn hand(&self, session: Option<&Session>) -> Result<History, SiteError> {
        let number =
            self.xml.split_once("gamecode=\"").and_then(|(_, rest)| Some(rest.split_once('"')?.0.to_owned()));
        let record = self.parse().and_then(|document| {
            let lack = || SiteError::at(self.first_line, "the game has no session above it that can be read");
            game::read(document.root_element(), session.ok_or_else(lack)?, self.first_line)
        });
        super::played(record, number)
    }
}

/// Cuts a file into parts, a tag at a time.
struct Parts<R> {
    reader: R,
    line: usize,
    open: Option<Part>,
}

impl<R: BufRead> Parts<R> {
    /// A part that is cut off ends where the next game or session starts.
    fn read(&mut self) -> io::Result<Option<Part>> {
        loop {
            let mut bytes = Vec::new();
            if io::Read::take(&mut self.reader, LONGEST_PART).read_until(b'>', &mut bytes)? == 0 {
                return Ok(self.open.take());
            }
            let text = String::from_utf8_lossy(&bytes);
            let tag = &text[text.rfind('<').unwrap_or(0)..];
            self.line += text.matches('\n').count();
            if tag.starts_with("<game ")
                || tag.starts_with("<session")
                || tag == "<general>" && self.open.is_none()
            {
                let next = (!tag.starts_with("<session"))
                    .then(|| Part { xml: tag.to_owned(), first_line: self.line });
                match std::mem::replace(&mut self.open, next) {
                    None => continue,
                    cut_off => return Ok(cut_off),
                }
            }
            let Some(part) = &mut self.open else { continue };
            part.xml += &text;
            if tag == if part.is_a_game() { "</game>" } else { "</general>" }
                || part.xml.len() as u64 > LONGEST_PART
            {
                return Ok(self.open.take());
            }
        }
    }
}

pub(crate) struct IPoker;

impl Format for IPoker {
    fn recognises(&self, head: &str) -> bool {
        head.trim_start().starts_with('<') && head.contains("<session")
    }

    fn read(&self, file: TextFile, each: &mut Each) -> io::Result<ControlFlow<()>> {
        let TextFile { name, encoding, bytes, summaries, .. } = file;
        let mut parts = Parts { reader: crate::format::decoded(encoding, bytes), line: 1, open: None };
        let mut session = None;
        while let Some(part) = parts.read()? {
            if !part.is_a_game() {
                session = part.parse().ok().map(|document| Session::of(document.root_element()));
                let finished = session.iter().filter_map(|session| session.tournament.clone());
                finished
                    .filter(|it| it.place.is_some() && !it.number.is_empty())
                    .for_each(|it| summaries(Ok(it)));
            } else if each(part.hand(session.as_ref()).map_err(|error| error.refusal(name))).is_break() {
                return Ok(ControlFlow::Break(()));
            }
        }
        Ok(ControlFlow::Continue(()))
    }
}
