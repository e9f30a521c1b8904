//! Isolating limpers: playing behind limpers.

mod lessons;
mod sound;

use crate::category::Category;
use crate::scene::first_to_act;
use crate::topic::prelude::*;

const STACK: Spans = Spans { beginner: 60..=120, intermediate: 30..=150, advanced: 15..=200 };

pub(crate) struct Rules;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Branch {
    Premium,
    Strong,
    PlayableInPosition,
    PlayableInSmallBlind,
    Marginal,
    Trash,
}

#[derive(Clone, Copy)]
pub(crate) struct Premise {
    hero: Position,
    limpers: u32,
    stack: u32,
}

impl Topic for Rules {
    const TOPIC: TrainingTopic = TrainingTopic::AntiLimperIsolation;
    const KEYS: &[(Branch, &str)] = &[
        (Branch::Premium, "Premium"),
        (Branch::Strong, "Strong"),
        (Branch::PlayableInPosition, "Playable:IP"),
        (Branch::PlayableInSmallBlind, "Playable:OOP"),
        (Branch::Marginal, "Marginal"),
        (Branch::Trash, "Trash"),
    ];
    const LESSON: fn(Branch) -> BranchLesson = lessons::of;
    type Premise = Premise;
    type Branch = Branch;

    fn roll(roller: &mut Roller) -> Premise {
        roller.shuffle();
        let hero = roller.dice.pick(&[CO, BTN, SB]);
        Premise { hero, limpers: roller.dice.between_u8(1, 3).into(), stack: roller.chips(STACK) }
    }

    fn branch(premise: &Premise, deal: &DealtCards) -> Branch {
        match Category::of(deal.hand) {
            Category::Premium => Branch::Premium,
            Category::Strong => Branch::Strong,
            Category::Playable if premise.hero.is_late() => Branch::PlayableInPosition,
            Category::Playable => Branch::PlayableInSmallBlind,
            Category::Marginal => Branch::Marginal,
            Category::Trash => Branch::Trash,
        }
    }

    fn scene(&Premise { hero, limpers, stack }: &Premise) -> Scene {
        Scene::preflop(GameType::CashGame, hero, UTG, stack)
            .seating(if hero == CO { &[BTN] } else { &[] })
            .putting_in(first_to_act(limpers, hero), BLIND)
            .facing(BLIND)
            .offering(&[Offer::Fold, Offer::Limp, Offer::Raise { verb: "raise", to: (3 + limpers) * BLIND }])
    }

    fn narrate(
        &Premise { hero, limpers, stack }: &Premise,
        scene: &Scene,
        deal: &DealtCards,
        text: &mut Text,
    ) {
        say!(text, "Cash game, ", InBigBlinds(stack), " deep. ", Capital(first_to_act(limpers, hero)), " ");
        let limp = scene.action_text(ActionKind::Call, BLIND).called("limp");
        if limpers == 1 {
            say!(text, Formatted(limp.third_person()));
        } else {
            // The plural takes the same form as "you".
            say!(text, Formatted(limp.second_person()));
        }
        say!(text, " and the action reaches you ", hero.place(), " with ", deal.hand, ".");
    }
}

#[test]
fn the_table_at_its_edges() {
    let at = |hero| Premise { hero, limpers: 1, stack: 200 };
    crate::edges::assert_answers::<Rules>(&[
        (at(SB), "QcQd", "Premium C"),
        (at(SB), "TcTd", "Strong C"),
        (at(SB), "9c9d", "Playable:OOP B"),
        (at(CO), "7c7d", "Playable:IP C"),
        (at(BTN), "6c6d", "Marginal A"),
        (at(BTN), "8c7c", "Trash A"),
    ]);
}
