//! How numbers, texts and lists are stored.

use std::time::Duration;

use serde_json::{Value, json};

use crate::Problem;
use crate::characters::escape_controls;
use crate::judge::languages;

/// No list of a finding comes near this.
const MOST_ITEMS: usize = 100;
/// More than the bytes of any output, and small enough for a list of counts to add up in 32 bits.
const GREATEST_COUNT: u64 = 1 << 25;

pub(in crate::web) trait Stored: Sized {
    fn store(&self) -> Value;

    /// `None` if it is damaged, or has an id that this release does not know.
    fn load(stored: &Value) -> Option<Self>;
}

pub(super) fn field<T: Stored>(object: &Value, name: &str) -> Option<T> {
    T::load(&object[name])
}

/// For a type that JSON holds as it is. Each row says how it is read.
macro_rules! plain {
    ($($type:ty: |$stored:ident| $load:expr;)*) => {$(
        impl Stored for $type {
            fn store(&self) -> Value {
                json!(self)
            }

            fn load($stored: &Value) -> Option<Self> {
                $load
            }
        }
    )*};
}

plain! {
    bool: |stored| stored.as_bool();
    f64: |stored| stored.as_f64();
    i32: |stored| stored.as_i64()?.try_into().ok();
    i64: |stored| stored.as_i64();
    u32: |stored| stored.as_u64()?.try_into().ok();
    u64: |stored| stored.as_u64();
    usize: |stored| stored.as_u64().filter(|&count| count <= GREATEST_COUNT)?.try_into().ok();
    char: |stored| stored.as_str()?.parse().ok();
    // The judge's texts are safe to print, and a link's must be too.
    String: |stored| stored.as_str().map(escape_controls);
    // The only fixed texts are the problems' words for "no escape", and the names of languages.
    &'static str: |stored| {
        let words = Problem::ALL.iter().map(|problem| problem.spec().impossible);
        words.chain(languages::names()).find(|word| stored == word)
    };
}

impl Stored for Problem {
    fn store(&self) -> Value {
        self.name().into()
    }

    fn load(stored: &Value) -> Option<Self> {
        stored.as_str()?.parse().ok()
    }
}

/// In seconds.
impl Stored for Duration {
    fn store(&self) -> Value {
        self.as_secs_f64().into()
    }

    fn load(stored: &Value) -> Option<Self> {
        Self::try_from_secs_f64(stored.as_f64()?).ok()
    }
}

impl<T: Stored> Stored for Option<T> {
    fn store(&self) -> Value {
        self.as_ref().map_or(Value::Null, T::store)
    }

    fn load(stored: &Value) -> Option<Self> {
        if stored.is_null() { Some(None) } else { T::load(stored).map(Some) }
    }
}

/// An item that is not stored is left out.
impl<T: Stored> Stored for Vec<T> {
    fn store(&self) -> Value {
        self.iter().map(T::store).filter(|item| !item.is_null()).collect()
    }

    fn load(stored: &Value) -> Option<Self> {
        stored.as_array().filter(|items| items.len() <= MOST_ITEMS)?.iter().map(T::load).collect()
    }
}
