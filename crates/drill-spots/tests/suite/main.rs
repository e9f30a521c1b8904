//! Spots and the flop library, through the public API.

mod library;
mod sentences;
mod spots;
