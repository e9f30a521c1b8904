//! Big blind defense: the big blind against one raise.

mod lessons;
mod sound;

use crate::topic::prelude::*;

const OPEN: Spans = Spans { beginner: 3..=3, intermediate: 2..=4, advanced: 2..=5 };
const STACK: Spans = Spans { beginner: 100..=100, intermediate: 60..=120, advanced: 25..=150 };

pub(crate) struct Rules;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Branch {
    Strong,
    Playable,
    Weak,
}

#[derive(Clone, Copy)]
pub(crate) struct Premise {
    claim: Branch,
    villain: Position,
    open: u32,
    stack: u32,
}

impl Topic for Rules {
    const TOPIC: TrainingTopic = TrainingTopic::BigBlindDefense;
    const KEYS: &[(Branch, &str)] = &[
        (Branch::Strong, "Strong:ThreeBet"),
        (Branch::Playable, "Playable:Call"),
        (Branch::Weak, "Weak:Fold"),
    ];
    const LESSON: fn(Branch) -> BranchLesson = lessons::of;
    type Premise = Premise;
    type Branch = Branch;

    fn roll(roller: &mut Roller) -> Premise {
        roller.shuffle();
        let claim = roller.branch(Self::KEYS);
        let villain = roller.dice.pick(&[UTG, CO, BTN]);
        Premise { claim, villain, open: roller.chips(OPEN), stack: roller.chips(STACK) }
    }

    fn branch(premise: &Premise, _: &DealtCards) -> Branch {
        premise.claim
    }

    fn scene(&Premise { villain, open, stack, .. }: &Premise) -> Scene {
        Scene::preflop(GameType::CashGame, BB, villain, stack)
            .facing(open)
            .folding(SB)
            .leaving_out_the_small_blind()
            .offering(&[Offer::Fold, Offer::Call, Offer::Raise { verb: "3-bet", to: 3 * open + BLIND }])
    }

    fn narrate(premise: &Premise, scene: &Scene, deal: &DealtCards, text: &mut Text) {
        let open = scene.action_text(ActionKind::Raise, premise.open).called("open");
        say!(text, "Six-handed cash game, ", InBigBlinds(premise.stack), " deep. ");
        say!(
            text,
            Capital(premise.villain),
            " ",
            Formatted(open.third_person()),
            " and everyone else folds."
        );
        say!(text, " You are in the big blind with ", deal.hand, ".");
    }
}
