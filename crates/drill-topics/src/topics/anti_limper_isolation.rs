//! T9: playing behind limpers.

mod lessons;
mod sound;

use drill_core::GameType;

use crate::category::Category;
use crate::scene::first_to_act;
use crate::text::{Capital, Chips};
use crate::topic::prelude::*;

const STACK: Spans = [(60, 120), (30, 150), (15, 200)];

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
pub(crate) struct Story {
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
    type Story = Story;
    type Branch = Branch;

    fn roll(roller: &mut Roller) -> Story {
        roller.shuffle();
        let hero = roller.dice.pick(&[CO, BTN, SB]);
        Story { hero, limpers: roller.dice.between_u8(1, 3).into(), stack: roller.chips(STACK) }
    }

    fn branch(story: &Story, deal: &Deal) -> Branch {
        match Category::of(deal.hand) {
            Category::Premium => Branch::Premium,
            Category::Strong => Branch::Strong,
            Category::Playable if story.hero.is_late() => Branch::PlayableInPosition,
            Category::Playable => Branch::PlayableInSmallBlind,
            Category::Marginal => Branch::Marginal,
            Category::Trash => Branch::Trash,
        }
    }

    fn scene(&Story { hero, limpers, stack }: &Story) -> Scene {
        Scene::preflop(GameType::CashGame, hero, UTG, stack)
            .seating(if hero == CO { &[BTN] } else { &[] })
            .putting_in(first_to_act(limpers, hero), BLIND)
            .facing(BLIND)
            .offering(&[Move::Fold, Move::Limp, Move::Raise { verb: "Raise", to: (3 + limpers) * BLIND }])
    }

    fn narrate(&Story { hero, limpers, stack }: &Story, _: &Scene, deal: &Deal, text: &mut Text) {
        say!(text, "Cash game, ", Chips(stack), " deep. ", Capital(first_to_act(limpers, hero)));
        say!(text, if limpers == 1 { " limps" } else { " limp" }, " for 1 BB and the action reaches you ");
        say!(text, hero.place(), " with ", deal.hand, ".");
    }

    fn lesson(_: &Story, branch: Branch) -> Lesson {
        lessons::of(branch)
    }
}

#[test]
fn the_table_at_its_edges() {
    let at = |hero| Story { hero, limpers: 1, stack: 200 };
    for (story, cards, verdict) in [
        (at(SB), "QcQd", "Premium C"),
        (at(SB), "TcTd", "Strong C"),
        (at(SB), "9c9d", "Playable:OOP B"),
        (at(CO), "7c7d", "Playable:IP C"),
        (at(BTN), "6c6d", "Marginal A"),
        (at(BTN), "8c7c", "Trash A"),
    ] {
        assert_eq!(crate::edges::verdict::<Rules>(story, cards), verdict, "{cards}");
    }
}
