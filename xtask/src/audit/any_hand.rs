//! Solves the games behind any-hand drills again, more tightly, and checks their grades.

use anyhow::{Context, Result, ensure};
use drill_core::{DifficultyLevel, Grade, Street, TrainingTopic};
use drill_eval::{Combo, Shortfall};
use drill_solver::{Line, Solution, SolveOptions, solve};
use drill_spots::{DealtHand, SEEDS_PER_SITUATION};

/// Apart from the seeds on which the keys were chosen.
const FIRST_SEED: u64 = 500_000;
/// The next situation is this many seeds on, so that no two rivers share a turn.
const SEED_STEP: u64 = 100;
/// The shares of keys and of mistakes that must hold.
const KEYS_TO_HOLD: f32 = 0.97;
const MISTAKES_TO_HOLD: f32 = 0.95;

struct Plan {
    situations: u64,
    drills_of_each: u64,
    /// In percent of the pot.
    target: f32,
}

fn plan(street: Street) -> Plan {
    match street {
        Street::Preflop | Street::Flop => Plan { situations: 1, drills_of_each: 12, target: 0.25 },
        Street::Turn => Plan { situations: 8, drills_of_each: SEEDS_PER_SITUATION, target: 0.15 },
        Street::River => Plan { situations: 8, drills_of_each: SEEDS_PER_SITUATION, target: 0.01 },
    }
}

/// What options lose in the tighter solve, in pots.
#[derive(Default)]
struct Losses {
    of_keys: Vec<f32>,
    of_mistakes: Vec<f32>,
}

fn share(losses: &[f32], holds: impl Fn(f32) -> bool) -> f32 {
    losses.iter().filter(|&&loss| holds(loss)).count() as f32 / losses.len() as f32
}

impl Losses {
    /// Each option is valued at hero's best play after it, so that one the solver never takes is not undersold.
    fn add(&mut self, dealt: &DealtHand, solution: &Solution) -> Result<()> {
        let line = Line::new(&dealt.source.as_ref().context("the drill is not solved")?.line, &[]);
        let [one, other] = dealt.drill.question.table.hand;
        let responses = solution.best_response(&line)?;
        let own = responses.iter().find(|response| Some(response.hand) == Combo::new(one, other));
        let evs = &own.context("hero's hand is not in the range")?.evs;
        let best = evs.iter().copied().fold(f32::MIN, f32::max);
        let pot = solution.decision(&line)?.pot as f32;
        for (option, ev) in dealt.drill.solution.outcomes.iter().zip(evs) {
            match option.grade {
                Grade::Best => self.of_keys.push((best - ev) / pot),
                Grade::Mistake => self.of_mistakes.push((best - ev) / pot),
                Grade::Acceptable => {}
            }
        }
        Ok(())
    }

    fn keys_held(&self) -> f32 {
        share(&self.of_keys, |loss| loss <= Shortfall::MISTAKE)
    }

    fn mistakes_held(&self) -> f32 {
        share(&self.of_mistakes, |loss| loss >= Shortfall::MISTAKE)
    }

    fn passes(&self) -> bool {
        self.keys_held() >= KEYS_TO_HOLD && self.mistakes_held() >= MISTAKES_TO_HOLD
    }

    fn row(&self, name: &str) -> String {
        format!(
            "| {name} | {} | {:.1}% | {:.2}% | {} | {:.1}% |",
            self.of_keys.len(),
            100.0 * self.keys_held(),
            100.0 * self.of_keys.iter().copied().fold(0.0, f32::max),
            self.of_mistakes.len(),
            100.0 * self.mistakes_held()
        )
    }
}

/// A topic's drills, at difficulties that go round.
fn drills(topic: TrainingTopic, plan: &Plan) -> Result<Vec<DealtHand>> {
    let source = crate::any_hand_drills(topic);
    let mut drills = Vec::new();
    for situation in 0..plan.situations {
        for drill in 0..plan.drills_of_each {
            let seed = FIRST_SEED + situation * SEED_STEP + drill % SEEDS_PER_SITUATION;
            let difficulty = DifficultyLevel::ALL[(situation + drill) as usize % DifficultyLevel::ALL.len()];
            drills.push(source.search(difficulty, seed, None)?);
        }
    }
    Ok(drills)
}

fn measure(mut drills: Vec<DealtHand>, target: f32) -> Result<Losses> {
    let mut losses = Losses::default();
    while let Some(first) = drills.first() {
        let game = first.source.as_ref().context("the drill is not solved")?.game.clone();
        let solution = solve(&game, &SolveOptions::default().target(target))?;
        for drill in drills.extract_if(.., |drill| drill.source.as_ref().is_some_and(|it| it.game == game)) {
            losses.add(&drill, &solution)?;
        }
    }
    Ok(losses)
}

pub(super) fn run(topics: impl Iterator<Item = TrainingTopic>) -> Result<()> {
    println!(
        "| Topic | Drills | Answer within 1% | Worst answer | Mistakes | Lose 1% or more |\n|---|--:|--:|--:|--:|--:|"
    );
    let mut all = Losses::default();
    for topic in topics.filter(|&topic| topic != TrainingTopic::PotOddsAndEquity) {
        let plan = plan(topic.street());
        let losses = measure(drills(topic, &plan)?, plan.target)?;
        println!("{}", losses.row(&topic.to_string()));
        all.of_keys.extend(losses.of_keys);
        all.of_mistakes.extend(losses.of_mistakes);
    }
    println!("{}", all.row("All"));
    ensure!(all.passes(), "the audit is below its target: 97% of keys, and 95% of mistakes");
    Ok(())
}

#[test]
fn shifted_grades_fail_the_audit() {
    let plan = Plan { situations: 1, ..plan(Street::River) };
    let mut drills = drills(TrainingTopic::RiverValueBet, &plan).unwrap();
    assert!(measure(drills.clone(), plan.target).unwrap().passes());
    drills.iter_mut().for_each(|it| it.drill.solution.outcomes.rotate_left(1));
    assert!(!measure(drills, plan.target).unwrap().passes());
}
