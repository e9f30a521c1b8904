//! The rules, through the public API.

mod rules;

use drill_table::*;
