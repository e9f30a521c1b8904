//! Cards as sites print them, in square brackets.

use drill_core::Card;

/// How 888 names cards in one language.
struct CardWords {
    /// Clubs, diamonds, hearts and spades, in lower case.
    suits: [&'static str; 4],
    /// The jack, queen, king and ace.
    ranks: [&'static str; 4],
}

const SUITS: [char; 4] = ['c', 'd', 'h', 's'];
const RANKS: [&str; 4] = ["J", "Q", "K", "A"];
const LANGUAGES: [CardWords; 9] = [
    CardWords { suits: ["kreuz", "karo", "herz", "pik"], ranks: ["B", "D", "K", "A"] },
    CardWords { suits: ["tréboles", "diamantes", "corazones", "picas"], ranks: ["J", "D", "R", "A"] },
    CardWords { suits: ["paus", "ouros", "copas", "espadas"], ranks: ["V", "D", "R", "A"] },
    CardWords { suits: ["trèfle", "carreau", "cœur", "pique"], ranks: ["V", "D", "R", "A"] },
    CardWords { suits: ["fiori", "quadri", "cuori", "picche"], ranks: ["J", "D", "R", "A"] },
    CardWords { suits: ["klaveren", "ruiten", "harten", "schoppen"], ranks: ["B", "V", "H", "A"] },
    CardWords { suits: ["klöver", "ruter", "hjärter", "spader"], ranks: ["Kn", "D", "K", "E"] },
    CardWords { suits: ["trefl", "karo", "kier", "pik"], ranks: ["W", "D", "K", "A"] },
    CardWords {
        suits: ["трефы", "бубны", "червы", "пики"], ranks: ["В", "Д", "К", "Т"]
    },
];

impl CardWords {
    /// A rank in this language may come with an English suit, and the other way round.
    fn card(&self, word: &str) -> Option<Card> {
        let word = word.to_lowercase();
        let (rank, suit) = self
            .suits
            .iter()
            .zip(SUITS)
            .find_map(|(name, suit)| Some((word.strip_suffix(name)?, suit)))
            .or_else(|| SUITS.into_iter().find_map(|suit| Some((word.strip_suffix(suit)?, suit))))?;
        let english = self.ranks.iter().zip(RANKS).find(|(own, _)| own.to_lowercase() == rank);
        format!("{}{suit}", english.map_or(rank, |(_, english)| english)).parse().ok()
    }
}

fn card(word: &str) -> Result<Card, String> {
    word.parse().or_else(|_| {
        let mut readings = LANGUAGES.iter().filter_map(|language| language.card(word));
        let card = readings.next().ok_or_else(|| format!("{word:?} is not a card"))?;
        match readings.find(|&other| other != card) {
            Some(other) => Err(format!("{word:?} is {card} in one language, and {other} in another")),
            None => Ok(card),
        }
    })
}

/// The cards in all of a text's brackets.
pub(super) fn bracketed(text: &str) -> Result<Vec<Card>, String> {
    let insides = text.split('[').skip(1).filter_map(|part| Some(part.split_once(']')?.0));
    insides.flat_map(|inside| inside.split([' ', ','])).filter(|word| !word.is_empty()).map(card).collect()
}

#[test]
fn cards_are_read_in_other_languages_unless_two_differ() {
    let read = bracketed("[ DHerz, BPik, 10Karo, Vharten, VCopas, KnRuter, Тs, Hc ]").unwrap();
    assert_eq!(read.iter().map(Card::to_string).collect::<String>(), "QhJsTdQhJhJdAsKc");
    assert!(bracketed("[ Vh ]").unwrap_err().contains("in another"));
}
