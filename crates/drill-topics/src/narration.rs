//! Tells how a heads-up hand reached a decision after the flop.

use drill_core::{ActionKind, Position, Street};

use crate::betting::{Opening, Round};
use crate::roller::DealtCards;
use crate::scene::Scene;
use crate::text::{Capital, Formatted, InBigBlinds, Text, say};

pub(crate) fn narrate(scene: &Scene, deal: &DealtCards, text: &mut Text) {
    let betting = scene.betting.expect("a preflop topic tells its own story");
    tell_opening(betting.opening, scene, deal, text);
    tell_board(betting.rounds, scene, deal, text);
    say!(text, " You have ", InBigBlinds(scene.stack), " behind. ");
    tell_this_street(scene, text);
}

fn tell_opening(opening: Opening, scene: &Scene, deal: &DealtCards, text: &mut Text) {
    match opening {
        Opening::Raised => {
            say!(text, "You raise ", scene.hero.place(), " with ", deal.hand, " and the big blind calls.");
        }
        Opening::Defended => {
            say!(text, Capital(scene.villain), " raises and you call in the big blind with ", deal.hand, ".");
        }
        Opening::ThreeBet => {
            say!(text, "The cutoff raises and you 3-bet on the button with ", deal.hand, ".");
            say!(text, " The big blind calls and the cutoff folds.");
        }
    }
}

/// The board so far, with the betting that came between its cards.
fn tell_board(rounds: &[Round], scene: &Scene, deal: &DealtCards, text: &mut Text) {
    say!(text, " The flop is ", deal.flop());
    for (round, next_street) in rounds.iter().zip([Street::Turn, Street::River]) {
        let action = match round {
            Round::CheckedThrough => " and you both check",
            Round::BetCalled if scene.hero == Position::BB => " and you check and call a bet",
            Round::BetCalled => ", you bet and the big blind calls",
        };
        say!(text, action, ". The ", next_street.name(), " is the ", deal.last_card_of(next_street));
    }
    say!(text, ".");
}

fn tell_this_street(scene: &Scene, text: &mut Text) {
    let hero_is_first = scene.hero == Position::BB;
    if scene.bet == 0 {
        let action = if hero_is_first { "You are first to act" } else { "The big blind checks" };
        return say!(text, action, ", and the pot is ", InBigBlinds(scene.pot), ".");
    }
    if hero_is_first {
        say!(text, "You check and ", scene.villain, " ");
    } else {
        say!(text, "The big blind leads out and ");
    }
    if scene.villain_is_all_in() {
        say!(text, "goes all-in for ", InBigBlinds(scene.bet));
    } else {
        say!(text, Formatted(scene.action_text(ActionKind::Bet, scene.bet).third_person()));
    }
    say!(text, " into ", InBigBlinds(scene.pot));
    say!(text, ", which makes the pot ", InBigBlinds(scene.whole_pot()), ".");
}
