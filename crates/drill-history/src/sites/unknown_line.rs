//! The lines of a hand that nothing else reads. One that may move money refuses the hand.

use crate::currency;

/// What a line has that takes nothing from a stack or the pot, though it, or a name in it, may seem to name money.
const HARMLESS: &[&str] = &[
    " sitting out",
    " sits out",
    " timed out",
    "connected",
    " has returned",
    " leaves the table",
    " from the table",
    " allowed to play",
    " said, \"",
    " for eliminating ",
    " for splitting the elimination ",
    " bounty",
    " finished the tournament",
    " wins the tournament",
    " wins an entry",
    " wins a '",
    " re-buys ",
    " add-on",
    " joins the table",
    " to the table",
];
/// What a player does with chips, before the amount.
const WAGERS: [&str; 6] = [" posts ", " calls ", " bets ", " raises ", " straddles ", " collected "];
/// Money that passes outside the pot, so that no total would miss it.
const SIDE_DEALS: [&str; 3] = ["insurance", "cashout", "cashed out"];
const PLAYS: [&str; 2] = [" folds", " checks"];

/// After a summary's heading, text may be an e-mail's and no part of the hand.
pub(super) fn check(line: &str, is_after_the_play: bool) -> Result<(), String> {
    let has_a_number = |text: &str| text.contains(|letter: char| letter.is_ascii_digit());
    let follows = |verb: &&str| line.split_once(verb).is_some_and(|(_, rest)| has_a_number(rest));
    let is_an_action = match is_after_the_play {
        true => follows(&" collected ["),
        false => WAGERS.iter().any(follows) || PLAYS.iter().any(|verb| line.ends_with(verb)),
    };
    let is_a_side_deal = SIDE_DEALS.iter().any(|words| line.to_lowercase().contains(words));
    let names_money =
        has_a_number(line) && (is_a_side_deal || !is_after_the_play && currency::sign_in(line).is_some());
    match (is_an_action, names_money) {
        _ if HARMLESS.iter().any(|words| line.contains(words)) => Ok(()),
        (true, _) => Err("this is no known action of a player who has a seat".to_owned()),
        (false, true) => Err("this line may move money, and cannot be read".to_owned()),
        (false, false) => Ok(()),
    }
}
