//! One module for each subcommand.

pub(crate) mod chart;
pub(crate) mod equity;
pub(crate) mod generate;
pub(crate) mod icm;
pub(crate) mod import;
pub(crate) mod preflop;
pub(crate) mod pushfold;
pub(crate) mod read;
pub(crate) mod replay;
pub(crate) mod report;
pub(crate) mod results;
pub(crate) mod review;
pub(crate) mod serve;
pub(crate) mod sim;
pub(crate) mod solve;
pub(crate) mod spot;
pub(crate) mod stats;
pub(crate) mod topics;
pub(crate) mod train;
