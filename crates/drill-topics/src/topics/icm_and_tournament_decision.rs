//! T5: jam or fold on the button, by tournament stage.

mod lessons;
mod sound;

use drill_core::GameType;

use crate::text::Chips;
use crate::topic::prelude::*;
use Stage::{Bubble, Early, FinalTable, Middle};
use Verdict::{Fold, Push};

const STACK: Spans = [(6, 18), (4, 25), (3, 30)];
const BIG_BLIND: u32 = GameType::Tournament.big_blind();
const FULL_TABLE: u32 = 9;

pub(crate) struct Rules;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Stage {
    Early,
    Middle,
    Bubble,
    FinalTable,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Verdict {
    Push,
    Fold,
}

type Branch = (Stage, Verdict);

/// Stacks are in big blinds.
#[derive(Clone, Copy)]
pub(crate) struct Story {
    stage: Stage,
    stack: u32,
    villain_stack: u32,
    players_left: u32,
}

impl Story {
    fn branch(&self) -> Branch {
        let deepest_push = match self.stage {
            Early => 20,
            Middle => 15,
            Bubble => 10,
            FinalTable => 12,
        };
        (self.stage, if self.stack <= deepest_push { Push } else { Fold })
    }

    /// A field for which paying 15% makes the stage what it says.
    fn entrants(&self) -> u32 {
        match self.stage {
            Early => self.players_left * 5 / 4,
            Middle => self.players_left * 3,
            Bubble => (self.players_left - 1) * 20 / 3,
            FinalTable => 100,
        }
    }

    /// The players left are spread evenly over as few tables as hold them.
    fn table_size(&self) -> u32 {
        let tables = self.players_left.div_ceil(FULL_TABLE);
        self.players_left.div_ceil(tables)
    }

    fn paid(&self) -> u32 {
        (self.entrants() * 15).div_ceil(100)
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
    type Story = Story;
    type Branch = Branch;

    fn roll(roller: &mut Roller) -> Story {
        let stage = roller.dice.pick(&[Early, Middle, Bubble, FinalTable]);
        let (stack, villain_stack) = (roller.count(STACK), roller.dice.between(20, 60));
        let players_left = match stage {
            Early => roller.dice.between(60, 120),
            Middle => roller.dice.between(25, 60),
            Bubble => roller.dice.between(10, 18),
            FinalTable => roller.dice.between(3, 9),
        };
        roller.shuffle();
        Story { stage, stack, villain_stack, players_left }
    }

    fn branch(story: &Story, _: &Deal) -> Branch {
        story.branch()
    }

    fn scene(story: &Story) -> Scene {
        Scene::preflop(GameType::Tournament, BTN, BB, story.stack * BIG_BLIND)
            .with_stack(SB, story.villain_stack * BIG_BLIND)
            .with_stack(BB, story.villain_stack * BIG_BLIND)
            .at_a_table_of(story.table_size())
            .offering(&[Move::AllIn, Move::Fold])
    }

    fn narrate(story: &Story, scene: &Scene, deal: &Deal, text: &mut Text) {
        let stage = match story.stage {
            Early => "Early in a tournament",
            Middle => "Midway through a tournament",
            Bubble => "On the bubble of a tournament",
            FinalTable => "At a final table",
        };
        let (entrants, blinds) = (story.entrants(), Chips(story.villain_stack * BIG_BLIND));
        let paid = story.paid();
        say!(
            text,
            stage,
            ", ",
            story.players_left,
            " of ",
            entrants,
            " players are left and ",
            paid,
            " are paid. "
        );
        say!(
            text,
            "The action is on you on the button, unopened, with ",
            deal.hand,
            " and ",
            Chips(scene.stack)
        );
        say!(
            text,
            ". Each blind started the hand with ",
            blinds,
            ". The choice here is jam or fold, with no smaller raise."
        );
    }

    fn lesson(_: &Story, branch: Branch) -> Lesson {
        lessons::of(branch)
    }
}

#[test]
fn the_table_at_its_edges() {
    let at = |stage, stack| Story { stage, stack, villain_stack: 40, players_left: 12 };
    for (story, cards, verdict) in [
        (at(Early, 20), "2c2d", "Early:Push A"),
        (at(Early, 21), "2c2d", "Early:Fold B"),
        (at(Middle, 15), "2c2d", "Middle:Push A"),
        (at(Middle, 16), "2c2d", "Middle:Fold B"),
        (at(Bubble, 10), "2c2d", "Bubble:Push A"),
        (at(Bubble, 11), "2c2d", "Bubble:Fold B"),
        (at(FinalTable, 12), "2c2d", "FinalTable:Push A"),
        (at(FinalTable, 13), "2c2d", "FinalTable:Fold B"),
    ] {
        assert_eq!(crate::edges::verdict::<Rules>(story, cards), verdict, "{cards}");
    }
}

#[test]
fn a_bubble_is_one_place_from_the_money() {
    for players_left in 10..=18 {
        assert_eq!(
            Story { stage: Bubble, stack: 9, villain_stack: 40, players_left }.paid(),
            players_left - 1
        );
    }
}
