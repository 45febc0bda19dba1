//! The part of `fire_escape::web` that only the build runs.

#![cfg(target_family = "wasm")]

use fire_escape::web;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn teaching(language: &str) -> Result<String, JsError> {
    Ok(web::teaching(language)?)
}
