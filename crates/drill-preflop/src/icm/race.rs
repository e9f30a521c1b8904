//! Malmuth-Harville for a large field, by numerical integration.
//!
//! The model is a race. Each player finishes at a random time, exponential with their stack as its rate, and the
//! prizes go in the order of finishing. So an equity is an integral over the player's own time of the prize expected
//! then, which the trapezium rule takes in the logarithm of time.

/// In the logarithm of time. With 1,000 players, the prize falls away at the bubble over about this much.
const STEP: f64 = 0.04;
/// The first time, as the chance that anybody has finished by it. Whoever finishes earlier is taken to be first.
const START: f64 = 1e-4;
/// The last time, in mean times of the shortest stack.
const END: f64 = 30.0;
/// Smaller numbers count as zero, since subnormal ones are slow.
const NEGLIGIBLE: f64 = 1e-30;

fn flushed(number: f64) -> f64 {
    if number < NEGLIGIBLE { 0.0 } else { number }
}

pub(super) fn equities(stacks: &[f64], prizes: &[f64]) -> Vec<f64> {
    let shortest = stacks.iter().copied().fold(f64::INFINITY, f64::min);
    let mut time = START / stacks.iter().sum::<f64>();
    let earlier_steps = time * STEP / STEP.exp_m1();
    let mut equities: Vec<_> = stacks.iter().map(|stack| stack * earlier_steps * prizes[0]).collect();

    // For each player, the prize expected where this many of those listed before have finished. The last is 0.
    let mut expected = vec![[prizes, &[0.0]].concat(); stacks.len()];
    while time * shortest < END {
        let running: Vec<_> = stacks.iter().map(|stack| flushed((-stack * time).exp())).collect();
        for next in (1..stacks.len()).rev() {
            let [own, later] = expected.get_disjoint_mut([next - 1, next]).expect("two players");
            for (prize, pair) in own.iter_mut().zip(later.windows(2)) {
                *prize = flushed(running[next] * pair[0] + (1.0 - running[next]) * pair[1]);
            }
        }
        // The chance that this many of the players so far have finished.
        let mut finished = vec![0.0; prizes.len()];
        finished[0] = 1.0;
        for (player, &running) in running.iter().enumerate() {
            let prize: f64 =
                finished.iter().zip(&expected[player]).map(|(chance, prize)| chance * prize).sum();
            equities[player] += STEP * stacks[player] * time * running * prize;
            let mut one_fewer = 0.0;
            for chance in &mut finished {
                let before = *chance;
                *chance = flushed(running * before + (1.0 - running) * one_fewer);
                one_fewer = before;
            }
        }
        let is_every_prize_taken = finished.iter().all(|&chance| chance == 0.0);
        if is_every_prize_taken {
            break;
        }
        time *= STEP.exp();
    }
    equities
}
