//! T1: opening, facing an open and facing a 3-bet.

mod lessons;
mod sound;

use drill_core::GameType;

use crate::category::Category::{self, Marginal, Playable, Premium, Strong, Trash};
use crate::text::{Capital, Chips};
use crate::topic::prelude::*;
use Branch::{FacingOpen, FacingThreeBet, Open};
use Side::{Early, Late};

const STACK: Spans = [(80, 120), (40, 150), (15, 300)];

pub(crate) struct Rules;

#[derive(Clone, Copy, PartialEq)]
enum Spot {
    Unopened,
    Opened,
    ThreeBet,
}

/// The cutoff and the button are late; the blinds are not.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Side {
    Late,
    Early,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Branch {
    Open(Category, Side),
    FacingOpen(Category, Side),
    FacingThreeBet(Category),
}

#[derive(Clone, Copy)]
pub(crate) struct Story {
    table: &'static [Position],
    spot: Spot,
    hero: Position,
    villain: Position,
    stack: u32,
    /// The other seats' stacks, which cover hero's.
    stacks: [u32; 9],
}

impl Story {
    fn open(&self) -> u32 {
        if self.stack >= 40 * BLIND { 3 * BLIND } else { 2 * BLIND }
    }

    fn side(&self) -> Side {
        if self.hero.is_late() { Late } else { Early }
    }

    fn is_deep_enough_to_bluff(&self) -> bool {
        self.stack >= 25 * BLIND
    }
}

impl Topic for Rules {
    const TOPIC: TrainingTopic = TrainingTopic::PreflopDecision;
    const KEYS: &[(Branch, &str)] = &[
        (Open(Premium, Late), "OpenRaise:premium:IP"),
        (Open(Premium, Early), "OpenRaise:premium:OOP"),
        (Open(Strong, Late), "OpenRaise:strong:IP"),
        (Open(Strong, Early), "OpenRaise:strong:OOP"),
        (Open(Playable, Late), "OpenRaise:playable:IP"),
        (Open(Playable, Early), "OpenRaise:playable:OOP"),
        (Open(Marginal, Late), "OpenRaise:marginal:IP"),
        (Open(Marginal, Early), "OpenRaise:marginal:OOP"),
        (Open(Trash, Late), "OpenRaise:trash:IP"),
        (Open(Trash, Early), "OpenRaise:trash:OOP"),
        (FacingOpen(Premium, Late), "FacingOpen:premium:IP"),
        (FacingOpen(Premium, Early), "FacingOpen:premium:OOP"),
        (FacingOpen(Strong, Late), "FacingOpen:strong:IP"),
        (FacingOpen(Strong, Early), "FacingOpen:strong:OOP"),
        (FacingOpen(Playable, Late), "FacingOpen:playable:IP"),
        (FacingOpen(Playable, Early), "FacingOpen:playable:OOP"),
        (FacingOpen(Marginal, Late), "FacingOpen:marginal:IP"),
        (FacingOpen(Marginal, Early), "FacingOpen:marginal:OOP"),
        (FacingOpen(Trash, Late), "FacingOpen:trash:IP"),
        (FacingOpen(Trash, Early), "FacingOpen:trash:OOP"),
        (FacingThreeBet(Premium), "ThreeBetPot:premium"),
        (FacingThreeBet(Strong), "ThreeBetPot:strong"),
        (FacingThreeBet(Playable), "ThreeBetPot:playable"),
        (FacingThreeBet(Marginal), "ThreeBetPot:marginal"),
        (FacingThreeBet(Trash), "ThreeBetPot:trash"),
    ];
    type Story = Story;
    type Branch = Branch;

    fn roll(roller: &mut Roller) -> Story {
        let table = roller.either::<&[Position]>(&Position::SIX_MAX, &Position::NINE_MAX);
        let spot = roller.dice.pick(&[Spot::Unopened, Spot::Opened, Spot::ThreeBet]);
        let place = roller.dice.between_u64(0, table.len() as u64 - 1) as usize;
        let (hero, stack) = (table[place], roller.chips(STACK));
        roller.shuffle();
        // Where the seat rules the spot out, the story gains a limp that makes it legal.
        let villain = match (spot, hero) {
            (Spot::Unopened | Spot::ThreeBet, BB) => SB,
            (Spot::Unopened, _) => BB,
            (Spot::Opened, UTG) | (Spot::ThreeBet, _) => roller.dice.pick(&table[place + 1..]),
            (Spot::Opened, _) => roller.dice.pick(&table[..place]),
        };
        let deepest = STACK[roller.level as usize].1;
        let stacks = std::array::from_fn(|_| BLIND * roller.dice.between(stack / BLIND, deepest));
        Story { table, spot, hero, villain, stack, stacks }
    }

    fn branch(story: &Story, deal: &Deal) -> Branch {
        let category = Category::of(deal.hand);
        match story.spot {
            Spot::Unopened => Open(category, story.side()),
            Spot::Opened => FacingOpen(category, story.side()),
            Spot::ThreeBet => FacingThreeBet(category),
        }
    }

