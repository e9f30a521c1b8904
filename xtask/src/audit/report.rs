//! The audit's table, and its targets.

use std::collections::BTreeMap;

use drill_core::Cards;
use drill_gen::{Grade, TrainingTopic};

use super::referee::Ruling;

/// In pots: the most that a keyed answer may lose, and the least that a mistake should.
const TOLERANCE: f32 = 0.02;
const MISTAKE: f32 = 0.01;

pub(super) struct KeyReport {
    pub(super) topic: TrainingTopic,
    pub(super) key: &'static str,
    pub(super) rulings: Vec<Ruling>,
}

/// In percent, and 100 of nothing.
fn share(outcomes: impl Iterator<Item = bool>) -> f32 {
    let (held, count) =
        outcomes.fold((0_u32, 0_u32), |(held, count), holds| (held + u32::from(holds), count + 1));
    if count == 0 { 100.0 } else { 100.0 * held as f32 / count as f32 }
}

impl Ruling {
    fn loss(&self) -> f32 {
        self.losses[self.keyed].unwrap_or(f32::INFINITY)
    }

    /// Whether each option graded a mistake really is one.
    fn mistakes(&self) -> impl Iterator<Item = bool> {
        let graded = self.drill.facts.options.iter().zip(&self.losses);
        graded
            .filter(|(option, _)| option.grade == Grade::Mistake)
            .filter_map(|(_, loss)| Some((*loss)? >= MISTAKE))
    }

    fn deal(&self) -> String {
        let table = &self.drill.scenario.table_setup;
        format!("{:#} on {:#}", Cards(&table.hero_hand), Cards(&table.board))
    }
}

fn within<'a>(rulings: impl Iterator<Item = &'a Ruling>) -> f32 {
    share(rulings.map(|ruling| ruling.loss() <= TOLERANCE))
}

impl KeyReport {
    fn row(&self) -> String {
        let (name, rulings) = (format!("| T{} `{}`", self.topic.number(), self.key), &self.rulings);
        let Some(worst) = rulings.iter().max_by(|one, other| one.loss().total_cmp(&other.loss())) else {
            return format!("{name} | 0 | | | | | no flop in the library |");
        };
        let mean = 100.0 * rulings.iter().map(Ruling::loss).sum::<f32>() / rulings.len() as f32;
        let mistakes =
            Some(rulings.iter().flat_map(Ruling::mistakes).collect::<Vec<_>>()).filter(|all| !all.is_empty());
        let mistakes = mistakes.map_or("–".to_owned(), |all| format!("{:.0}%", share(all.into_iter())));
        let deal = if worst.loss() > 0.0 { worst.deal() } else { "–".to_owned() };
        format!(
            "{name} | {} | {:.0}% | {mean:.2}% | {:.1}% | {mistakes} | {deal} |",
            rulings.len(),
            within(rulings.iter()),
            100.0 * worst.loss()
        )
    }

    /// What a maintainer needs in order to tighten or widen a condition, and to grade the other options.
    pub(super) fn survey(&self) -> String {
        let mut text = format!("T{} {}\n  loses 1% or more:", self.topic.number(), self.key);
        for (index, answer) in
            self.rulings.iter().take(1).flat_map(|ruling| ruling.drill.scenario.answers.iter().enumerate())
        {
            let losses = self.rulings.iter().filter_map(|ruling| ruling.losses[index]);
            text += &format!(" {} {:.0}%", answer.id, share(losses.map(|loss| loss >= MISTAKE)));
        }
        let mut kinds: BTreeMap<_, Vec<bool>> = BTreeMap::new();
        for ruling in &self.rulings {
            for (holding, losses) in &ruling.range {
                let kind =
                    (holding.made, holding.draws.kind().map_or(String::new(), |draw| format!("+{draw:?}")));
                kinds.entry(kind).or_default().extend(losses[ruling.keyed].map(|loss| loss <= TOLERANCE));
            }
        }
        text += "\n  keyed answer holds with:";
        for ((made, draw), outcomes) in
            kinds.into_iter().filter(|(_, outcomes)| outcomes.len() >= self.rulings.len())
        {
            text += &format!(" {made:?}{draw} {:.0}%", share(outcomes.into_iter()));
        }
        text += "\n  fails:";
        for ruling in self.rulings.iter().filter(|ruling| ruling.loss() > TOLERANCE) {
            text += &format!(" {} ({:.0}%);", ruling.deal(), 100.0 * ruling.loss());
        }
        text
    }
}

pub(super) fn passes(reports: &[KeyReport]) -> bool {
    let all = || reports.iter().flat_map(|report| &report.rulings);
    all().next().is_some()
        && within(all()) >= 95.0
        && reports.iter().all(|report| within(report.rulings.iter()) >= 85.0)
}

pub(super) fn table(reports: &[KeyReport]) -> String {
    let all = || reports.iter().flat_map(|report| &report.rulings);
    let rows: String = reports.iter().map(|report| report.row() + "\n").collect();
    format!(
        "| Key | Deals | Within 2% | Mean loss | Worst loss | Real mistakes | Worst deal |\n|---|--:|--:|--:|--:|--:|---|\n{rows}\n\
         Options graded a mistake that lose 1% of the pot or more: {:.1}%.\n\
         Keyed answers within 2% of the pot, over {} deals: {:.1}%.",
        share(all().flat_map(Ruling::mistakes)),
        all().count(),
        within(all()),
    )
}
