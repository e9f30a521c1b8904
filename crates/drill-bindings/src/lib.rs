//! The calls that the JavaScript and Python packages share, from JSON to JSON. This is not a stable API.

mod drills;
mod equity;
mod icm;
#[cfg(feature = "solver")]
mod review;
#[cfg(feature = "schema")]
pub mod schemas;
#[cfg(feature = "solver")]
mod solve;

use std::fmt::Display;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use serde::Serialize;
use serde::de::DeserializeOwned;

/// Why a call was refused, in words for its caller.
#[derive(Debug, PartialEq, Eq)]
pub struct Refusal(pub String);

impl<Cause: Display> From<Cause> for Refusal {
    fn from(cause: Cause) -> Self {
        Self(cause.to_string())
    }
}

/// Once it is set, a solve or a review gives up.
pub type Stop = Arc<AtomicBool>;

/// Runs the call of this name. Its arguments are one JSON object.
#[cfg_attr(not(feature = "solver"), expect(unused_variables))]
pub fn call(name: &str, arguments: &str, stop: &Stop) -> Result<String, Refusal> {
    match name {
        "topics" => run(arguments, drills::topics),
        "deal" => run(arguments, drills::deal),
        "batch" => run(arguments, drills::batch),
        "redeal" => run(arguments, drills::redeal),
        "question" => run(arguments, drills::question),
        "solution" => run(arguments, drills::solution),
        "ticket" => run(arguments, drills::ticket),
        "grade" => run(arguments, drills::grade),
        "equity" => run(arguments, equity::equity),
        "icm" => run(arguments, icm::icm),
        #[cfg(feature = "solver")]
        "solve" => run(arguments, |arguments| solve::solve(arguments, stop)),
        #[cfg(feature = "solver")]
        "review" => run(arguments, |arguments| review::review(arguments, stop)),
        _ => Err(format!("there is no call {name:?}").into()),
    }
}

fn run<Arguments: DeserializeOwned, Reply: Serialize>(
    json: &str,
    work: impl FnOnce(Arguments) -> Result<Reply, Refusal>,
) -> Result<String, Refusal> {
    let arguments = serde_path_to_error::deserialize(&mut serde_json::Deserializer::from_str(json));
    Ok(serde_json::to_string(&work(arguments.map_err(misread)?)?)?)
}

/// Serde's names for types, and a caller's.
const TYPE_NAMES: [(&str, &str); 6] = [
    ("expected u32", "expected a whole number"),
    ("expected usize", "expected a whole number"),
    ("expected f32", "expected a number"),
    ("expected f64", "expected a number"),
    ("expected a sequence", "expected a list"),
    ("expected struct", "expected a"),
];

/// Without its place in the JSON, which the caller never saw.
fn message(cause: &serde_json::Error) -> String {
    let plain = TYPE_NAMES.iter().fold(cause.to_string(), |text, (name, plain)| text.replace(name, plain));
    plain.replace(&format!(" at line {} column {}", cause.line(), cause.column()), "")
}

/// Names the field whose value has the wrong shape. Our own messages say what they are about.
fn misread(error: serde_path_to_error::Error<serde_json::Error>) -> Refusal {
    let message = message(error.inner());
    let is_of_a_shape = ["invalid ", "missing ", "expected "].iter().any(|start| message.starts_with(start));
    let is_within = error.path().iter().next().is_some();
    Refusal(if is_of_a_shape && is_within { format!("{}: {message}", error.path()) } else { message })
}
