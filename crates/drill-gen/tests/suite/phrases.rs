//! Hints and explanations as data.

use std::collections::HashMap;

use crate::*;

/// A phrase's English, from its templates and plain values alone, as an app would make it.
fn english(phrase: &Phrase) -> String {
    phrase.values.iter().fold(phrase.template.clone(), |text, (name, value)| {
        let place = format!("{{{name}}}");
        assert!(text.contains(&place), "{} does not use {name}", phrase.key);
        let words = match value {
            PhraseValue::Phrase { value, .. } => english(value),
            PhraseValue::Seat { value, .. } => value.player().to_owned(),
            other => other.text().to_owned(),
        };
        text.replace(&place, &words)
    })
}

fn with_its_parts(phrase: &Phrase) -> Vec<&Phrase> {
    let parts = phrase.values.values().flat_map(|value| match value {
        PhraseValue::Phrase { value, .. } => with_its_parts(value),
        _ => Vec::new(),
    });
    parts.chain([phrase]).collect()
}

fn phrases(drill: &Drill) -> impl Iterator<Item = &Phrase> {
    drill.facts.hint.iter().chain(drill.facts.reasons.iter().flatten()).flat_map(with_its_parts)
}

#[test]
fn the_english_is_the_phrases_and_nothing_else() {
    let paragraph =
        |phrases: &[Phrase]| phrases.iter().map(english).collect::<Vec<_>>().join(" ").to_lowercase();
    for drill in of_every_dealing(20) {
        for choice in drill.solution().choices {
            assert_eq!(paragraph(&choice.reasons), choice.explanation.to_lowercase());
        }
        let Question { text, hint, difficulty, dealing, .. } = drill.question();
        assert_eq!(!hint.is_empty(), difficulty == DifficultyLevel::Beginner || dealing == Dealing::Raw);
        assert!(text.to_lowercase().contains(&paragraph(&hint)), "{text}");
        assert!(hint.iter().all(|sentence| text.contains(&sentence.text)), "{text}");
    }
}

#[test]
fn a_key_has_one_template() {
    let mut templates = HashMap::new();
    for drill in of_every_dealing(200) {
        for phrase in phrases(&drill) {
            let known = templates.entry(phrase.key.clone()).or_insert_with(|| phrase.template.clone());
            assert_eq!(*known, phrase.template, "{}", phrase.key);
        }
    }
}

#[test]
fn a_number_is_the_one_that_its_text_gives() {
    let figure = |text: &str| text.split([' ', '%']).next().unwrap().parse::<f64>().ok();
    for drill in of_every_dealing(20) {
        for value in phrases(&drill).flat_map(|phrase| phrase.values.values()) {
            let (number, rounding) = match *value {
                PhraseValue::Share { value, .. } => (100.0 * f64::from(value), 0.501),
                PhraseValue::BigBlinds { value, .. } => (value, 0.0501),
                PhraseValue::PercentOfPrizes { value, .. } => (value, 0.00501),
                PhraseValue::Count { value, .. } => (value.into(), 0.0),
                _ => continue,
            };
            assert!(figure(value.text()).is_none_or(|it| (it - number).abs() <= rounding), "{value:?}");
        }
    }
}
