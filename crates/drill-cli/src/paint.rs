//! Colours and wrapping for text output. The output stream strips colour where it is not wanted.

use std::fmt::Display;

use anstyle::{AnsiColor, Style};
use drill_core::{Card, Grade, Suit};

/// In columns.
const WIDTH: usize = 88;

pub(crate) fn styled(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

pub(crate) fn bold(text: impl Display) -> String {
    styled(Style::new().bold(), text)
}

pub(crate) fn dim(text: impl Display) -> String {
    styled(Style::new().dimmed(), text)
}

/// Text from a file or a user, without the control characters that could steer a terminal.
pub(crate) fn plain(text: &str) -> String {
    text.replace(char::is_control, " ")
}

/// Cards in the four-colour convention. Spades keep the terminal's own colour.
pub(crate) fn cards(cards: &[Card]) -> String {
    let painted = cards.iter().map(|card| {
        let style = match card.suit {
            Suit::Clubs => AnsiColor::Green.on_default(),
            Suit::Diamonds => AnsiColor::BrightBlue.on_default(),
            Suit::Hearts => AnsiColor::Red.on_default(),
            Suit::Spades => Style::new(),
        };
        styled(style.bold(), format_args!("{}{}", card.rank, card.suit.symbol()))
    });
    painted.collect::<Vec<_>>().join(" ")
}

pub(crate) fn grade(grade: Grade) -> String {
    let colour = match grade {
        Grade::Best => AnsiColor::Green,
        Grade::Acceptable => AnsiColor::Yellow,
        Grade::Mistake => AnsiColor::Red,
    };
    styled(colour.on_default().bold(), grade)
}

pub(crate) fn paragraph(text: &str, indent: usize) -> String {
    let indent = " ".repeat(indent);
    let options = textwrap::Options::new(WIDTH).word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::fill(text, options.initial_indent(&indent).subsequent_indent(&indent))
}
