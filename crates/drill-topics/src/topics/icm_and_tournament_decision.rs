//! Tournament jam or fold: jam or fold on the button, by tournament stage.

mod lessons;
mod sound;

use crate::topic::prelude::*;
use PushOrFold::{Fold, Push};
use TournamentStage::{Bubble, Early, FinalTable, Middle};

const STACK: Spans = Spans { beginner: 6..=18, intermediate: 4..=25, advanced: 3..=30 };
const BIG_BLIND: u32 = GameType::Tournament.big_blind();
const FULL_TABLE: u32 = 9;
/// The share of the entrants who are paid.
const PERCENT_PAID: u32 = 15;

pub(crate) struct Rules;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum TournamentStage {
    Early,
    Middle,
    Bubble,
    FinalTable,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum PushOrFold {
    Push,
    Fold,
}

type Branch = (TournamentStage, PushOrFold);

/// Stacks are in big blinds.
#[derive(Clone, Copy)]
pub(crate) struct Premise {
    stage: TournamentStage,
    stack: u32,
    villain_stack: u32,
    players_left: u32,
}

impl Premise {
    fn branch(&self) -> Branch {
        let deepest_push = match self.stage {
            Early => 20,
            Middle => 15,
            Bubble => 10,
            FinalTable => 12,
        };
        (self.stage, if self.stack <= deepest_push { Push } else { Fold })
    }

    /// A field for which paying [`PERCENT_PAID`] makes the stage what it says.
    fn entrants(&self) -> u32 {
        match self.stage {
            Early => self.players_left * 5 / 4,
            Middle => self.players_left * 3,
            Bubble => (self.players_left - 1) * 100 / PERCENT_PAID,
            FinalTable => 100,
        }
    }

    /// The players left are spread evenly over as few tables as hold them.
    fn table_size(&self) -> u32 {
        let tables = self.players_left.div_ceil(FULL_TABLE);
        self.players_left.div_ceil(tables)
    }

    fn paid(&self) -> u32 {
        (self.entrants() * PERCENT_PAID).div_ceil(100)
    }
}

impl Topic for Rules {
    const TOPIC: TrainingTopic = TrainingTopic::ICMAndTournamentDecision;
    const KEYS: &[(Branch, &str)] = &[
        ((Early, Push), "Early:Push"),
        ((Early, Fold), "Early:Fold"),
        ((Middle, Push), "Middle:Push"),
        ((Middle, Fold), "Middle:Fold"),
        ((Bubble, Push), "Bubble:Push"),
        ((Bubble, Fold), "Bubble:Fold"),
        ((FinalTable, Push), "FinalTable:Push"),
        ((FinalTable, Fold), "FinalTable:Fold"),
    ];
    const LESSON: fn(Branch) -> BranchLesson = lessons::of;
    type Premise = Premise;
    type Branch = Branch;

    fn roll(roller: &mut Roller) -> Premise {
        let stage = roller.dice.pick(&[Early, Middle, Bubble, FinalTable]);
        let stack = roller.count(STACK);
        let villain_stack = roller.dice.between(20, 60);
        let players_left = match stage {
            Early => roller.dice.between(60, 120),
            Middle => roller.dice.between(25, 60),
            Bubble => roller.dice.between(10, 18),
            FinalTable => roller.dice.between(3, 9),
        };
        roller.shuffle();
        Premise { stage, stack, villain_stack, players_left }
    }

    fn branch(premise: &Premise, _: &DealtCards) -> Branch {
        premise.branch()
    }

    fn scene(premise: &Premise) -> Scene {
        Scene::preflop(GameType::Tournament, BTN, BB, premise.stack * BIG_BLIND)
            .with_stack(SB, premise.villain_stack * BIG_BLIND)
            .with_stack(BB, premise.villain_stack * BIG_BLIND)
            .at_a_table_of(premise.table_size())
            .offering(&[Offer::AllIn, Offer::Fold])
    }

    fn narrate(premise: &Premise, scene: &Scene, deal: &DealtCards, text: &mut Text) {
        let stage = match premise.stage {
            Early => "Early in a tournament",
            Middle => "Midway through a tournament",
            Bubble => "On the bubble of a tournament",
            FinalTable => "At a final table",
        };
        say!(text, stage, ", ", premise.players_left, " of ", premise.entrants(), " players are left");
        say!(text, " and ", premise.paid(), " are paid.");
        say!(text, " The action is on you on the button, unopened, with ", deal.hand);
        say!(text, " and ", InBigBlinds(scene.stack), ".");
        say!(text, " Each blind started the hand with ", InBigBlinds(premise.villain_stack * BIG_BLIND), ".");
        say!(text, " The choice here is jam or fold, with no smaller raise.");
    }
}

#[test]
fn the_table_at_its_edges() {
    let at = |stage, stack| Premise { stage, stack, villain_stack: 40, players_left: 12 };
    crate::edges::assert_answers::<Rules>(&[
        (at(Early, 20), "2c2d", "Early:Push A"),
        (at(Early, 21), "2c2d", "Early:Fold B"),
        (at(Middle, 15), "2c2d", "Middle:Push A"),
        (at(Middle, 16), "2c2d", "Middle:Fold B"),
        (at(Bubble, 10), "2c2d", "Bubble:Push A"),
        (at(Bubble, 11), "2c2d", "Bubble:Fold B"),
        (at(FinalTable, 12), "2c2d", "FinalTable:Push A"),
        (at(FinalTable, 13), "2c2d", "FinalTable:Fold B"),
    ]);
}

#[test]
fn a_bubble_is_one_place_from_the_money() {
    for players_left in 10..=18 {
        assert_eq!(
            Premise { stage: Bubble, stack: 9, villain_stack: 40, players_left }.paid(),
            players_left - 1
        );
    }
}
