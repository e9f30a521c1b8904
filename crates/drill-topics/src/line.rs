//! How a heads-up hand reached the decision, and the telling of it.

// The audit exports these types.
#![cfg_attr(not(feature = "audit"), allow(unreachable_pub))]

use drill_core::Position;

use crate::roller::Deal;
use crate::scene::Scene;
use crate::text::{Capital, Chips, Text, say};

/// The betting before the street of the decision.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line {
    /// Before the flop.
    pub opening: Opening,
    /// The flop and then the turn, where they are over.
    pub rounds: &'static [Round],
}

/// The betting before the flop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opening {
    /// Hero opened and the big blind called.
    Raised,
    /// Villain opened and hero called in the big blind.
    Defended,
    /// The cutoff opened, hero 3-bet, the big blind called and the cutoff folded.
    ThreeBet,
}

/// A finished street.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Round {
    /// Both checked.
    CheckedThrough,
    /// The big blind checked and called a bet.
    BetCalled,
}

pub(crate) fn narrate(scene: &Scene, deal: &Deal, text: &mut Text) {
    let Scene { hero, villain, .. } = *scene;
    let line = scene.line.expect("a preflop topic tells its own story");
    match line.opening {
        Opening::Raised => {
            say!(text, "You raise ", hero.place(), " with ", deal.hand, " and the big blind calls.")
        }
        Opening::Defended => {
            say!(text, Capital(villain), " raises and you call in the big blind with ", deal.hand, ".");
        }
        Opening::ThreeBet => say!(
            text,
            "The cutoff raises and you 3-bet on the button with ",
            deal.hand,
            ". The big blind calls and the cutoff folds."
        ),
    }
    say!(text, " The flop is ", deal.flop());
    for ((round, street), &card) in line.rounds.iter().zip(["turn", "river"]).zip(&deal.cards[3..]) {
        let action = match round {
            Round::CheckedThrough => " and you both check",
            Round::BetCalled if hero == Position::BB => " and you check and call a bet",
            Round::BetCalled => ", you bet and the big blind calls",
        };
        say!(text, action, ". The ", street, " is the ", card);
    }
    say!(text, ". You have ", Chips(scene.stack), " behind. ");
    if scene.bet == 0 {
        let action = if hero == Position::BB { "You are first to act" } else { "The big blind checks" };
        return say!(text, action, ", and the pot is ", Chips(scene.pot), ".");
    }
    if hero == Position::BB {
        say!(text, "You check and ", villain);
    } else {
        say!(text, "The big blind leads out and");
    }
    say!(text, if scene.villain_is_all_in() { " goes all-in for " } else { " bets " }, Chips(scene.bet));
    say!(text, " into ", Chips(scene.pot), ", which makes the pot ", Chips(scene.whole_pot()), ".");
}
