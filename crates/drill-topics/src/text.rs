//! Builds a drill's story and labels. Appending pieces takes half the time of `format!`.

use std::fmt::{Display, Write};

use drill_core::{BigBlinds, Card, Position};

/// Appends each [`Piece`] to a [`Text`].
macro_rules! say {
    ($text:expr, $($piece:expr),+ $(,)?) => {{
        $($crate::text::Piece::append_to($piece, $text);)+
    }};
}
pub(crate) use say;

#[derive(Default)]
pub(crate) struct Text {
    string: String,
    big_blind: u32,
}

impl Text {
    pub(crate) fn new(big_blind: u32, capacity: usize) -> Self {
        Self { string: String::with_capacity(capacity), big_blind }
    }

    pub(crate) fn finish(self) -> String {
        self.string
    }
}

pub(crate) trait Piece {
    fn append_to(self, text: &mut Text);
}

impl Piece for &str {
    #[inline]
    fn append_to(self, text: &mut Text) {
        text.string.push_str(self);
    }
}

impl Piece for u32 {
    fn append_to(self, text: &mut Text) {
        if self >= 10 {
            (self / 10).append_to(text);
        }
        text.string.push(char::from(b'0' + (self % 10) as u8));
    }
}

/// Chips, which read as big blinds.
pub(crate) struct InBigBlinds(pub(crate) u32);

impl Piece for InBigBlinds {
    fn append_to(self, text: &mut Text) {
        let Self(chips) = self;
        // Most amounts are whole, and this is much faster than the formatter.
        if chips.is_multiple_of(text.big_blind) {
            return say!(text, chips / text.big_blind, " BB");
        }
        say!(text, Formatted(BigBlinds::new(chips, text.big_blind)));
    }
}

/// Any value, through its formatter.
pub(crate) struct Formatted<T>(pub(crate) T);

impl<T: Display> Piece for Formatted<T> {
    fn append_to(self, text: &mut Text) {
        write!(text.string, "{}", self.0).expect("a String takes any text");
    }
}

impl Piece for Card {
    fn append_to(self, text: &mut Text) {
        text.string.push(self.rank.symbol());
        text.string.push(self.suit.letter());
    }
}

impl Piece for &[Card] {
    fn append_to(self, text: &mut Text) {
        for (place, &card) in self.iter().enumerate() {
            if place > 0 {
                say!(text, " ");
            }
            say!(text, card);
        }
    }
}

impl Piece for [Card; 2] {
    fn append_to(self, text: &mut Text) {
        self[..].append_to(text);
    }
}

impl Piece for Position {
    fn append_to(self, text: &mut Text) {
        self.player().append_to(text);
    }
}

/// Reads "UTG, the hijack and the cutoff".
impl Piece for &[Position] {
    fn append_to(self, text: &mut Text) {
        for (place, &position) in self.iter().enumerate() {
            let joint = match place {
                0 => "",
                _ if place + 1 == self.len() => " and ",
                _ => ", ",
            };
            say!(text, joint, position);
        }
    }
}

/// A piece that starts a sentence.
pub(crate) struct Capital<P>(pub(crate) P);

impl<P: Piece> Piece for Capital<P> {
    fn append_to(self, text: &mut Text) {
        let start = text.string.len();
        self.0.append_to(text);
        if let Some(first) = text.string.get_mut(start..=start) {
            first.make_ascii_uppercase();
        }
    }
}

#[test]
fn amounts_read_as_they_do_in_the_other_crates() {
    for big_blind in [2, 100] {
        for chips in 0..=3000 {
            let mut text = Text::new(big_blind, 0);
            say!(&mut text, InBigBlinds(chips));
            assert_eq!(text.finish(), BigBlinds::new(chips, big_blind).to_string());
        }
    }
}
