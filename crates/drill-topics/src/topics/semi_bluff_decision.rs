//! T8: raising, calling or folding a draw on the flop.

mod sound;

use drill_eval::DrawType;

use crate::topic::prelude::*;

const STACK: Spans = [(60, 60), (35, 120), (20, 200)];
const POT: Spans = [(8, 14), (6, 20), (4, 30)];

pub(crate) struct Rules;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Branch {
    Combo,
    Flush,
    OpenEndedDeep,
    OpenEndedShort,
    Gutshot,
}

#[derive(Clone, Copy)]
pub(crate) struct Story {
    stack: u32,
    pot: u32,
    bet: u32,
    hero: Position,
}

impl Story {
    fn is_deep(&self) -> bool {
        self.stack >= 40 * BLIND
    }
}

impl Topic for Rules {
    const TOPIC: TrainingTopic = TrainingTopic::SemiBluffDecision;
    const KEYS: &[(Branch, &str)] = &[
        (Branch::Combo, "ComboDraw"),
        (Branch::Flush, "FlushDraw"),
        (Branch::OpenEndedDeep, "OESD:Deep"),
        (Branch::OpenEndedShort, "OESD:Short"),
        (Branch::Gutshot, "GutShot"),
    ];
    type Story = Story;
    type Branch = Branch;

    fn roll(roller: &mut Roller) -> Story {
        roller.shuffle();
        let (stack, pot) = (roller.chips(STACK), roller.chips(POT));
        Story { stack, pot, bet: roller.bet(pot, 50, 75), hero: roller.either(BTN, BB) }
    }

    fn branch(story: &Story, deal: &Deal) -> Branch {
        match DrawType::suggested_by(deal.flop()) {
            DrawType::Combo => Branch::Combo,
            DrawType::Flush => Branch::Flush,
            DrawType::OpenEnded if story.is_deep() => Branch::OpenEndedDeep,
            DrawType::OpenEnded => Branch::OpenEndedShort,
            DrawType::Gutshot => Branch::Gutshot,
        }
    }

    fn scene(&Story { stack, pot, bet, hero }: &Story) -> Scene {
        let (villain, opening) = if hero == BB { (CO, Opening::Defended) } else { (BB, Opening::Raised) };
        Scene::postflop(hero, villain, stack, pot, Line { opening, rounds: &[] }).facing(bet).offering(&[
            Move::Fold,
            Move::Call,
            Move::raise_over(bet, "Raise"),
        ])
    }

    fn lesson(_: &Story, branch: Branch) -> Lesson {
        match branch {
            Branch::Combo => Lesson {
                right: C,
                class: "you have a flush draw and a straight draw",
                reasons: &[
                    "With two draws at once you are close to even against one pair, so folding is a large error.",
                    "Calling keeps your outs, but it leaves only one way to win: hitting them.",
                    "Raise. You win at once when the bettor folds, and you have outs enough to welcome a big pot when they do not.",
                ],
            },
            Branch::Flush => Lesson {
                right: B,
                class: "you have a flush draw that is not to the nuts",
                reasons: &[
                    "Nine outs to a flush are worth more than this bet, counting what you can win later.",
                    "Call. You draw at a fair price and keep the pot small in case a higher flush draw is out.",
                    "Raising adds some folds, but a re-raise often means a set or a better flush draw.",
                ],
            },
            Branch::OpenEndedDeep => Lesson {
                right: C,
                class: "you have an eight-out straight draw and a deep stack",
                reasons: &[
                    "A well-hidden straight can win a deep stack, and folding gives that chance away.",
                    "Calling draws at a fair price, but it never makes a better hand fold.",
                    "Raise. Deep stacks let you threaten more bets, and you have eight outs for the times that you are called.",
                ],
            },
            Branch::OpenEndedShort => Lesson {
                right: B,
                class: "you have an eight-out straight draw and a short stack",
                reasons: &[
                    "Eight outs are enough to continue against one bet, even with a short stack.",
                    "Call. You see the turn at a fair price without committing a short stack to a draw.",
                    "With so little behind, a raise invites an all-in that you must call as an underdog or fold your outs to.",
                ],
            },
            Branch::Gutshot => Lesson {
                right: A,
                class: "you have a gutshot and little else",
                reasons: &[
                    "Fold. A bare gutshot is too weak for a bet this large; with overcards or a backdoor flush draw it could continue.",
                    "Four outs hit the turn about one time in twelve, and you will often face another bet when they miss.",
                    "You have better draws to raise with: this one has too few outs for the times that it is called.",
                ],
            },
        }
    }
}

#[test]
fn the_table_at_its_edges() {
    let with = |stack| Story { stack, pot: 20, bet: 10, hero: BB };
    for (story, cards, verdict) in [
        (with(80), "2c2d AhQd8s", "OESD:Deep C"),
        (with(78), "2c2d AhQd8s", "OESD:Short B"),
        (with(80), "2c2d AhQh8s", "ComboDraw C"),
        (with(80), "2c2d AhJh8s", "FlushDraw B"),
        (with(80), "2c2d AhJd8s", "GutShot A"),
    ] {
        assert_eq!(crate::edges::verdict::<Rules>(story, cards), verdict, "{cards}");
    }
}
