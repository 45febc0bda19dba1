//! When the system refuses memory, the command says so and ends with status 2. Rust would abort.
//! Large blocks are asked for in huge pages.

#![allow(unsafe_code, reason = "an allocator is the only place that learns of the refusal")]

use std::alloc::{GlobalAlloc, Layout, System};
use std::io::{self, Write};
use std::sync::OnceLock;

use crate::error::CommandError;
use crate::text::{Label, Language};

/// Two huge pages, so that a block holds a whole one wherever it starts.
const HUGE_BLOCK: usize = 4 << 20;

/// It is worded beforehand, as there will be no memory to word it with.
static LAST_WORDS: OnceLock<String> = OnceLock::new();

pub(super) fn prepare(language: Language) {
    let (label, message) = (language.say(&Label::Error), language.say(&CommandError::OutOfMemory));
    LAST_WORDS.get_or_init(|| format!("{label}: {message}\n"));
}

/// The system's allocator, which never returns null.
pub struct Allocator;

fn granted(memory: *mut u8, size: usize) -> *mut u8 {
    if memory.is_null() {
        let _ = io::stderr().write_all(LAST_WORDS.get().map_or(&[], String::as_bytes));
        std::process::exit(2);
    }
    if size >= HUGE_BLOCK {
        ask_for_huge_pages(memory, size);
    }
    memory
}

/// On a very large map, the first touch of each small page would make the run half as long again.
#[allow(unused_variables, reason = "only Linux takes this advice")]
fn ask_for_huge_pages(memory: *mut u8, size: usize) {
    #[cfg(target_os = "linux")]
    // SAFETY: this advice changes no contents. If it is refused, the pages stay small.
    unsafe {
        let into_page = memory.addr() % 4096;
        let page = memory.wrapping_sub(into_page).cast();
        nix::libc::madvise(page, into_page + size, nix::libc::MADV_HUGEPAGE);
    }
}

// SAFETY: each method hands its arguments to `System`, whose contract is the same, and none unwinds.
#[allow(unsafe_op_in_unsafe_fn, reason = "each body is the one call")]
unsafe impl GlobalAlloc for Allocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        granted(System.alloc(layout), layout.size())
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        granted(System.alloc_zeroed(layout), layout.size())
    }

    unsafe fn realloc(&self, memory: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        granted(System.realloc(memory, layout, size), size)
    }

    unsafe fn dealloc(&self, memory: *mut u8, layout: Layout) {
        System.dealloc(memory, layout);
    }
}
