//! Builds a drill's sentences. Appending pieces takes half the time of `format!`.

use std::fmt::Write;

use drill_core::{BigBlinds, Card, Percent, Position};

/// Appends each [`Piece`] to a [`Text`].
macro_rules! say {
    ($text:expr, $($piece:expr),+ $(,)?) => {{
        $($crate::text::Piece::append_to($piece, $text);)+
    }};
}
pub(crate) use say;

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
pub(crate) struct Chips(pub(crate) u32);

impl Piece for Chips {
    fn append_to(self, text: &mut Text) {
        write!(text.string, "{}", BigBlinds::new(self.0, text.big_blind)).expect("a String takes any text");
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
            say!(text, if place > 0 { " " } else { "" }, card);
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

/// Reads "Qs, 7s or 2d".
pub(crate) struct Listed<'a, P> {
    pub(crate) items: &'a [P],
    pub(crate) last_joint: &'static str,
}

impl<P: Piece + Copy> Piece for Listed<'_, P> {
    fn append_to(self, text: &mut Text) {
        for (place, &item) in self.items.iter().enumerate() {
            let joint = match place {
                0 => "",
                _ if place + 1 == self.items.len() => self.last_joint,
                _ => ", ",
            };
            say!(text, joint, item);
        }
    }
}

/// Reads "UTG, the hijack and the cutoff".
impl Piece for &[Position] {
    fn append_to(self, text: &mut Text) {
        Listed { items: self, last_joint: " and " }.append_to(text);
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

impl Piece for Percent {
    fn append_to(self, text: &mut Text) {
        write!(text.string, "{self}").expect("a String takes any text");
    }
}
