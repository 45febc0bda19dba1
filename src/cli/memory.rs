//! When the system refuses memory, the command says so and ends with status 2. Rust would abort.

#![allow(unsafe_code, reason = "an allocator is the only place that learns of the refusal")]

use std::alloc::{GlobalAlloc, Layout, System};
use std::io::{self, Write};
use std::sync::OnceLock;

use crate::text::{Label, Language, Trouble};

/// It is worded beforehand, as there will be no memory to word it with.
static LAST_WORDS: OnceLock<String> = OnceLock::new();

pub(super) fn prepare(language: Language) {
    let (label, message) = (language.say(&Label::Error), language.say(&Trouble::OutOfMemory));
    LAST_WORDS.get_or_init(|| format!("{label}: {message}\n"));
}

/// The system's allocator, which never returns null.
pub struct Allocator;

fn granted(memory: *mut u8) -> *mut u8 {
    if memory.is_null() {
        let _ = io::stderr().write_all(LAST_WORDS.get().map_or(&[], String::as_bytes));
        std::process::exit(2);
    }
    memory
}

// SAFETY: each method hands its arguments to `System`, whose contract is the same, and none unwinds.
#[allow(unsafe_op_in_unsafe_fn, reason = "each body is the one call")]
unsafe impl GlobalAlloc for Allocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        granted(System.alloc(layout))
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        granted(System.alloc_zeroed(layout))
    }

    unsafe fn realloc(&self, memory: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        granted(System.realloc(memory, layout, size))
    }

    unsafe fn dealloc(&self, memory: *mut u8, layout: Layout) {
        System.dealloc(memory, layout);
    }
}
