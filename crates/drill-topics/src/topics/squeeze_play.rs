//! Squeeze play: the button against an open and callers.

mod lessons;
mod sound;

use crate::scene::first_to_act;
use crate::topic::prelude::*;

const CALLERS: Spans = Spans { beginner: 1..=1, intermediate: 1..=2, advanced: 1..=3 };
const OPEN: Spans = Spans { beginner: 3..=3, intermediate: 2..=4, advanced: 2..=5 };
const STACK: Spans = Spans { beginner: 100..=100, intermediate: 60..=120, advanced: 25..=150 };

pub(crate) struct Rules;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Branch {
    Premium,
    Speculative,
    Weak,
}

#[derive(Clone, Copy)]
pub(crate) struct Premise {
    claim: Branch,
    callers: u32,
    open: u32,
    stack: u32,
}

impl Premise {
    fn callers(&self) -> &'static [Position] {
        &first_to_act(1 + self.callers, BTN)[1..]
    }
}

impl Topic for Rules {
    const TOPIC: TrainingTopic = TrainingTopic::SqueezePlay;
    const KEYS: &[(Branch, &str)] = &[
        (Branch::Premium, "Premium:Squeeze"),
        (Branch::Speculative, "Speculative:Call"),
        (Branch::Weak, "Weak:Fold"),
    ];
    const LESSON: fn(Branch) -> BranchLesson = lessons::of;
    type Premise = Premise;
    type Branch = Branch;

    fn roll(roller: &mut Roller) -> Premise {
        roller.shuffle();
        let claim = roller.branch(Self::KEYS);
        Premise {
            claim,
            callers: roller.count(CALLERS),
            open: roller.chips(OPEN),
            stack: roller.chips(STACK),
        }
    }

    fn branch(premise: &Premise, _: &DealtCards) -> Branch {
        premise.claim
    }

    fn scene(premise: &Premise) -> Scene {
        let squeeze = Offer::Raise { verb: "squeeze", to: premise.open * (3 + premise.callers) };
        Scene::preflop(GameType::CashGame, BTN, UTG, premise.stack)
            .facing(premise.open)
            .putting_in(premise.callers(), premise.open)
            .leaving_out_the_small_blind()
            .offering(&[Offer::Fold, Offer::Call, squeeze])
    }

    fn narrate(premise: &Premise, scene: &Scene, deal: &DealtCards, text: &mut Text) {
        let open = scene.action_text(ActionKind::Raise, premise.open).called("open");
        say!(
            text,
            "Cash game, ",
            InBigBlinds(premise.stack),
            " deep. UTG ",
            Formatted(open.third_person()),
            "."
        );
        say!(text, " After that ", premise.callers(), if premise.callers == 1 { " calls" } else { " call" });
        say!(text, ", and you are on the button with ", deal.hand, ".");
    }
}
