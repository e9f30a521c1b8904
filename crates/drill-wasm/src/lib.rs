//! The WebAssembly module of the npm package. For any other target it is empty.

#![cfg(target_arch = "wasm32")]

use drill_bindings::{Refusal, Stop};
use wasm_bindgen::prelude::wasm_bindgen;

/// Runs a call from JSON to JSON.
///
/// # Errors
/// With the message of a refusal, which JavaScript catches as a string.
#[wasm_bindgen]
pub fn call(name: &str, json: &str) -> Result<String, String> {
    drill_bindings::call(name, json, &Stop::default()).map_err(|Refusal(message)| message)
}
