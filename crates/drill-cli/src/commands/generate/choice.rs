//! Which drills `drill gen` deals.

use std::str::FromStr;

use anyhow::{Result, ensure};
use drill_core::{UnknownName, same_name};
use drill_gen::{Dealing, DifficultyLevel, Drill, Error, Request, Street, Ticket, TrainingTopic};

use crate::seeds::SeedArgs;

/// Drills without repeats are held in memory.
const MOST_WITHOUT_REPEATS: u64 = 10_000;

#[derive(Clone, Copy)]
enum OneOrAll<T> {
    One(T),
    All,
}

impl<T: FromStr<Err = UnknownName>> FromStr for OneOrAll<T> {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if same_name(text, "all") {
            return Ok(Self::All);
        }
        text.parse().map(Self::One).map_err(|error| format!("{error}, all"))
    }
}

impl<T: Copy> OneOrAll<T> {
    fn one(&self) -> Option<T> {
        if let Self::One(one) = *self { Some(one) } else { None }
    }
}

#[derive(clap::Args)]
pub(super) struct ChoiceArgs {
    /// Topics by name, number (T10) or prefix (RV), such as RV,squeeze-play, which share --count evenly; or
    /// `all` for --count of each topic [default: the seed picks any]
    #[arg(long, short, alias = "topics", value_name = "TOPICS", value_delimiter = ',')]
    topic: Vec<OneOrAll<TrainingTopic>>,
    /// Keep to the topics of preflop, flop, turn or river
    #[arg(long, short)]
    street: Option<Street>,
    /// beginner, intermediate, advanced, or `all` for each in turn
    #[arg(long, short, default_value = "beginner")]
    difficulty: OneOrAll<DifficultyLevel>,
    #[command(flatten)]
    seeds: SeedArgs,
    /// Deal only this branch key of the topic; `drill topics` lists them
    #[arg(long, short, value_name = "KEY", requires = "topic")]
    branch: Option<String>,
    /// sound deals fit the topic's rule; any-hand deals any hand and computes the answer; raw is the first
    /// shuffle, whose labels need not fit its cards
    #[arg(long, default_value_t)]
    dealing: Dealing,
    /// Skip seeds so that no question repeats and the topics come evenly; worksheet, csv, anki and a list of
    /// topics always do
    #[arg(long)]
    no_repeats: bool,
    /// Deal again the drill whose answer gave this ticket; may be repeated
    #[arg(long, conflicts_with_all = ["topic", "street", "difficulty", "seed", "count", "branch", "dealing", "no_repeats"])]
    ticket: Vec<Ticket>,
}

pub(super) struct Drills {
    pub(super) total: u64,
    pub(super) dealt: Box<dyn Iterator<Item = Result<Drill, Error>>>,
}

impl ChoiceArgs {
    /// One request, or with `all` one for each topic.
    fn requests_by_topic(&self) -> Result<Vec<Request>> {
        let mut request = Request::new().dealing(self.dealing);
        if let Some(street) = self.street {
            request = request.street(street);
        }
        let of_the_street = request.candidates()?;
        let named: Vec<_> = self.topic.iter().filter_map(OneOrAll::one).collect();
        for topic in &named {
            ensure!(
                of_the_street.contains(topic),
                "{} is a {} topic; for this --street choose from: {}",
                topic.feature(),
                topic.street(),
                of_the_street.iter().map(|topic| topic.feature()).collect::<Vec<_>>().join(", ")
            );
        }
        if let Some(key) = &self.branch {
            let is_one_topic = matches!(self.topic[..], [OneOrAll::One(_)]);
            ensure!(is_one_topic, "--branch needs one --topic, since topics share key names");
            request = request.branch(key);
        }
        Ok(if self.topic.is_empty() {
            vec![request]
        } else if named.len() == self.topic.len() {
            vec![request.topics(named)]
        } else {
            of_the_street.into_iter().map(|topic| request.clone().topic(topic)).collect()
        })
    }

    /// What each seed deals, in order. The difficulties at which a branch is never dealt are skipped.
    fn requests(&self) -> Result<Vec<Request>> {
        let difficulties = self.difficulty.one().map_or(DifficultyLevel::ALL.to_vec(), |level| vec![level]);
        let mut requests = Vec::new();
        let mut refusal = None;
        for request in self.requests_by_topic()? {
            for &difficulty in &difficulties {
                let request = request.clone().difficulty(difficulty).seed(0);
                match self.branch.as_ref().and_then(|_| request.deal().err()) {
                    Some(error) => refusal = Some(error),
                    None => requests.push(request),
                }
            }
        }
        match refusal {
            Some(error) if requests.is_empty() => Err(error.into()),
            _ => Ok(requests),
        }
    }

    pub(super) fn deal(self, must_not_repeat: bool) -> Result<Drills> {
        if !self.ticket.is_empty() {
            let drills = self.ticket.iter().map(Ticket::deal).collect::<Result<Vec<_>, _>>()?;
            return Ok(Drills { total: drills.len() as u64, dealt: Box::new(drills.into_iter().map(Ok)) });
        }
        let requests = self.requests()?;
        let count = self.seeds.count;
        let total = count.saturating_mul(requests.len() as u64);
        if !(self.no_repeats || must_not_repeat || self.topic.len() > 1) {
            let of_a_seed = move |seed| requests.clone().into_iter().map(move |it| it.seed(seed).deal());
            return Ok(Drills { total, dealt: Box::new(self.seeds.seeds()?.flat_map(of_a_seed)) });
        }
        ensure!(
            total <= MOST_WITHOUT_REPEATS,
            "that is {total} drills, and at most {MOST_WITHOUT_REPEATS} are dealt without repeats"
        );
        let first_seed = *self.seeds.seeds()?.start();
        let batch = |request: Request| Ok(request.seed(first_seed).batch(count as usize)?.into_iter());
        let mut batches = requests.into_iter().map(batch).collect::<Result<Vec<_>>>()?;
        let in_turn = (0..batches.len()).cycle().map_while(move |turn| batches[turn].next());
        Ok(Drills { total, dealt: Box::new(in_turn.map(Ok)) })
    }
}
