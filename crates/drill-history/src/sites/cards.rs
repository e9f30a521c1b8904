//! Cards as sites print them, in square brackets.

use drill_core::Card;

/// 888 names the suits in the player's language.
const SUIT_WORDS: [(&str, &str); 4] = [("Kreuz", "c"), ("Karo", "d"), ("Herz", "h"), ("Pik", "s")];
/// The German queen and jack.
const RANK_LETTERS: [(char, &str); 2] = [('D', "Q"), ('B', "J")];

fn card(word: &str) -> Result<Card, String> {
    let in_english = || {
        let (rank, suit) =
            SUIT_WORDS.iter().find_map(|(name, suit)| Some((word.strip_suffix(name)?, suit)))?;
        let rank = RANK_LETTERS.iter().fold(rank.to_owned(), |rank, (own, ours)| rank.replace(*own, ours));
        format!("{rank}{suit}").parse().ok()
    };
    word.parse().ok().or_else(in_english).ok_or_else(|| format!("{word:?} is not a card"))
}

/// The cards in all of a text's brackets.
pub(super) fn bracketed(text: &str) -> Result<Vec<Card>, String> {
    let insides = text.split('[').skip(1).filter_map(|part| Some(part.split_once(']')?.0));
    insides.flat_map(|inside| inside.split([' ', ','])).filter(|word| !word.is_empty()).map(card).collect()
}
