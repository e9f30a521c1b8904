//! One module for each subcommand.

pub(crate) mod equity;
pub(crate) mod generate;
pub(crate) mod read;
pub(crate) mod replay;
pub(crate) mod sim;
pub(crate) mod solve;
pub(crate) mod spot;
pub(crate) mod topics;
