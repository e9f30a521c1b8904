//! Spots and the flop library, through the public API.

mod figures;
mod library;
mod matchups;

mod spots;

use std::sync::Arc;

use drill_preflop::SolvedRanges;
use drill_spots::{Dealer, Error, Library, Spot, SpotRequest};

fn dealer(library: &Library) -> Dealer<'_> {
    Dealer::new(library, Arc::new(SolvedRanges::default()))
}

fn generate_spot(request: &SpotRequest) -> Result<Spot, Error> {
    dealer(Library::builtin()?).deal(request)
}
