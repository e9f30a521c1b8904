//! Says what is wrong with a field of a body or a query, in the trainer's words.

use std::error::Error;
use std::fmt::Display;

use serde::de::DeserializeOwned;
use serde_json::Value;
use serde_path_to_error::Error as AtPath;

/// How the messages of this project's own parsers start. Any other is the deserialiser's, and is not passed on.
const OUR_OWN: [&str; 3] = ["unknown topic ", "a profile name ", "seed "];

/// The field whose text goes to the card parser, which has many messages.
const BOARD: &str = "spot.board";

/// The deserialiser gives its causes only as text, with names between backticks.
fn names(message: &str) -> Vec<&str> {
    message.split('`').skip(1).step_by(2).collect()
}

/// Reads the fields that a request has flattened.
pub(crate) fn read<T: DeserializeOwned>(fields: Value) -> Result<T, drill_trainer::Error> {
    serde_path_to_error::deserialize(fields).map_err(|error| drill_trainer::Error::Invalid(fault(&error)))
}

fn fault(error: &AtPath<impl Display>) -> String {
    let located = error.inner().to_string();
    let message = located.rsplit_once(" at line ").map_or(located.as_str(), |(message, _)| message);
    let is_whole = error.path().iter().len() == 0;
    let place = if is_whole { "the request".to_owned() } else { format!("\"{}\"", error.path()) };
    let choices =
        message.rsplit_once(", expected ").map(|(_, list)| names(list).join(", ")).unwrap_or_default();
    let field = names(message).first().copied().unwrap_or_default();

    if OUR_OWN.iter().any(|start| message.starts_with(start)) {
        message.to_owned()
    } else if error.path().to_string() == BOARD && !message.starts_with("invalid type") {
        format!("the board cannot be used: {message}")
    } else if message.starts_with("missing field") {
        format!("{place} needs \"{field}\"")
    } else if message.starts_with("duplicate field") {
        format!("\"{field}\" is given twice")
    } else if message.starts_with("unknown field") {
        format!("there is no field \"{field}\"; choose from: {choices}")
    } else if message.starts_with("unknown variant") {
        format!("{place} must be one of: {choices}")
    } else if is_whole {
        "the body must be a JSON object with this route's fields".to_owned()
    } else {
        format!("{place} {}", wanted(message))
    }
}

fn wanted(message: &str) -> &'static str {
    match message.rsplit_once(", expected ").map(|(_, kind)| kind) {
        Some("u8" | "u16" | "u32" | "u64" | "usize") => {
            "must be a whole number, neither negative nor too large"
        }
        Some("a string") => "must be text, in quotes",
        Some("a sequence") => "must be a list",
        _ => "cannot have that value",
    }
}

/// The [`fault`] of the deserialiser's error `E` that lies behind a rejection.
pub(crate) fn fault_behind<E: Error + 'static>(rejection: &(dyn Error + 'static)) -> String {
    let mut causes = std::iter::successors(Some(rejection), |&error| error.source());
    causes.find_map(|cause| cause.downcast_ref::<AtPath<E>>()).map_or("a field is wrong".to_owned(), fault)
}
