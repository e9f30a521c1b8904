//! Solves the flop libraries, one flop at a time.

use std::fs;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use drill_analysis::Analysis;
use drill_core::{PotType, Street};
use drill_eval::Charts;
use drill_preflop::{RangeSource, SolvedRanges};
use drill_solver::{Game, SolveOptions, solve};
use drill_spots::{Library, SolvedFlop, TopicPot, library_game};

use crate::in_workspace;

pub(crate) const AUDIT_FILE: &str = "xtask/data/audit-flops.bin";
const SPOT_FILE: &str = "crates/drill-spots/data/flops.bin";
const TOPIC_FILE: &str = "crates/drill-spots/data/topic-flops.bin";

/// The order matters to the audit: see `is_held_out`.
const SINGLE_RAISED: &str = "Ks7d2c Qh9c4d  Td9d6h Jh9h5c  KcKd9h QhQs9d  9c5d2h 8s5h2d  7s5s3d 8h6h4c \
                             AsQs7d KhJh4c  Ah8h3c Kd9d4s  KcTd8h Qd8s7c  Ad7c4h AsJd6c  Jh8h3h 6d6c2d \
                             8d7d2c Ks9s7d Kh8c3d AcAh9d 9d6c2h Qc7c2h Jd9c4h Ah9c5d Ts8s7d Tc6d3h \
    9s7s2d 7c6c2h 8h7h3s Td5c2h 9h6s3c 8d4c2s 9c8d3h Qs9s7h Kc8c6d QdTd4s \
    Ah7h5c JcTc5d Kd8c7h Qs6d3c Kh9d5s AdTc6h Ac8d4s KsKhTd Js7s3d JdTs8s \
    9h8h3c 7d5d2s 8c6c3d 9d4h2c Tc7d2h Ts6h2c Kh9h8c Qc8c6s AdJd5h KsQs6d \
    Jd9d3s Ks9d8h Qd7c6h AhTd9c Kc7h4d Qs8d3h Ad9s4c AsAdTh Kd7d3c Qh8h2s";
const THREE_BET: &str = "Ks7d2c Qh9c4d  Ad7c4h AsJd6c  Jc8d3h Th6c2d  9c5d2h KdTs5h  Td9d6h 9h8h5c  7s5s3d 8h6h4c \
                         AsQs7d KhJh4c  Ah8h3c Kd9d4s  KcTd8h Qd8s7c  QcJc9d JsTs7h  AhKd5c AcKcJd  Qs6s2h Jd5d2c \
                         6c5d4h Th8c7d  KcKd9h AhAs6d  8d8c3d 5h5sQc  TsTh7s 4c4d2h  Jh8h3h AdTd5d  KsQdTh As5s3h";

/// The spots take this many flops from the start of each list.
const MOST_OF_A_POT: usize = 40;

const TOPIC_FLOPS: [(TopicPot, &str); 4] = [
    (
        TopicPot::ButtonOpens,
        "Ks7d2c Td9d6h Qh9c4d 8h6h4c AsJd6c Jh8h3h KcKd9h 9c5d2h Ah8h3c KhJh4c Qd8s7c 7s5s3d \
         JdTs8s Ad7c4h Qc7c2h Tc6d3h",
    ),
    (
        TopicPot::CutoffOpens,
        "Jh9h5c Ah9c5d 8d7d2c KcTd8h Qs6d3c 9s7s2d AsQs7d 6d6c2d Kd9d4s Ts8s7d QdTd4s Jd7c3h \
         Ac5d4s 9h8c3d KsQs6d JcTc5d",
    ),
    (TopicPot::ButtonCalls, "Qs9s7h Kh8h5c JdTc4d 9d6d5h AhJh7c Tc8c3d"),
    (
        TopicPot::ButtonThreeBets,
        "8h6h4c Ad7c4h Qd8s7c Qh9c4d Ah8h3c JsTs7h QcJc9d KcTd8h 7s5s3d As9d5c Ks7d2c Td9d6h \
         Jc8d3h QdTc5s KhJh4c 7d6d3c 9c5d2h AsQs7d TsTh7s KsQs9d KcJc9h AhJd8h AsTs6d Ad8d6c \
         QhTh8c Jd9d8c Tc9c7h",
    ),
];
const THREE_WAY_FLOPS: &str = "Ks7d2c Td9d6h Qh9c4d 8h6h4c AsJd6c Jh8h3h KcKd9h 9c5d2h Ah8h3c KhJh4c Qd8s7c JdTs8s \
                               Ad7c4h Qc7c2h Tc6d3h 7s7d3s";
