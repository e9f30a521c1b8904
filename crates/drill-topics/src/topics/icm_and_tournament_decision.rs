//! T5: jam or fold on the button, by tournament stage.

mod sound;

use drill_core::GameType;

use crate::text::Chips;
use crate::topic::prelude::*;
use Stage::{Bubble, Early, FinalTable, Middle};
use Verdict::{Fold, Push};

const STACK: Spans = [(6, 18), (4, 25), (3, 30)];
const BIG_BLIND: u32 = GameType::Tournament.big_blind();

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
        say!(text, ". Each blind has ", blinds, ". The choice here is jam or fold, with no smaller raise.");
    }

    fn lesson(_: &Story, branch: Branch) -> Lesson {
        let (right, class) = match branch.1 {
            Push => (A, "your hand is near the top of a button range"),
            Fold => (B, "your hand is too weak to open from the button"),
        };
        let reasons: &[_] = match branch {
            (Early, Push) => &[
                "Jam. The money is far off, so survival adds little to the equity that you need (a rule of thumb is 3%), \
                 and this hand wins chips. A short stack alone is no reason to jam.",
                "With the money so far away, folding a good hand only lets the blinds wear your stack down.",
            ],
            (Early, Fold) => &[
                "Jamming risks a healthy stack to win the blinds, with a hand that is in poor shape when called.",
                "Fold. Early on, survival adds little to the equity that you need (a rule of thumb is 3%), but this \
                 hand loses chips anyway. Good hands still play at this depth.",
            ],
            (Middle, Push) => &[
                "Jam. Survival starts to count (a rule of thumb is 8% more equity), but this hand has enough to spare \
                 and the blinds are worth a lot to your stack. Weak hands still fold.",
                "You cannot fold your way to the money from here, and a better spot may not come before the blinds do.",
            ],
            (Middle, Fold) => &[
                "You are not short enough to be desperate, and the hands that call this jam are far ahead of yours.",
                "Fold. Survival starts to count (a rule of thumb is 8% more equity), and your stack can wait for a hand \
                 worth playing. The cards decide this, not the depth.",
            ],
            (Bubble, Push) => &[
                "Jam. Busting now is at its most expensive (a rule of thumb is 20% more equity), so the range is tight, \
                 but this hand is in it. A short stack does not make weaker ones a jam.",
                "Folding even this hand may limp you into the smallest prize, at the cost of your chance at the large ones.",
            ],
            (Bubble, Fold) => &[
                "One place from the money, this jam stakes a likely prize on a hand that is behind whenever it is called.",
                "Fold. Busting now is at its most expensive (a rule of thumb is 20% more equity), and this hand is far \
                 short of that. You would still play a strong one.",
            ],
            (FinalTable, Push) => &[
                "Jam. Pay jumps tighten your range (a rule of thumb is 15% more equity), but a short stack with a hand \
                 this good gains more by winning chips. Weak hands still fold.",
                "Waiting for a pay jump with a hand this good shrinks your stack until a jam no longer frightens anyone.",
            ],
            (FinalTable, Fold) => &[
                "Every player who busts before you raises your prize, and this jam gambles that away on weak cards.",
                "Fold. Pay jumps reward survival (a rule of thumb is 15% more equity), and this hand is no reason to \
                 risk it. With a good hand you would play.",
            ],
        };
        Lesson { right, class, reasons }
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
