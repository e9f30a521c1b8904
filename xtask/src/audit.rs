//! Has the solver referee the heads-up postflop topics.

mod any_hand;
mod findings;
mod games;
mod referee;
mod report;

use anyhow::{Result, ensure};
use drill_core::PotType;
use drill_gen::{Street, TrainingTopic, enabled_topics};
use drill_spots::Library;
use rayon::prelude::*;
use referee::{Referee, Ruling};
use report::KeyReport;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Solve any-hand drills again, more tightly, in place of refereeing the sound ones
    #[arg(long, conflicts_with_all = ["deals", "tuning", "survey"])]
    any_hand: bool,
    /// Deals for each key
    #[arg(long, default_value_t = 100)]
    deals: usize,
    /// Use the flops that conditions are tuned on, in place of those that are reported on
    #[arg(long)]
    tuning: bool,
    /// Keep to one street's topics
    #[arg(long)]
    street: Option<Street>,
    /// Keep to these topics
    #[arg(long, value_delimiter = ',')]
    topic: Vec<TrainingTopic>,
    /// Also list each deal that fails, and how the keyed answer does with every kind of hand in range
    #[arg(long)]
    survey: bool,
}

/// How many of the single-raised flops, from the first, the conditions are tuned on.
const TUNED_SINGLE_RAISED: usize = 50;

/// Conditions are not tuned on these flops. `docs/audit.md` names any key whose condition was.
fn is_held_out(pot_type: PotType, place: usize) -> bool {
    if pot_type == PotType::SingleRaised { place >= TUNED_SINGLE_RAISED } else { place % 2 == 1 }
}

/// The flop library's flops, solved with the built-in charts' ranges.
fn library() -> Result<Library> {
    Ok(Library::from_bytes(&std::fs::read(crate::in_workspace(crate::library::AUDIT_FILE))?)?)
}

impl Args {
    fn topics(&self) -> impl Iterator<Item = TrainingTopic> {
        enabled_topics().into_iter().filter(|topic| {
            topic.street() != Street::Preflop
                && *topic != TrainingTopic::MultiwayPot
                && self.street.is_none_or(|street| street == topic.street())
                && (self.topic.is_empty() || self.topic.contains(topic))
        })
    }

    /// Deals go round the flops that the key can be dealt on, and round its difficulties.
    fn reports(&self) -> Result<Vec<KeyReport>> {
        let library = library()?;
        let referees = |pot_type| -> Result<Vec<Referee>> {
            let flops = library.flops(pot_type).enumerate();
            Ok(flops
                .filter(|&(place, _)| is_held_out(pot_type, place) != self.tuning)
                .map(|(_, flop)| Referee::new(flop))
                .collect())
        };
        let single_raised = referees(PotType::SingleRaised)?;
        let three_bet = referees(PotType::ThreeBet)?;
        let mut reports = Vec::new();
        for topic in self.topics() {
            let referees = if topic == TrainingTopic::ThreeBetPotCbet { &three_bet } else { &single_raised };
            let drills = drill_gen::rule_drills(topic)?;
            for branch in drills.catalogue().iter().filter(|branch| !branch.difficulties.is_empty()) {
                let deal = |seed: usize, referee: &Referee| {
                    let difficulty = branch.difficulties[seed % branch.difficulties.len()];
                    drills.story_on(difficulty, seed as u64, branch.key, referee.flop())
                };
                let fitting: Vec<_> = referees
                    .iter()
                    .filter(|referee| (0..3).any(|seed| deal(seed, referee).is_some()))
                    .collect();
                let rounds = (0..4 * self.deals)
                    .flat_map(|seed| fitting.iter().zip(0..).map(move |(&it, place)| (it, seed * 7 + place)));
                let dealt = rounds.filter_map(|(referee, seed)| {
                    Some((referee, deal(seed, referee).filter(|story| referee.covers(story))?))
                });
                let dealt: Vec<_> = dealt.take(self.deals).collect();
                let rulings: Vec<Ruling> = dealt
                    .into_par_iter()
                    .map(|(referee, story)| referee.rule(story))
                    .collect::<Result<_>>()?;
                reports.push(KeyReport { topic, key: branch.key, rulings });
            }
        }
        Ok(reports)
    }

    pub(crate) fn run(self) -> Result<()> {
        if self.any_hand {
            return any_hand::run(self.topics());
        }
        let reports = self.reports()?;
        if self.survey {
            reports.iter().for_each(|report| println!("{}", report.survey()));
        }
        println!("{}", report::table(&reports));
        ensure!(
            report::passes(&reports),
            "the audit is below its target: 95% of keyed answers overall, and 85% for each key and each finding"
        );
        Ok(())
    }
}

#[test]
fn a_swapped_answer_fails_the_audit() {
    let topic = vec![TrainingTopic::RiverCallOrFold];
    let mut reports = Args { any_hand: false, deals: 20, tuning: false, street: None, topic, survey: false }
        .reports()
        .unwrap();
    assert!(report::passes(&reports));
    for key in 0..reports.len() {
        let shift = |reports: &mut [KeyReport], by| {
            reports[key].rulings.iter_mut().for_each(|it| it.keyed = (it.keyed + by) % 3)
        };
        shift(&mut reports, 1);
        assert!(!report::passes(&reports), "{}", reports[key].key);
        shift(&mut reports, 2);
    }
}

#[test]
fn a_false_finding_fails_the_audit() {
    let topic = vec![TrainingTopic::BluffSpot];
    let mut reports = Args { any_hand: false, deals: 10, tuning: false, street: None, topic, survey: false }
        .reports()
        .unwrap();
    reports.retain(|report| report.key == "MissedFlushDraw:LowSPR");
    assert!(report::passes(&reports));
    // "A small bet folds out only the hands that you already beat."
    let finding = Some(drill_topics::audit::Finding::WorseHandsFold);
    reports[0].rulings.iter_mut().for_each(|ruling| ruling.findings[1] = finding);
    assert!(!report::passes(&reports));
}