/// In percent of the pot. A topic's lesson can turn on a smaller loss than a spot's.
const TOPIC_TARGET: f32 = 0.3;
/// The same for three players, whose flops are quick ones.
const THREE_WAY_TARGET: f32 = 0.5;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Solve nothing, and fail if a flop is missing or was solved with other ranges or sizes
    #[arg(long)]
    check: bool,
}

impl Args {
    pub(crate) fn run(self) -> Result<()> {
        let solved = SolvedRanges::default();
        // The audit is of sound drills, which rest on the built-in charts.
        let libraries = [
            (AUDIT_FILE, Charts::builtin() as &dyn RangeSource, usize::MAX),
            (SPOT_FILE, &solved, MOST_OF_A_POT),
        ];
        for (file, ranges, most) in libraries {
            let mut games = Vec::new();
            for (pot_type, flops) in [(PotType::SingleRaised, SINGLE_RAISED), (PotType::ThreeBet, THREE_BET)]
            {
                for flop in flops.split_whitespace().take(most) {
                    games.push((pot_type, library_game(pot_type, flop.parse()?, ranges)?));
                }
            }
            self.fill(file, &games, &SolveOptions::default().target(Analysis::target(Street::Flop)))?;
        }

        let mut for_topics = Vec::new();
        // Stored tickets deal from the flops that have the charts' ranges.
        for ranges in [Charts::builtin() as &dyn RangeSource, &solved] {
            for (pot, flops) in TOPIC_FLOPS {
                for (turn, flop) in flops.split_whitespace().enumerate() {
                    for_topics.push((turn, (pot.pot_type(), pot.flop_game(flop.parse()?, ranges)?)));
                }
            }
        }
        // The pots take turns, so that a partial library has each of them.
        for_topics.sort_by_key(|&(turn, _)| turn);
        let mut for_topics: Vec<_> = for_topics.into_iter().map(|(_, wanted)| wanted).collect();
        for flop in THREE_WAY_FLOPS.split_whitespace() {
            for_topics.push((PotType::SingleRaised, TopicPot::BothCall.flop_game(flop.parse()?, &solved)?));
        }
        self.fill(TOPIC_FILE, &for_topics, &SolveOptions::default().target(TOPIC_TARGET))
    }

    /// The file is replaced after each flop, so a run that is stopped loses only the flop in hand.
    fn fill(&self, file: &str, wanted: &[(PotType, Game)], options: &SolveOptions) -> Result<()> {
        let path = in_workspace(file);
        let earlier =
            fs::read(&path).ok().and_then(|bytes| Library::from_bytes(&bytes).ok()).unwrap_or_default();
        let kept = |(pot_type, game): &(PotType, Game)| {
            earlier.flops(*pot_type).find(|solved| solved.game() == game).cloned()
        };
        let mut solved: Vec<_> = wanted.iter().map(kept).collect();
        for (place, (pot_type, game)) in wanted.iter().enumerate() {
            if solved[place].is_some() {
                continue;
            }
            ensure!(
                !self.check,
                "{file}: {pot_type} {} is missing or out of date; run `cargo xtask library`",
                game.board
            );
            let start = Instant::now();
            let quick = SolveOptions::default().quick(true).target(THREE_WAY_TARGET);
            let solution = solve(game, if game.middle.is_some() { &quick } else { options })?;
            let percent = 100.0 * solution.exploitability() / game.pot as f32;
            println!(
                "{pot_type} {}: {percent:.2}% after {} iterations, {:.0?}",
                game.board,
                solution.iterations(),
                start.elapsed()
            );
            solved[place] = Some(SolvedFlop::new(*pot_type, game, &solution)?);
            let library: Library = solved.iter().flatten().cloned().collect();
            let partial = path.with_extension("tmp");
            fs::write(&partial, library.to_bytes())
                .and_then(|()| fs::rename(&partial, &path))
                .with_context(|| format!("cannot write {}", path.display()))?;
        }
        println!("{file}: {} flops up to date", wanted.len());
        Ok(())
    }
}