    fn scene(story: &Story) -> Scene {
        let Story { spot, hero, villain, .. } = *story;
        let mut scene = Scene::preflop(GameType::CashGame, hero, villain, story.stack);
        let has_come_round = spot == Spot::ThreeBet || spot == Spot::Opened && hero == UTG;
        for &seat in story.table.iter().filter(|&&seat| seat != hero) {
            scene = scene.with_stack(seat, story.stacks[seat as usize]);
            if seat != villain && (seat < hero || has_come_round) {
                scene = scene.folding(seat);
            }
        }
        let open = story.open();
        let raise = |verb, to| Move::Raise { verb, to };
        match spot {
            Spot::Unopened => {
                let scene = if hero == BB { scene.putting_in(&[SB], BLIND) } else { scene };
                scene.offering(&[Move::Fold, raise("Raise", open), Move::Limp])
            }
            Spot::Opened => {
                let scene = if hero == UTG { scene.putting_in(&[UTG], BLIND) } else { scene };
                scene.facing(open).offering(&[Move::Fold, Move::Call, raise("3-bet", 3 * open)])
            }
            Spot::ThreeBet => scene.putting_in(&[hero], open).facing(3 * open).offering(&[
                Move::Fold,
                Move::Call,
                raise("4-bet", 9 * open),
            ]),
        }
    }

    fn narrate(story: &Story, scene: &Scene, deal: &Deal, text: &mut Text) {
        let Story { hero, villain, .. } = *story;
        let (seats, open) = (if story.table.len() == 6 { "Six" } else { "Nine" }, Chips(story.open()));
        say!(text, seats, "-handed cash game. You have ", Chips(story.stack), " and ", deal.hand, " ");
        say!(text, hero.place(), ". ");
        match (story.spot, hero) {
            (Spot::Unopened, UTG) => say!(text, "You are first to act."),
            (Spot::Unopened, BB) => say!(text, "The small blind limps and nobody else is in."),
            (Spot::Unopened, _) => say!(text, "Everyone folds to you."),
            (Spot::Opened, UTG) => {
                say!(text, "You limp, ", villain, " raises to ", open, " and the rest fold.")
            }
            (Spot::Opened, _) => say!(text, Capital(villain), " opens to ", open, " and nobody has called."),
            (Spot::ThreeBet, _) => {
                let start = if hero == BB { "The small blind limps, you raise to " } else { "You open to " };
                say!(
                    text,
                    start,
                    open,
                    ", ",
                    villain,
                    " 3-bets to ",
                    Chips(scene.bet),
                    " and the rest fold."
                );
            }
        }
    }

    fn lesson(story: &Story, branch: Branch) -> Lesson {
        lessons::of(branch, story.is_deep_enough_to_bluff())
    }
}

#[test]
fn the_table_at_its_edges() {
    let at = |spot, hero, stack| Story {
        table: &Position::SIX_MAX,
        spot,
        hero,
        villain: UTG,
        stack,
        stacks: [600; 9],
    };
    assert_eq!([79, 80].map(|stack| at(Spot::Unopened, CO, stack).open()), [4, 6]);
    for (story, cards, verdict) in [
        (at(Spot::Unopened, HJ, 200), "9c9d", "OpenRaise:playable:OOP A"),
        (at(Spot::Unopened, HJ, 200), "TcTd", "OpenRaise:strong:OOP B"),
        (at(Spot::Unopened, CO, 200), "Tc2d", "OpenRaise:marginal:IP B"),
        (at(Spot::Unopened, CO, 200), "9c8d", "OpenRaise:trash:IP A"),
        (at(Spot::Opened, BTN, 50), "8c7c", "FacingOpen:trash:IP C"),
        (at(Spot::Opened, BTN, 48), "8c7c", "FacingOpen:trash:IP A"),
        (at(Spot::Opened, SB, 200), "9c8c", "FacingOpen:playable:OOP B"),
        (at(Spot::Opened, CO, 200), "Ac9c", "FacingOpen:playable:IP C"),
        (at(Spot::Opened, CO, 200), "Ac8c", "FacingOpen:marginal:IP A"),
        (at(Spot::ThreeBet, CO, 200), "AcKc", "ThreeBetPot:premium C"),
        (at(Spot::ThreeBet, CO, 200), "AcKd", "ThreeBetPot:strong B"),
        (at(Spot::ThreeBet, CO, 200), "QcQd", "ThreeBetPot:premium C"),
        (at(Spot::ThreeBet, CO, 200), "JcJd", "ThreeBetPot:strong B"),
        (at(Spot::ThreeBet, CO, 200), "7c7d", "ThreeBetPot:playable B"),
        (at(Spot::ThreeBet, CO, 200), "6c6d", "ThreeBetPot:marginal A"),
        (at(Spot::ThreeBet, CO, 200), "KcJc", "ThreeBetPot:marginal A"),
    ] {
        assert_eq!(crate::edges::verdict::<Rules>(story, cards), verdict, "{cards}");
    }
}
