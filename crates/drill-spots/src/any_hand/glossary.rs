//! Explains jargon to a beginner, where a drill first uses it.

use drill_core::{Drill, Outcome, Phrase, phrase};

struct Term {
    key: &'static str,
    /// Whole words or phrases, in lower case.
    spellings: &'static [&'static str],
    meaning: &'static str,
}

const fn term(key: &'static str, spellings: &'static [&'static str], meaning: &'static str) -> Term {
    Term { key, spellings, meaning }
}

const TERMS: &[Term] = &[
    term("term.3-bet", &["3-bet", "3-bets"], "A 3-bet is the first re-raise."),
    term("term.4-bet", &["4-bet", "4-bets"], "A 4-bet is a raise of a 3-bet."),
    term("term.limp", &["limp", "limps"], "To limp is to call the big blind without raising."),
    term("term.squeeze", &["squeeze"], "A squeeze is a re-raise after a raise and a call."),
    term("term.jam", &["jam", "jams"], "To jam is to move all-in."),
    term("term.antes", &["antes"], "An ante is a forced bet that goes straight into the pot."),
    term("term.kicker", &["kicker"], "A kicker is the side card that settles a tie."),
    term("term.overpair", &["overpair"], "An overpair is a pocket pair above every board card."),
    term("term.underpair", &["underpair"], "An underpair is a pocket pair below every board card."),
    term("term.overcards", &["overcards"], "Overcards are above every board card."),
    term("term.set", &["set"], "A set is three of a kind made with a pocket pair."),
    term("term.nut", &["nut"], "The nut flush is the highest flush possible."),
    term("term.gutshot", &["a gutshot"], "A gutshot is a straight draw that one rank completes."),
    term(
        "term.double-gutshot",
        &["double gutshot"],
        "A double gutshot is a straight draw that either of two ranks completes.",
    ),
    term(
        "term.open-ended",
        &["open-ended"],
        "An open-ended draw makes a straight with a card at either end.",
    ),
    term("term.backdoor", &["backdoor"], "A backdoor draw needs both the turn and the river."),
    term("term.outs", &["outs"], "Outs are the cards that complete a draw."),
    term(
        "term.equity",
        &["equity"],
        "Equity is the share of the pot that a hand wins on average at a showdown.",
    ),
    term("term.range", &["range"], "A range is all the hands that a player can have here."),
    term(
        "term.realise",
        &["realise", "realises"],
        "A hand realises the part of its equity that it really collects.",
    ),
    term("term.value", &["value"], "A bet for value wants worse hands to call."),
    term("term.semi-bluff", &["semi-bluff"], "A semi-bluff is a bluff with a draw."),
    term(
        "term.protection",
        &["protection"],
        "Protection is betting so that worse hands fold before they improve.",
    ),
    term("term.blocks", &["blocks", "block"], "A hand blocks those that would need one of its cards."),
];

fn uses(text: &str, term: &Term) -> bool {
    let words = text.to_lowercase().replace(|letter: char| !letter.is_alphanumeric() && letter != '-', " ");
    term.spellings.iter().any(|spelling| format!(" {words} ").contains(&format!(" {spelling} ")))
}

/// The terms that a drill has still to explain.
struct Glossary(Vec<&'static Term>);

impl Glossary {
    fn new() -> Self {
        Self(TERMS.iter().collect())
    }

    /// The meaning of the terms that are new in a text, in brackets.
    fn explain(&mut self, text: &str) -> Option<Phrase> {
        let meanings =
            self.0.extract_if(.., |term| uses(text, term)).map(|term| phrase!(term.key, term.meaning));
        let meanings =
            meanings.reduce(|first, next| phrase!("list.sentences", "{first} {next}", first, next))?;
        Some(phrase!("terms", "({meanings})", meanings))
    }
}

/// Adds the hint to the question's text, and explains jargon in the order in which a learner meets it.
pub(super) fn ease(Drill { question, solution, .. }: &mut Drill) {
    let mut glossary = Glossary::new();
    let labels: Vec<_> = question.choices.iter().map(|choice| choice.text.as_str()).collect();
    let asked = [&question.text, &Phrase::paragraph(&question.hint), &labels.join(" ")];
    let meanings = glossary.explain(&asked.map(String::as_str).join(" "));
    question.hint.extend(meanings);
    question.text += &format!(" {}", Phrase::paragraph(&question.hint));
    for Outcome { reasons, .. } in &mut solution.outcomes {
        reasons.extend(glossary.explain(&Phrase::paragraph(reasons)));
    }
    if let Some(summary) = solution.notes.first_mut()
        && let Some(meanings) = glossary.explain(summary)
    {
        *summary += &format!(" {meanings}");
    }
}

#[test]
fn a_term_is_explained_once_and_only_as_a_whole_word() {
    let mut glossary = Glossary::new();
    let mut explain = |text| glossary.explain(text).map(|meanings| meanings.text);
    assert_eq!(explain("It sets the price."), None);
    assert_eq!(explain("Jam it.").unwrap(), "(To jam is to move all-in.)");
    assert_eq!(explain("They jam a set.").unwrap(), "(A set is three of a kind made with a pocket pair.)");
}
