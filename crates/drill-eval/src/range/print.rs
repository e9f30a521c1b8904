//! Writes a range in the shortest usual notation.

use std::fmt;

use drill_core::Rank;

use crate::{HandClass, Range};

impl Range {
    /// The weight of a class whose combos all have the same.
    fn class_weight(&self, class: HandClass) -> Option<f32> {
        let mut weights = class.combos().map(|hand| self.weight(hand));
        weights.next().filter(|&first| weights.all(|weight| weight == first))
    }

    /// Tokens for classes that differ by one step each, strongest first.
    fn tokens_of(&self, row: &[HandClass], tokens: &mut Vec<(String, f32)>) {
        for run in row.chunk_by(|&one, &next| self.class_weight(one) == self.class_weight(next)) {
            let first = run[0];
            let last = run[run.len() - 1];
            match self.class_weight(first) {
                Some(weight) if first == last => tokens.push((first.to_string(), weight)),
                Some(weight) if first == row[0] => tokens.push((format!("{last}+"), weight)),
                Some(weight) => tokens.push((format!("{first}-{last}"), weight)),
                None => {
                    let hands = run.iter().flat_map(|class| class.combos());
                    tokens.extend(hands.map(|hand| (hand.to_string(), self.weight(hand))));
                }
            }
        }
    }
}

impl fmt::Display for Range {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_empty() || *self == Self::full() {
            return f.write_str(if self.is_empty() { "random:0" } else { "random" });
        }
        let mut tokens = Vec::new();
        let pairs: Vec<_> = Rank::all().rev().map(|rank| HandClass::new(rank, rank, false)).collect();
        self.tokens_of(&pairs, &mut tokens);
        for suited in [true, false] {
            for high in Rank::all().rev() {
                let kickers = Rank::all().rev().filter(|&low| low < high);
                let row: Vec<_> = kickers.map(|low| HandClass::new(high, low, suited)).collect();
                self.tokens_of(&row, &mut tokens);
            }
        }
        for (place, (name, weight)) in tokens.iter().filter(|(_, weight)| *weight > 0.0).enumerate() {
            write!(f, "{}{name}", if place > 0 { "," } else { "" })?;
            if *weight < 1.0 {
                write!(f, ":{weight}")?;
            }
        }
        Ok(())
    }
}
