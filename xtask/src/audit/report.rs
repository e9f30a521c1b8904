//! The audit's table, and its targets.

use std::collections::BTreeMap;

use drill_core::Cards;
use drill_eval::Shortfall;
use drill_gen::{Grade, Made, TrainingTopic};
use drill_topics::audit::Finding;
use strum::VariantArray;

use super::referee::Ruling;

/// In pots, the most that a keyed answer may lose.
const TOLERANCE: f32 = 0.02;
/// In percent of deals: how often the keyed answers must hold in all, and each key or finding alone.
const OVERALL_TARGET: f32 = 95.0;
const KEY_TARGET: f32 = 85.0;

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

fn is_a_mistake(loss: f32) -> bool {
    Shortfall::losing(loss).grade() == Grade::Mistake
}

impl Ruling {
    fn loss(&self) -> f32 {
        self.losses[self.keyed].unwrap_or(f32::INFINITY)
    }

    /// Whether each option graded a mistake really is one.
    fn mistakes(&self) -> impl Iterator<Item = bool> {
        let graded = self.drill.solution.outcomes.iter().zip(&self.losses);
        graded
            .filter(|(option, _)| option.grade == Grade::Mistake)
            .filter_map(|(_, loss)| loss.map(is_a_mistake))
    }

    fn has_a_pair(&self) -> bool {
        self.drill.solution.evidence.as_ref().is_some_and(|evidence| evidence.made > Some(Made::HighCard))
    }

    fn deal(&self) -> String {
        let table = &self.drill.question.table;
        format!("{:#} on {:#}", Cards(&table.hand), Cards(&table.board))
    }
}

fn within<'a>(rulings: impl Iterator<Item = &'a Ruling>) -> f32 {
    share(rulings.map(|ruling| ruling.loss() <= TOLERANCE))
}

impl KeyReport {
    /// For each finding that an option states, in percent of the deals that state it, how often it holds.
    fn findings(&self) -> BTreeMap<(usize, Finding), f32> {
        let mut outcomes: BTreeMap<_, Vec<bool>> = BTreeMap::new();
        for ruling in &self.rulings {
            for (option, finding) in ruling.findings.iter().enumerate() {
                let Some(finding) = *finding else { continue };
                outcomes
                    .entry((option, finding))
                    .or_default()
                    .push(ruling.standings[option].bear_out(finding));
            }
        }
        outcomes.into_iter().map(|(stated, outcomes)| (stated, share(outcomes.into_iter()))).collect()
    }

    fn weakest_finding(&self) -> Option<f32> {
        self.findings().into_values().min_by(f32::total_cmp)
    }

    fn row(&self) -> String {
        let name = format!("| {} `{}`", self.topic, self.key);
        let rulings = &self.rulings;
        let Some(worst) = rulings.iter().max_by(|one, other| one.loss().total_cmp(&other.loss())) else {
            return format!("{name} | 0 | | | | | | no flop in the library |");
        };
        let mean = 100.0 * rulings.iter().map(Ruling::loss).sum::<f32>() / rulings.len() as f32;
        let mistakes =
            Some(rulings.iter().flat_map(Ruling::mistakes).collect::<Vec<_>>()).filter(|all| !all.is_empty());
        let mistakes = mistakes.map_or("–".to_owned(), |all| format!("{:.0}%", share(all.into_iter())));
        let deal = if worst.loss() > 0.0 { worst.deal() } else { "–".to_owned() };
        let finding = self.weakest_finding().map_or("–".to_owned(), |held| format!("{held:.0}%"));
        format!(
            "{name} | {} | {:.0}% | {mean:.2}% | {:.1}% | {mistakes} | {finding} | {deal} |",
            rulings.len(),
            within(rulings.iter()),
            100.0 * worst.loss()
        )
    }

    /// What a maintainer needs in order to tighten or widen a condition, and to grade the other options.
    pub(super) fn survey(&self) -> String {
        let mut text = format!("{} {}\n  loses 1% or more:", self.topic, self.key);
        for (index, answer) in
            self.rulings.iter().take(1).flat_map(|ruling| ruling.drill.question.choices.iter().enumerate())
        {
            let losses = self.rulings.iter().filter_map(|ruling| ruling.losses[index]);
            text += &format!(" {} {:.0}%", answer.id, share(losses.map(is_a_mistake)));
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
        text += &self.survey_of_findings();
        text += "\n  fails:";
        for ruling in self.rulings.iter().filter(|ruling| ruling.loss() > TOLERANCE) {
            text += &format!(" {} ({:.0}%);", ruling.deal(), 100.0 * ruling.loss());
        }
        text
    }

    /// The findings that each option could carry, for hands with and without a pair.
    fn survey_of_findings(&self) -> String {
        let mut text = String::new();
        for (kind, is_paired) in [("a pair", true), ("no pair", false)] {
            let rulings: Vec<_> = self.rulings.iter().filter(|it| it.has_a_pair() == is_paired).collect();
            let Some(first) = rulings.first() else { continue };
            for (option, answer) in first.drill.question.choices.iter().enumerate() {
                text += &format!("\n  {} with {kind} ({} deals):", answer.id, rulings.len());
                for &finding in Finding::VARIANTS {
                    let held = share(rulings.iter().map(|it| it.standings[option].bear_out(finding)));
                    if held >= KEY_TARGET {
                        text += &format!(" {finding:?} {held:.0}%");
                    }
                }
            }
        }
        text
    }
}

pub(super) fn passes(reports: &[KeyReport]) -> bool {
    let all = || reports.iter().flat_map(|report| &report.rulings);
    all().next().is_some()
        && within(all()) >= OVERALL_TARGET
        && reports.iter().all(|report| within(report.rulings.iter()) >= KEY_TARGET)
        && reports.iter().filter_map(KeyReport::weakest_finding).all(|held| held >= KEY_TARGET)
}

pub(super) fn table(reports: &[KeyReport]) -> String {
    let all = || reports.iter().flat_map(|report| &report.rulings);
    let rows: String = reports.iter().map(|report| report.row() + "\n").collect();
    format!(
        "| Key | Deals | Within 2% | Mean loss | Worst loss | Real mistakes | Weakest finding | Worst deal |\n|---|--:|--:|--:|--:|--:|--:|---|\n{rows}\n\
         Options graded a mistake that lose 1% of the pot or more: {:.1}%.\n\
         Answers within 2% of the pot, over {} deals: {:.1}%.",
        share(all().flat_map(Ruling::mistakes)),
        all().count(),
        within(all()),
    )
}
