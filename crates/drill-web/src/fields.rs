//! Says what is wrong with a field of a body or a query, in the trainer's words.

use std::error::Error;
use std::fmt::Display;

use serde::de::DeserializeOwned;
use serde_json::Value;
use serde_path_to_error::Error as AtPath;

/// How the messages of this project's own parsers start. They say what they are about, so they need no path.
const OUR_OWN: [&str; 3] = ["unknown topic ", "a profile name ", "seed "];
/// How serde's messages about a name start. They quote the name and any choices, and no Rust type.
const ABOUT_A_NAME: [&str; 3] = ["missing field ", "duplicate field ", "unknown "];
/// The field whose text goes to the card parser, which has many messages.
const BOARD: &str = "spot.board";

/// Reads the fields that a request has flattened.
pub(crate) fn read<T: DeserializeOwned>(fields: Value) -> Result<T, drill_trainer::Error> {
    serde_path_to_error::deserialize(fields).map_err(|error| drill_trainer::Error::Invalid(fault(&error)))
}

fn fault(error: &AtPath<impl Display>) -> String {
    let located = error.inner().to_string();
    let message = located.rsplit_once(" at line ").map_or(located.as_str(), |(message, _)| message);
    let starts_with_any = |starts: [&str; 3]| starts.iter().any(|start| message.starts_with(start));
    let path = error.path().iter().next().map(|_| error.path().to_string());
    let about_a_name = message.replace('`', "\"").replacen("unknown variant", "unknown choice", 1);
    match path.as_deref() {
        _ if starts_with_any(OUR_OWN) => message.to_owned(),
        Some(BOARD) if !message.starts_with("invalid type") => format!("the board cannot be used: {message}"),
        Some(path) if starts_with_any(ABOUT_A_NAME) => format!("\"{path}\": {about_a_name}"),
        None if starts_with_any(ABOUT_A_NAME) => about_a_name,
        Some(path) => format!("\"{path}\" {}", wanted(message)),
        None => "the body must be a JSON object with this route's fields".to_owned(),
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
