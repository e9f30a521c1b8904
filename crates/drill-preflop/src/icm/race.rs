//! Malmuth-Harville for a large field, by numerical integration.
//!
//! The model is a race. Each player finishes at a random time, exponential with their stack as its rate, and the
//! prizes go in the order of finishing. So an equity is an integral over the player's own time of the prize expected
//! then, which the trapezium rule takes in the logarithm of time.

use drill_table::Field;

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
    integral(stacks, START / stacks.iter().sum::<f64>(), STEP, std::iter::repeat(prizes))
}

/// A table's race beside a field of equal stacks. The field's part is the same however a hand ends, so it is done once.
#[derive(Clone, Debug)]
pub(crate) struct FieldRace {
    pub(super) players: usize,
    first_time: f64,
    step: f64,
    /// For each time, the prize that is expected once so many of the table have finished.
    prizes: Vec<Vec<f64>>,
}

impl FieldRace {
    pub(crate) fn new(table: &[f64], field: Field, prizes: &[f64]) -> Self {
        /// With few prizes the integral is smooth enough for this.
        const WIDEST_STEP: f64 = 0.25;
        let Field { players, average_stack } = field;
        let first_time = START / (table.iter().sum::<f64>() + players as f64 * average_stack);
        let step = (prizes.len() as f64).sqrt().recip().min(WIDEST_STEP);
        let at = |time: f64| {
            // In logarithms, the chance that this many of the field have finished.
            let odds = (average_stack * time).exp_m1().min(NEGLIGIBLE.recip()).ln();
            let mut chance = -(players as f64) * odds.exp().ln_1p();
            let mut expected = vec![0.0; table.len()];
            for finished in 0..prizes.len().min(players + 1) {
                let likelihood = flushed(chance.exp());
                expected
                    .iter_mut()
                    .zip(&prizes[finished..])
                    .for_each(|(sum, prize)| *sum += likelihood * prize);
                chance += odds + ((players - finished) as f64 / (finished + 1) as f64).ln();
            }
            expected
        };
        // The shortest stack that a hand can leave is about one chip.
        let times = std::iter::successors(Some(first_time), |time| Some(time * step.exp()))
            .take_while(|&time| time < END);
        Self {
            players,
            first_time,
            step,
            prizes: times.map(at).take_while(|prizes| prizes[0] > 0.0).collect(),
        }
    }

    pub(super) fn equities(&self, stacks: &[f64]) -> Vec<f64> {
        integral(stacks, self.first_time, self.step, self.prizes.iter().map(Vec::as_slice))
    }
}

/// `prizes` has those of each time, by how many of these stacks have finished by then.
fn integral<'a>(
    stacks: &[f64],
    mut time: f64,
    step: f64,
    prizes: impl Iterator<Item = &'a [f64]>,
) -> Vec<f64> {
    let mut by_time = prizes.peekable();
    let prizes = *by_time.peek().expect("the first time has a prize");
    let shortest = stacks.iter().copied().fold(f64::INFINITY, f64::min);
    let earlier_steps = time * step / step.exp_m1();
    let mut equities: Vec<_> = stacks.iter().map(|stack| stack * earlier_steps * prizes[0]).collect();

    // For each player, the prize expected where this many of those listed before have finished. The last is 0.
    let mut expected = vec![[prizes, &[0.0]].concat(); stacks.len()];
    for prizes in by_time {
        expected[stacks.len() - 1][..prizes.len()].copy_from_slice(prizes);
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
            equities[player] += step * stacks[player] * time * running * prize;
            let mut one_fewer = 0.0;
            for chance in &mut finished {
                let before = *chance;
                *chance = flushed(running * before + (1.0 - running) * one_fewer);
                one_fewer = before;
            }
        }
        let is_every_prize_taken = finished.iter().all(|&chance| chance == 0.0);
        time *= step.exp();
        if is_every_prize_taken || time * shortest >= END {
            break;
        }
    }
    equities
}
