//! Multiway pot: the flop against several opponents.

mod lessons;
mod sound;

use crate::topic::prelude::*;

const POT: Spans = Spans { beginner: 8..=16, intermediate: 6..=20, advanced: 4..=30 };
const STACK: Spans = Spans { beginner: 100..=100, intermediate: 50..=120, advanced: 20..=150 };
const BETTING: Betting = Betting { opening: Opening::Raised, rounds: &[] };

pub(crate) struct Rules;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Branch {
    Strong,
    TopPair,
    Weak,
}

#[derive(Clone, Copy)]
pub(crate) struct Premise {
    claim: Branch,
    opponents: u8,
    pot: u32,
    stack: u32,
}

impl Premise {
    /// In the order in which they call the raise.
    fn callers(&self) -> &'static [Position] {
        match self.opponents {
            2 => &[BTN, BB],
            3 => &[BTN, SB, BB],
            _ => &[BTN, SB, BB, HJ],
        }
    }
}

impl Topic for Rules {
    const TOPIC: TrainingTopic = TrainingTopic::MultiwayPot;
    const KEYS: &[(Branch, &str)] = &[
        (Branch::Strong, "Strong:BetLarge"),
        (Branch::TopPair, "TopPair:BetSmall"),
        (Branch::Weak, "Weak:Check"),
    ];
    const LESSON: fn(Branch) -> BranchLesson = lessons::of;
    type Premise = Premise;
    type Branch = Branch;

    fn roll(roller: &mut Roller) -> Premise {
        roller.shuffle();
        let claim = roller.branch(Self::KEYS);
        let opponents = match roller.level {
            DifficultyLevel::Beginner => 2,
            DifficultyLevel::Intermediate => roller.dice.between_u8(2, 3),
            DifficultyLevel::Advanced => roller.dice.between_u8(2, 4),
        };
        Premise { claim, opponents, pot: roller.chips(POT), stack: roller.chips(STACK) }
    }

    fn branch(premise: &Premise, _: &DealtCards) -> Branch {
        premise.claim
    }

    fn scene(premise: &Premise) -> Scene {
        let Premise { stack, pot, .. } = *premise;
        Scene::postflop(CO, BB, stack, pot, BETTING).seating(premise.callers()).offering_bets(&[33, 67])
    }

    fn narrate(premise: &Premise, _: &Scene, deal: &DealtCards, text: &mut Text) {
        let callers = premise.callers();
        // The button calls first, and is the only caller to act after hero.
        let checkers = &callers[1..];
        let start = if callers.contains(&HJ) { "The hijack limps and you" } else { "You" };
        say!(text, start, " raise in the cutoff with ", deal.hand, ". ", Capital(callers), " call.");
        say!(text, " The flop is ", deal.flop(), ". You have ", InBigBlinds(premise.stack), " behind");
        say!(text, ", and the pot is ", InBigBlinds(premise.pot), ". ");
        say!(text, Capital(checkers), if checkers.len() == 1 { " checks" } else { " check" });
        say!(text, ", and the button is still to act.");
    }
}
