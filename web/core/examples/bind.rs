//! Writes the JavaScript side of a wasm file into a folder: `bind WASM FOLDER NAME`.
//!
//! As a part of this package it always has the version of `wasm-bindgen` that the library has. It is
//! an example because `cargo install --git` refuses a repository with two binaries.

use std::env::args;
use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, wasm, folder, name] = &Vec::from_iter(args())[..] else {
        return Err("usage: bind WASM FOLDER NAME".into());
    };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(wasm).out_name(name).typescript(true).remove_name_section(true);
    Ok(bindgen.web(true)?.generate(folder)?)
}
