//! Spots and the flop library, through the public API.

mod library;
mod matchups;
mod sentences;
mod spots;
