//! Dealing and grading.

use drill_gen::{
    BranchInfo, Dealing, Drill, Feedback, Question, Request, Solution, Street, Ticket, TrainingTopic,
    catalogue_of, enabled_topics,
};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::{Refusal, message};

/// A topic and its names. A request takes any of them but the title.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct TopicInfo {
    /// As a drill or a question has it.
    topic: TrainingTopic,
    /// Such as `river-value-bet`.
    name: &'static str,
    /// Such as `RV`.
    prefix: &'static str,
    /// Its place among the topics, from 1.
    number: u8,
    /// Such as `River value bet`.
    title: String,
    /// The street of its questions.
    street: Street,
    /// The keys that a request's `branch` can name.
    branches: Vec<BranchInfo>,
}

#[derive(Deserialize)]
pub(crate) struct OfDealing {
    dealing: String,
}

pub(crate) fn topics(OfDealing { dealing }: OfDealing) -> Result<Vec<TopicInfo>, Refusal> {
    let dealing: Dealing = dealing.parse()?;
    let info = |topic: TrainingTopic| {
        Ok(TopicInfo {
            topic,
            name: topic.feature(),
            prefix: topic.prefix(),
            number: topic.number(),
            title: topic.to_string(),
            street: topic.street(),
            branches: catalogue_of(topic, dealing).map_err(refused)?,
        })
    };
    enabled_topics().into_iter().map(info).collect()
}

/// A package's user has no cargo feature to turn on.
fn refused(error: drill_gen::Error) -> Refusal {
    match error {
        drill_gen::Error::AnyHandDisabled => {
            "any-hand dealing needs the solver, which the Python and Rust packages have and this one does not"
                .into()
        }
        other => other.into(),
    }
}

#[derive(Deserialize)]
pub(crate) struct Deal {
    request: Request,
}

pub(crate) fn deal(Deal { request }: Deal) -> Result<Drill, Refusal> {
    request.deal().map_err(refused)
}

#[derive(Deserialize)]
pub(crate) struct Batch {
    request: Request,
    count: u32,
}

pub(crate) fn batch(Batch { request, count }: Batch) -> Result<Vec<Drill>, Refusal> {
    request.batch(count as usize).map_err(refused)
}

#[derive(Deserialize)]
pub(crate) struct Redeal {
    ticket: Ticket,
}

pub(crate) fn redeal(Redeal { ticket }: Redeal) -> Result<Drill, Refusal> {
    ticket.deal().map_err(refused)
}

#[derive(Deserialize)]
pub(crate) struct OfDrill {
    drill: Box<RawValue>,
}

/// A drill is read apart from the other arguments, since tracking the path through it would take much code.
fn read(drill: &RawValue) -> Result<Drill, Refusal> {
    serde_json::from_str(drill.get())
        .map_err(|cause| format!("this is not a drill: {}", message(&cause)).into())
}

pub(crate) fn question(OfDrill { drill }: OfDrill) -> Result<Question, Refusal> {
    Ok(read(&drill)?.question())
}

pub(crate) fn solution(OfDrill { drill }: OfDrill) -> Result<Solution, Refusal> {
    Ok(read(&drill)?.solution())
}

pub(crate) fn ticket(OfDrill { drill }: OfDrill) -> Result<Ticket, Refusal> {
    Ok(read(&drill)?.ticket())
}

#[derive(Deserialize)]
pub(crate) struct Reply {
    drill: Box<RawValue>,
    choice: String,
}

pub(crate) fn grade(Reply { drill, choice }: Reply) -> Result<Feedback, Refusal> {
    Ok(read(&drill)?.grade(&choice)?)
}
