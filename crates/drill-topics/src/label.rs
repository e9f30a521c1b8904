//! The label of an option.

use drill_core::ActionKind;

use crate::offer::Offer;
use crate::scene::Scene;
use crate::text::{Formatted, Text, say};

/// In bytes, enough for nearly every label.
const CAPACITY: usize = 40;

pub(crate) fn label(offer: Offer, scene: &Scene) -> String {
    let played = scene.play(offer);
    let is_all_in = scene.total_of(offer) >= scene.stack;
    let words = |kind| scene.action_text(kind, played.amount).all_in(is_all_in);
    let words = match offer {
        Offer::Limp if played.kind == ActionKind::Call => words(played.kind).called("limp"),
        Offer::Fold | Offer::Check | Offer::Call | Offer::Limp | Offer::AllIn => words(played.kind),
        Offer::Bet { chips, .. } => {
            let rounded_percent = (100 * chips + scene.pot / 2) / scene.pot;
            words(played.kind).percent_of_pot(rounded_percent)
        }
        // A raw deal's stack may not cover the bet faced. Its raise must still read differently from its call.
        Offer::Raise { verb, .. } => words(ActionKind::Raise).called(verb),
    };
    let mut text = Text::new(scene.game.big_blind(), CAPACITY);
    say!(&mut text, Formatted(words.label()));
    if is_all_in && let Offer::Bet { percent, .. } = offer {
        say!(&mut text, " (in place of a ", percent, "% bet)");
    }
    text.finish()
}
