//! Splits a file into its hands, so that each is parsed alone and one bad hand spoils no other.

use std::ops::Range;

use toml_parser::Source;
use toml_parser::lexer::{Token, TokenKind};

pub(super) struct Section<'a> {
    /// The one hand of a `.phh` file has none.
    pub(super) heading: Option<&'a str>,
    /// The line of the file on which `text` starts, from 1.
    pub(super) first_line: usize,
    pub(super) text: &'a str,
}

/// A line such as `[12]`.
struct Heading<'a> {
    name: &'a str,
    bytes: Range<usize>,
}

/// The headings of a file, and the keys that come before them.
#[derive(Default)]
struct Outline<'a> {
    headings: Vec<Heading<'a>>,
    opening_keys: Vec<&'a str>,
}

fn bytes_of(token: &Token) -> Range<usize> {
    token.span().start()..token.span().end()
}

fn unquoted(key: &str) -> &str {
    key.trim().trim_matches(['"', '\''])
}

/// The tokens of each line that has any, without comments and spaces.
fn lines(text: &str) -> impl Iterator<Item = Vec<Token>> {
    let mut tokens = Source::new(text).lex().peekable();
    let lines = std::iter::from_fn(move || {
        tokens.peek()?;
        let line = tokens.by_ref().take_while(|token| token.kind() != TokenKind::Newline);
        let matters =
            |token: &Token| token.kind() != TokenKind::Comment && !text[bytes_of(token)].trim().is_empty();
        Some(line.filter(matters).collect::<Vec<_>>())
    });
    lines.filter(|line| !line.is_empty())
}

fn heading<'a>(text: &'a str, line: &[Token], next_line: Option<&Vec<Token>>) -> Option<Heading<'a>> {
    use TokenKind::{Atom, BasicString, Comma, LeftSquareBracket, LiteralString, RightSquareBracket};
    let [open, name @ .., close] = line else { return None };
    let is_one_key = name.iter().all(|token| matches!(token.kind(), Atom | BasicString | LiteralString));
    // `[12]` can also be a row of an array, and then a comma or the array's end follows it.
    let is_a_row = next_line.is_some_and(|next| matches!(next[0].kind(), Comma | RightSquareBracket));
    let is_heading = open.kind() == LeftSquareBracket && close.kind() == RightSquareBracket && is_one_key;
    (is_heading && !is_a_row).then(|| Heading {
        name: unquoted(&text[open.span().end()..close.span().start()]),
        bytes: open.span().start()..close.span().end(),
    })
}

impl<'a> Outline<'a> {
    fn of(text: &'a str) -> Self {
        let mut outline = Self::default();
        let mut lines = lines(text).peekable();
        while let Some(line) = lines.next() {
            if let Some(heading) = heading(text, &line, lines.peek()) {
                if outline.starts_a_hand(heading.name) {
                    outline.headings.push(heading);
                }
            } else if let [key, equals, ..] = line[..]
                && equals.kind() == TokenKind::Equals
                && outline.headings.is_empty()
            {
                outline.opening_keys.push(unquoted(&text[bytes_of(&key)]));
            }
        }
        outline
    }

    /// In a `.phh` file only a number starts another hand, and any other table is an unknown key.
    fn starts_a_hand(&self, name: &str) -> bool {
        let is_in_a_lone_hand = self.headings.is_empty() && self.opening_keys.contains(&"variant");
        name.parse::<u64>().is_ok() || !name.starts_with('_') && !is_in_a_lone_hand
    }
}

pub(super) fn sections(text: &str) -> Vec<Section<'_>> {
    let Outline { headings, opening_keys } = Outline::of(text);
    let mut ends = headings.iter().map(|heading| heading.bytes.start).chain([text.len()]);
    let opening = &text[..ends.next().unwrap_or_default()];
    let mut sections = Vec::with_capacity(headings.len() + 1);
    if headings.is_empty() || opening_keys.contains(&"actions") {
        sections.push(Section { heading: None, first_line: 1, text: opening });
    }
    let mut first_line = 1 + opening.matches('\n').count();
    for (heading, end) in headings.iter().zip(ends) {
        let text = &text[heading.bytes.end..end];
        sections.push(Section { heading: Some(heading.name), first_line, text });
        first_line += text.matches('\n').count();
    }
    sections
}
