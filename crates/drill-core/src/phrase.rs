//! A piece of advice as data, and the English that is made from it.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};

use crate::PhraseValue;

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
    /// The values by name.
    pub values: BTreeMap<String, PhraseValue>,
    /// The template with each value's text in its place.
    pub text: String,
}

/// Makes a [`Phrase`] of a key, a template, and values as `name = value` or `name`.
#[doc(hidden)]
#[macro_export]
macro_rules! phrase {
    (@value $name:ident) => { $crate::PhraseValue::from($name) };
    (@value $name:ident $value:expr) => { $crate::PhraseValue::from($value) };
    ($key:expr, $template:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::Phrase::new($key, $template, vec![$((stringify!($name), $crate::phrase!(@value $name $($value)?))),*])
    };
}

#[doc(hidden)]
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

    /// Sentences as one text.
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
    use crate::{Percent, Position};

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
