//! Preflop decision: opening, facing an open and facing a 3-bet.

mod lessons;
mod sound;

use crate::category::Category::{self, Marginal, Playable, Premium, Strong, Trash};
use crate::scene::MOST_SEATS;
use crate::topic::prelude::*;
use Branch::{FacingOpen, FacingThreeBet, Open};
use SeatGroup::{Early, Late};

const STACK: Spans = Spans { beginner: 80..=120, intermediate: 40..=150, advanced: 15..=300 };

pub(crate) struct Rules;

#[derive(Clone, Copy, PartialEq)]
enum ActionSoFar {
    Unopened,
    Opened,
    ThreeBet,
}

/// The cutoff and the button are late; the blinds are not.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum SeatGroup {
    Late,
    Early,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Branch {
    Open(Category, SeatGroup),
    FacingOpen(Category, SeatGroup),
    FacingThreeBet(Category),
}

#[derive(Clone, Copy)]
pub(crate) struct Premise {
    table: &'static [Position],
    so_far: ActionSoFar,
    hero: Position,
    villain: Position,
    stack: u32,
    /// The other seats' stacks by position, which cover hero's.
    stacks: [u32; MOST_SEATS],
}

impl Premise {
    fn open(&self) -> u32 {
        if self.stack >= 40 * BLIND { 3 * BLIND } else { 2 * BLIND }
    }

    /// Whether hero's seat makes the action so far possible only after a limp.
    fn has_a_limp(&self) -> bool {
        match self.so_far {
            ActionSoFar::Unopened | ActionSoFar::ThreeBet => self.hero == BB,
            ActionSoFar::Opened => self.hero == UTG,
        }
    }

    fn is_full_ring(&self) -> bool {
        self.table.len() == MOST_SEATS
    }

