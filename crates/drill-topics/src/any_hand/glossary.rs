//! Explains jargon to a beginner, where a drill first uses it.

struct Term {
    /// Whole words or phrases, in lower case.
    spellings: &'static [&'static str],
    meaning: &'static str,
}

const fn term(spellings: &'static [&'static str], meaning: &'static str) -> Term {
    Term { spellings, meaning }
}

const TERMS: &[Term] = &[
    term(&["3-bet", "3-bets"], "A 3-bet is the first re-raise."),
    term(&["4-bet", "4-bets"], "A 4-bet is a raise of a 3-bet."),
    term(&["limp", "limps"], "To limp is to call the big blind without raising."),
    term(&["squeeze"], "A squeeze is a re-raise after a raise and a call."),
    term(&["jam", "jams"], "To jam is to move all-in."),
    term(&["antes"], "An ante is a forced bet that goes straight into the pot."),
    term(&["kicker"], "A kicker is the side card that settles a tie."),
    term(&["overpair"], "An overpair is a pocket pair above every board card."),
    term(&["underpair"], "An underpair is a pocket pair below every board card."),
    term(&["overcards"], "Overcards are above every board card."),
    term(&["set"], "A set is three of a kind made with a pocket pair."),
    term(&["nut"], "The nut flush is the highest flush possible."),
    term(&["a gutshot"], "A gutshot is a straight draw that one rank completes."),
    term(&["double gutshot"], "A double gutshot is a straight draw that either of two ranks completes."),
    term(&["open-ended"], "An open-ended draw makes a straight with a card at either end."),
    term(&["backdoor"], "A backdoor draw needs both the turn and the river."),
    term(&["outs"], "Outs are the cards that complete a draw."),
    term(&["equity"], "Equity is the share of the pot that a hand wins on average at a showdown."),
    term(&["range"], "A range is all the hands that a player can have here."),
    term(&["realise", "realises"], "A hand realises the part of its equity that it really collects."),
    term(&["value"], "A bet for value wants worse hands to call."),
    term(&["semi-bluff"], "A semi-bluff is a bluff with a draw."),
    term(&["protection"], "Protection is betting so that worse hands fold before they improve."),
    term(&["blocks", "block"], "A hand blocks those that would need one of its cards."),
];

fn uses(text: &str, term: &Term) -> bool {
    let words = text.to_lowercase().replace(|letter: char| !letter.is_alphanumeric() && letter != '-', " ");
    term.spellings.iter().any(|spelling| format!(" {words} ").contains(&format!(" {spelling} ")))
}

/// The terms that a drill has still to explain.
pub(super) struct Glossary(Vec<&'static Term>);

impl Glossary {
    pub(super) fn new() -> Self {
        Self(TERMS.iter().collect())
    }

    /// Ends a text with the meaning of the terms that are new in it, or in what is shown `beside` it.
    pub(super) fn explain(&mut self, text: &mut String, beside: &str) {
        let used = self.0.extract_if(.., |term| uses(text, term) || uses(beside, term));
        let meanings: Vec<_> = used.map(|term| term.meaning).collect();
        if !meanings.is_empty() {
            *text += &format!(" ({})", meanings.join(" "));
        }
    }
}

#[test]
fn a_term_is_explained_once_and_only_as_a_whole_word() {
    let mut glossary = Glossary::new();
    let mut texts = ["It sets the price.", "Jam it.", "They jam a set."].map(str::to_owned);
    texts.iter_mut().for_each(|text| glossary.explain(text, ""));
    assert_eq!(texts[0], "It sets the price.");
    assert_eq!(texts[1], "Jam it. (To jam is to move all-in.)");
    assert_eq!(texts[2], "They jam a set. (A set is three of a kind made with a pocket pair.)");
}
