//! Writes the JavaScript side of a wasm file into a folder: `bind WASM FOLDER`.
//!
//! As a part of this package it always has the version of `wasm-bindgen` that the library has. It is
//! an example because `cargo install --git` refuses a repository with two binaries.

use std::env::args;
use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let (wasm, folder) = args().nth(1).zip(args().nth(2)).ok_or("usage: bind WASM FOLDER")?;
    let mut bindgen = Bindgen::new();
    bindgen.input_path(wasm).out_name("core").typescript(true).remove_name_section(true);
    Ok(bindgen.web(true)?.generate(folder)?)
}
