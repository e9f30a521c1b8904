//! Text outside any hand that was read, which looks as if it held one.

use super::summaries;
use crate::{SITES_READ, phh};

/// No line of a history has more letters than this outside ASCII. UTF-8 that is read as UTF-16 does.
const MOST_FOREIGN_LETTERS: usize = 150;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Stray {
    OtherSite(&'static str),
    /// It has no first line that is known.
    Hand,
    Phh,
    OtherEncoding,
}

/// Such as `*** FLOP ***`, in any language.
fn is_heading(line: &str) -> bool {
    let title = line.strip_prefix("**").and_then(|rest| rest.trim_start_matches('*').split_once("**"));
    title.is_some_and(|(title, _)| title.contains(char::is_alphabetic)) && !summaries::is_first_line(line)
}

/// Such as `Asiento 1: Orla (10 € en fichas)`. In English, a hand's own summary has such lines.
fn is_foreign_seat(line: &str) -> bool {
    let Some((seat, player)) = line.split_once(": ") else { return false };
    let has_a_stack = player.rsplit_once('(').is_some_and(|(_, stack)| stack.contains(char::is_numeric));
    let is_seat = |(word, number): (&str, &str)| {
        word != "Seat" && word.chars().all(char::is_alphabetic) && number.parse::<u8>().is_ok()
    };
    has_a_stack && seat.split_once(' ').is_some_and(is_seat)
}

impl Stray {
    /// What a line shows, where no hand is under way. It has no space round it.
    pub(super) fn of(line: &str) -> Option<Self> {
        let foreign_letters = || line.chars().filter(|letter| !letter.is_ascii()).count();
        if line.contains('\0') && !line.trim_matches('\0').is_empty()
            || foreign_letters() > MOST_FOREIGN_LETTERS
        {
            Some(Self::OtherEncoding)
        } else if phh::is_telltale_key(line) {
            Some(Self::Phh)
        } else {
            let is_seating =
                line.ends_with(" is the button") || line.ends_with(" in chips)") || is_foreign_seat(line);
            (is_seating || is_heading(line)).then_some(Self::Hand)
        }
    }

    pub(super) fn refusal(self) -> String {
        match self {
            Self::OtherSite(name) => {
                format!("this is a history from {name}; the sites that can be read are {SITES_READ}")
            }
            Self::Hand => {
                format!(
                    "this is part of a hand whose first line is damaged or unknown; the sites that can be read are {SITES_READ}"
                )
            }
            Self::Phh => "PHH is joined to a site's history here; put it in a file of its own".to_owned(),
            Self::OtherEncoding => {
                "text in another encoding, such as UTF-16, is joined on here; put it in a file of its own"
                    .to_owned()
            }
        }
    }
}
