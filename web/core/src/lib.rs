//! The part of `fire_escape::web` that the page needs at once, for JavaScript.

#![cfg(target_family = "wasm")]

use fire_escape::web;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn answer(language: &str, question: &str) -> Result<String, JsError> {
    Ok(web::answer(language, question)?)
}

#[wasm_bindgen]
pub fn decode(bytes: &[u8]) -> String {
    web::decode(bytes)
}
