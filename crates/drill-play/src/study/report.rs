//! One decision over many boards, solved a few boards at a time, and the rules that can be drawn from it.

mod boards;
mod drill;
mod plan;
mod rules;
mod sheet;
mod view;

use std::collections::HashMap;
use std::sync::{Arc, Mutex, OnceLock};

pub use drill::RuleDrill;
use drill_preflop::RangeSource;
use drill_solver::{Action, Game};
pub use plan::{ReportRequest, ReportScope};
use rayon::prelude::*;
pub use rules::ReportRule;
use uluru::LRUCache;
pub use view::{ReportAction, ReportRow, ReportView};

use self::plan::Plan;
use self::rules::Trial;
use super::solves::Solved;
use crate::{Error, StudySolver, lock};

/// Each takes about a megabyte a board.
const REPORTS_KEPT: usize = 2;
/// Each solve under way takes up to a few hundred megabytes.
const MOST_AT_ONCE: usize = 4;

/// The solves of one set of games, which all decisions of their street share.
struct Progress {
    games: Vec<Game>,
    solves: Vec<OnceLock<Solved>>,
    /// The trials of rules, by the line to their decision.
    trials: Mutex<HashMap<Vec<Action>, Arc<[Trial]>>>,
}

/// The latest reports, whole or in part.
#[derive(Default)]
pub(super) struct Reports(Mutex<LRUCache<Arc<Progress>, REPORTS_KEPT>>);

impl Reports {
    fn of(&self, games: &[Game]) -> Arc<Progress> {
        let mut kept = lock(&self.0);
        if let Some(progress) = kept.find(|progress| progress.games == games) {
            return Arc::clone(progress);
        }
        let solves = games.iter().map(|_| OnceLock::new()).collect();
        let progress = Arc::new(Progress { games: games.to_vec(), solves, trials: Mutex::default() });
        kept.insert(Arc::clone(&progress));
        progress
    }
}

/// A report, which fills in with each call of [`Report::advance`].
pub struct Report {
    plan: Plan,
    progress: Arc<Progress>,
    wants_rules: bool,
}

/// Does the first few jobs side by side, which keeps the cores busier than one solve does.
fn do_some<Job: Send>(
    solver: &StudySolver,
    jobs: impl Iterator<Item = Job> + Send,
    work: impl Fn(Job) -> Result<(), Error> + Sync + Send,
) -> Result<(), Error> {
    solver.with_a_permit(|| {
        let some: Vec<_> = jobs.take(rayon::current_num_threads().min(MOST_AT_ONCE)).collect();
        some.into_par_iter().try_for_each(work)
    })
}

impl Report {
    /// It goes on from where the same report has come to. Only the streets before the report's own are solved here.
    pub fn new(
        request: &ReportRequest,
        source: &dyn RangeSource,
        solver: &StudySolver,
    ) -> Result<Self, Error> {
        let plan = Plan::new(request, source, solver)?;
        let progress = solver.solves.reports.of(&plan.games);
        Ok(Self { plan, progress, wants_rules: request.rules })
    }

    /// The places of the boards that are solved, with their solves.
    fn solved(&self) -> impl Iterator<Item = (usize, &Solved)> + Clone {
        self.progress.solves.iter().enumerate().filter_map(|(place, solve)| Some((place, solve.get()?)))
    }

    fn has_every_board(&self) -> bool {
        self.solved().count() == self.plan.games.len()
    }

    /// Solves a few more boards, or once all are solved, tries some rules.
    pub fn advance(&self, solver: &StudySolver) -> Result<(), Error> {
        if self.has_every_board() {
            return self.try_some_rules(solver);
        }
        let left =
            self.plan.games.iter().zip(&self.progress.solves).filter(|(_, solve)| solve.get().is_none());
        do_some(solver, left, |(game, solve)| {
            _ = solve.set(solver.solve_for_a_report(game.clone())?);
            Ok(())
        })
    }
}
