//! Links the command at a fixed address. Otherwise the loader must adjust some 40,000 pointers, most
//! of them in the code that draws pictures, and that is a third of a small run. The price is that
//! the command's own address is not randomised; its heap, stack and libraries still are.

use std::env;

fn main() {
    let setting = |name| env::var(name).unwrap_or_default();
    // A static link has a flag of its own for this, which ours would undo.
    let is_static = setting("CARGO_CFG_TARGET_FEATURE").contains("crt-static");
    if setting("TARGET").ends_with("-linux-gnu") && !is_static {
        println!("cargo::rustc-link-arg-bins=-no-pie");
    }
    println!("cargo::rerun-if-changed=build.rs");
}
