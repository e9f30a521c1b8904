//! `drill replay` on a PokerStars history beside pokerkit's reader of it, and on ten times the hands.
//!
//! `STARS` names the history, and `PYTHON` an interpreter that has pokerkit. Both need whole paths.

mod beside_pokerkit;

const READ_WITH_POKERKIT: &str = "import sys, pokerkit
text = open(sys.argv[1], encoding='utf-8-sig').read()
assert sum(1 for hand in pokerkit.HandHistory.from_pokerstars(text))";

fn main() {
    beside_pokerkit::replay("import", "STARS", &["-W", "ignore", "-c", READ_WITH_POKERKIT]);
}
