//! A piece of advice as data, and the English that is made from it.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{ActionKind, Card, Position, Rank, Street};

/// A sentence of a hint or an explanation, or a part of one.
///
/// To reword or translate it, look up a template of your own by `key` and fill it from `values`. Fall back on
/// `text` for a key that you do not know, since a release may add keys.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Phrase {
    /// What is said, such as `price.call`. A key keeps its meaning and the names of its values.
    pub key: String,
    /// Our English, with `{name}` for each value.
    pub template: String,
    pub values: BTreeMap<String, PhraseValue>,
    /// The template with each value's text in its place.
    pub text: String,
}

/// A value in a [`Phrase`], with the English that stands for it there. In JSON, `kind` names the variant.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum PhraseValue {
    /// A chance, a frequency, an equity or a part of a range.
    #[non_exhaustive]
    Share {
        /// 1 is the whole.
        value: f32,
        /// Such as `25%`.
        text: String,
    },
    /// An amount or an EV.
    #[non_exhaustive]
    BigBlinds {
        /// In big blinds.
        value: f64,
        /// Such as `7.5 BB`.
        text: String,
    },
    /// An EV by ICM.
    #[non_exhaustive]
    PercentOfPrizes {
        /// In percent of the prizes that are left.
        value: f64,
        /// Such as `0.12% of the prizes`.
        text: String,
    },
    /// A number of cards or hands.
    #[non_exhaustive]
    Count {
        value: u32,
        /// Such as `9`.
        text: String,
    },
    #[non_exhaustive]
    Cards {
        value: Vec<Card>,
        /// Such as `Qs or 7s`.
        text: String,
    },
    #[non_exhaustive]
    Rank {
        /// From 2 to 14.
        value: Rank,
        /// Such as `nines`.
        text: String,
    },
    /// One of the 169 starting hands.
    #[non_exhaustive]
    HandClass {
        /// As charts write it.
        value: String,
        /// Such as `AQs`.
        text: String,
    },
    #[non_exhaustive]
    Seat {
        value: Position,
        /// Such as `the button`.
        text: String,
    },
    #[non_exhaustive]
    Street {
        value: Street,
        /// Such as `turn`.
        text: String,
    },
    /// Something that the learner could do.
    #[non_exhaustive]
    Action {
        value: ActionKind,
        /// What a call costs, or what a bet or raise comes to.
        big_blinds: f64,
        /// Whether it takes the last chip.
        is_all_in: bool,
        /// Such as `betting 5 BB`.
        text: String,
    },
    /// Words with a key of their own.
    #[non_exhaustive]
    Phrase {
        /// The words as data.
        value: Box<Phrase>,
        /// Such as `a set of nines`.
        text: String,
    },
}

/// Makes a [`Phrase`] of a key, a template, and values as `name = value` or `name`.
#[macro_export]
macro_rules! phrase {
    (@value $name:ident) => { $crate::PhraseValue::from($name) };
    (@value $name:ident $value:expr) => { $crate::PhraseValue::from($value) };
    ($key:expr, $template:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::Phrase::new($key, $template, vec![$((stringify!($name), $crate::phrase!(@value $name $($value)?))),*])
    };
}

impl Phrase {
    /// A template that ends in a full stop is a sentence, so a value that opens it gets a capital.
    ///
    /// # Panics
    /// Where the template names a value that is not given.
    pub fn new(key: &str, template: &str, given: Vec<(&str, PhraseValue)>) -> Self {
        let mut values = BTreeMap::new();
        for (name, value) in given {
            values.insert(name.to_owned(), value);
        }
        let mut text = String::with_capacity(2 * template.len());
        let mut rest = template;
        while let Some((before, after)) = rest.split_once('{') {
            let (name, after) = after.split_once('}').expect("a template closes its braces");
            let value = values.get_mut(name).expect("each name in a template has a value");
            text.push_str(before);
            if text.is_empty() && template.ends_with('.') {
                value.capitalise();
            }
            text.push_str(value.text());
            rest = after;
        }
        text.push_str(rest);
        Self { key: key.to_owned(), template: template.to_owned(), values, text }
    }

    /// Words that have no values, and may hold braces.
    pub fn plain(key: &str, text: String) -> Self {
        Self { key: key.to_owned(), template: text.clone(), values: BTreeMap::new(), text }
    }

    pub fn paragraph(sentences: &[Self]) -> String {
        sentences.iter().map(|sentence| sentence.text.as_str()).collect::<Vec<_>>().join(" ")
    }

    /// Reads `a`, `a and b`, or `a, b and c`. `None` where there is nothing to list.
    pub fn list(items: impl IntoIterator<Item = Self>) -> Option<Self> {
        let mut items: Vec<_> = items.into_iter().collect();
        let last = items.pop()?;
        let comma = |first, next| phrase!("list.comma", "{first}, {next}", first, next);
        Some(match items.into_iter().reduce(comma) {
            Some(first) => phrase!("list.and", "{first} and {last}", first, last),
            None => last,
        })
    }
}

impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Percent;

    #[test]
    fn a_value_gets_a_capital_only_where_it_opens_a_sentence() {
        let villain = Position::BTN;
        let sentence = phrase!("folds", "{villain} folds {share}.", villain, share = Percent(0.254));
        assert_eq!(sentence.text, "The button folds 25%.");
        assert_eq!(sentence.values["villain"].text(), "The button");
        assert_eq!(phrase!("range", "{villain}'s range", villain).text, "the button's range");
    }

    #[test]
    fn a_list_has_commas_and_then_an_and() {
        let list =
            |words: &[&str]| Phrase::list(words.iter().map(|word| phrase!(word, word))).map(|it| it.text);
        assert_eq!(list(&[]), None);
        assert_eq!(list(&["a"]).unwrap(), "a");
        assert_eq!(list(&["a", "b", "c", "d"]).unwrap(), "a, b, c and d");
    }
}
