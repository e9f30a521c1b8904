//! Names: finding a choice by the one that a person typed, and starting a sentence with one.

/// How much of an unknown name an error repeats.
const MAX_QUOTED_CHARS: usize = 60;

/// A name that is none of the valid choices, which the message lists.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown {kind} {given:?}; choose from: {}", choices.join(", "))]
pub struct UnknownName {
    kind: &'static str,
    given: String,
    choices: Vec<String>,
}

/// Whether two names agree once letter case, spaces and punctuation are set aside. A decimal point or
/// a percent sign changes a figure, so those count.
///
/// ```
/// use drill_core::same_name;
///
/// assert!(same_name("All-in", "allin"));
/// assert!(!same_name("bet 2.5", "bet 25"));
/// ```
pub fn same_name(one: &str, other: &str) -> bool {
    fn letters(name: &str) -> impl Iterator<Item = char> {
        let in_a_figure = move |place: usize, mark| {
            mark == '%' || mark == '.' && name[place + 1..].starts_with(|next: char| next.is_ascii_digit())
        };
        let matters =
            move |&(place, letter): &(usize, char)| letter.is_alphanumeric() || in_a_figure(place, letter);
        name.char_indices().filter(matters).map(|(_, letter)| letter.to_ascii_lowercase())
    }
    letters(one).eq(letters(other))
}

/// The choice whose name is the [`same_name`] as `given`. `kind` says what is being chosen.
///
/// ```
/// use drill_core::{Street, find_by_name};
///
/// let find = |given| find_by_name("street", given, &[Street::Turn, Street::River], Street::name);
/// assert_eq!(find("RIVER"), Ok(Street::River));
/// assert_eq!(find("flop").unwrap_err().to_string(), r#"unknown street "flop"; choose from: turn, river"#);
/// ```
pub fn find_by_name<T: Copy>(
    kind: &'static str,
    given: &str,
    choices: &[T],
    name: impl Fn(T) -> &'static str,
) -> Result<T, UnknownName> {
    choices.iter().copied().find(|&choice| same_name(name(choice), given)).ok_or_else(|| UnknownName {
        kind,
        given: given.chars().take(MAX_QUOTED_CHARS).collect(),
        choices: choices.iter().map(|&choice| name(choice).to_owned()).collect(),
    })
}

/// Gives an enum its `name`, and a `FromStr` that is [`find_by_name`]. The enum derives strum's `VariantArray` and
/// `VariantNames`, and `$kind` says what is being chosen.
#[macro_export]
macro_rules! named_choices {
    ($choices:ty, $kind:literal) => {
        impl $choices {
            /// The name that people type, in lower case.
            pub const fn name(self) -> &'static str {
                <Self as strum::VariantNames>::VARIANTS[self as usize]
            }
        }

        impl std::str::FromStr for $choices {
            type Err = $crate::UnknownName;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                $crate::find_by_name($kind, text, <Self as strum::VariantArray>::VARIANTS, Self::name)
            }
        }
    };
}

/// The text with its first letter in upper case, to start a sentence.
pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().map(|first| first.to_ascii_uppercase()).into_iter().chain(letters).collect()
}

/// Phrases as a sentence lists them: `a`, `a and b`, or `a, b and c`.
pub fn listed(phrases: &[String]) -> String {
    listed_with("and", phrases)
}

/// The same with another word before the last, such as `or`.
pub fn listed_with(word: &str, phrases: &[String]) -> String {
    match phrases.split_last() {
        Some((last, others)) if !others.is_empty() => format!("{} {word} {last}", others.join(", ")),
        _ => phrases.concat(),
    }
}
