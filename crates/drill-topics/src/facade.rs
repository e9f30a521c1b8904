//! What an app needs: a request, a question for the client, and a grade for the reply.

mod amount;
mod batch;
mod question;
mod request;
mod request_json;
mod solution;
mod ticket;

pub use amount::Amount;
pub use question::{Choice, Question, Seat};
pub use request::Request;
pub use solution::{Feedback, GradedChoice, Solution};
pub use ticket::Ticket;
