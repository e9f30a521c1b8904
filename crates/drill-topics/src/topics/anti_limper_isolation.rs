//! T9: playing behind limpers.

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
        let (right, category, reasons): (_, _, &[_]) = match branch {
            Branch::Premium => (
                C,
                Category::Premium,
                &[
                    "Nobody has shown strength and you hold a premium; there is nothing to fold to.",
                    "Limping behind lets every weak hand try to outflop you for one blind.",
                    "Raise. Limpers call too often with worse hands, and a premium wants their money in now.",
                ],
            ),
            Branch::Strong => (
                C,
                Category::Strong,
                &[
                    "This hand is well ahead of a limping range, so folding wastes a clear edge.",
                    "A strong hand loses much of its edge in a cheap pot with many players.",
                    "Raise to isolate. You dominate many limped hands, and you do best against one opponent.",
                ],
            ),
            Branch::PlayableInPosition => (
                C,
                Category::Playable,
                &[
                    "A good hand, position and weak opponents are too much to pass up.",
                    "Limping along sees a cheap flop, but it gives up the initiative and lets the blinds in.",
                    "Raise to isolate. You take the dead money, or play in position against a range with few strong hands.",
                ],
            ),
            Branch::PlayableInSmallBlind => (
                B,
                Category::Playable,
                &[
                    "For half a blind you could play a hand that makes sets, straights or flushes; folding is too tight.",
                    "Complete the blind. The price is excellent, and this hand does well in a cheap pot with several players.",
                    "A raise is often called more than once, and you then act first in a big pot with a drawing hand.",
                ],
            ),
            Branch::Marginal => (
                A,
                Category::Marginal,
                &[
                    "Fold. Limpers do not improve your cards, and this hand mostly makes pairs with bad kickers.",
                    "The limp is cheap, but the second-best pairs that it leads to are not.",
                    "Limpers dislike folding, so this raise builds a pot with a hand that has no edge on theirs.",
                ],
            ),
            Branch::Trash => (
                A,
                Category::Trash,
                &[
                    "Fold. Low, ragged cards lose money however cheaply they see a flop.",
                    "With several players in you need a strong hand to win, and these cards very rarely make one.",
                    "This raise is a pure bluff, aimed at the players who are least likely to fold.",
                ],
            ),
        };
        Lesson { right, class: category.clause(), reasons }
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
