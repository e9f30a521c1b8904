//! `drill replay` beside pokerkit, and on ten times the hands.
//!
//! `HANDS` names a `.phhs` file, and `PYTHON` an interpreter that has pokerkit. Both need whole paths.

mod beside_pokerkit;

fn main() {
    beside_pokerkit::replay("replay", "HANDS", &["../../.ci/replay_with_pokerkit.py"]);
}