    fn seat_group(&self) -> SeatGroup {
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
    const LESSON: fn(Branch) -> BranchLesson = lessons::of;
    type Premise = Premise;
    type Branch = Branch;

    fn roll(roller: &mut Roller) -> Premise {
        let table = roller.either::<&[Position]>(&Position::SIX_MAX, &Position::NINE_MAX);
        let so_far = roller.dice.pick(&[ActionSoFar::Unopened, ActionSoFar::Opened, ActionSoFar::ThreeBet]);
        let place = roller.dice.between_u64(0, table.len() as u64 - 1) as usize;
        let hero = table[place];
        let stack = roller.chips(STACK);
        roller.shuffle();
        // Where the seat rules the action out, the premise gains a limp that makes it legal.
        let villain = match (so_far, hero) {
            (ActionSoFar::Unopened | ActionSoFar::ThreeBet, BB) => SB,
            (ActionSoFar::Unopened, _) => BB,
            (ActionSoFar::Opened, UTG) | (ActionSoFar::ThreeBet, _) => roller.dice.pick(&table[place + 1..]),
            (ActionSoFar::Opened, _) => roller.dice.pick(&table[..place]),
        };
        let deepest = *STACK.at(roller.level).end();
        let stacks = std::array::from_fn(|_| BLIND * roller.dice.between(stack / BLIND, deepest));
        Premise { table, so_far, hero, villain, stack, stacks }
    }

    fn branch(premise: &Premise, deal: &DealtCards) -> Branch {
        let category = Category::of(deal.hand);
        match premise.so_far {
            ActionSoFar::Unopened => Open(category, premise.seat_group()),
            ActionSoFar::Opened => FacingOpen(category, premise.seat_group()),
            ActionSoFar::ThreeBet => FacingThreeBet(category),
        }
    }

    fn scene(premise: &Premise) -> Scene {
        let Premise { so_far, hero, villain, .. } = *premise;
        let mut scene = Scene::preflop(GameType::CashGame, hero, villain, premise.stack);
        let has_come_round = so_far == ActionSoFar::ThreeBet || so_far == ActionSoFar::Opened && hero == UTG;
        for &seat in premise.table.iter().filter(|&&seat| seat != hero) {
            scene = scene.with_stack(seat, premise.stacks[seat as usize]);
            if seat != villain && (seat < hero || has_come_round) {
                scene = scene.folding(seat);
            }
        }
        let open = premise.open();
        let raise = |verb, to| Offer::Raise { verb, to };
        match so_far {
            ActionSoFar::Unopened => {
                let scene = if hero == BB { scene.putting_in(&[SB], BLIND) } else { scene };
                scene.offering(&[Offer::Fold, raise("raise", open), Offer::Limp])
            }
            ActionSoFar::Opened => {
                let scene = if hero == UTG { scene.putting_in(&[UTG], BLIND) } else { scene };
                scene.facing(open).offering(&[Offer::Fold, Offer::Call, raise("3-bet", 3 * open)])
            }
            ActionSoFar::ThreeBet => scene.putting_in(&[hero], open).facing(3 * open).offering(&[
                Offer::Fold,
                Offer::Call,
                raise("4-bet", 9 * open),
            ]),
        }
    }

    fn narrate(premise: &Premise, scene: &Scene, deal: &DealtCards, text: &mut Text) {
        let Premise { hero, villain, .. } = *premise;
        let seats = if premise.is_full_ring() { "Nine" } else { "Six" };
        let raise = scene.action_text(ActionKind::Raise, premise.open());
        let open = raise.called("open");
        say!(text, seats, "-handed cash game. You have ", InBigBlinds(premise.stack));
        say!(text, " and ", deal.hand, " ", hero.place(), ". ");
        match (premise.so_far, hero) {
            (ActionSoFar::Unopened, UTG) => say!(text, "You are first to act."),
            (ActionSoFar::Unopened, BB) => say!(text, "The small blind limps and nobody else is in."),
            (ActionSoFar::Unopened, _) => say!(text, "Everyone folds to you."),
            (ActionSoFar::Opened, UTG) => {
                say!(
                    text,
                    "You limp, ",
                    villain,
                    " ",
                    Formatted(raise.third_person()),
                    " and the rest fold."
                );
            }
            (ActionSoFar::Opened, _) => {
                say!(text, Capital(villain), " ", Formatted(open.third_person()), " and nobody has called.");
            }
            (ActionSoFar::ThreeBet, _) => {
                if hero == BB {
                    say!(text, "The small blind limps, you ", Formatted(raise.second_person()));
                } else {
                    say!(text, "You ", Formatted(open.second_person()));
                }
                let three_bet = scene.action_text(ActionKind::Raise, scene.bet).called("3-bet");
                say!(text, ", ", villain, " ", Formatted(three_bet.third_person()), " and the rest fold.");
            }
        }
    }

    fn lesson(premise: &Premise, branch: Branch) -> BranchLesson {
        match branch {
            FacingOpen(Trash, Late) if premise.is_deep_enough_to_bluff() => lessons::deep_bluff(),
            _ => lessons::of(branch),
        }
    }
}

#[test]
fn the_table_at_its_edges() {
    let at = |so_far, hero, stack| Premise {
        table: &Position::SIX_MAX,
        so_far,
        hero,
        villain: UTG,
        stack,
        stacks: [600; MOST_SEATS],
    };
    assert_eq!([79, 80].map(|stack| at(ActionSoFar::Unopened, CO, stack).open()), [4, 6]);
    crate::edges::assert_answers::<Rules>(&[
        (at(ActionSoFar::Unopened, HJ, 200), "9c9d", "OpenRaise:playable:OOP A"),
        (at(ActionSoFar::Unopened, HJ, 200), "TcTd", "OpenRaise:strong:OOP B"),
        (at(ActionSoFar::Unopened, CO, 200), "Tc2d", "OpenRaise:marginal:IP B"),
        (at(ActionSoFar::Unopened, CO, 200), "9c8d", "OpenRaise:trash:IP A"),
        (at(ActionSoFar::Opened, BTN, 50), "8c7c", "FacingOpen:trash:IP C"),
        (at(ActionSoFar::Opened, BTN, 48), "8c7c", "FacingOpen:trash:IP A"),
        (at(ActionSoFar::Opened, SB, 200), "9c8c", "FacingOpen:playable:OOP B"),
        (at(ActionSoFar::Opened, CO, 200), "Ac9c", "FacingOpen:playable:IP C"),
        (at(ActionSoFar::Opened, CO, 200), "Ac8c", "FacingOpen:marginal:IP A"),
        (at(ActionSoFar::ThreeBet, CO, 200), "AcKc", "ThreeBetPot:premium C"),
        (at(ActionSoFar::ThreeBet, CO, 200), "AcKd", "ThreeBetPot:strong B"),
        (at(ActionSoFar::ThreeBet, CO, 200), "QcQd", "ThreeBetPot:premium C"),
        (at(ActionSoFar::ThreeBet, CO, 200), "JcJd", "ThreeBetPot:strong B"),
        (at(ActionSoFar::ThreeBet, CO, 200), "7c7d", "ThreeBetPot:playable B"),
        (at(ActionSoFar::ThreeBet, CO, 200), "6c6d", "ThreeBetPot:marginal A"),
        (at(ActionSoFar::ThreeBet, CO, 200), "KcJc", "ThreeBetPot:marginal A"),
    ]);
}
