//! The limits that are fair to a language, on this machine.

use std::hint::black_box;
use std::sync::LazyLock;
use std::time::{Duration, Instant};

use super::toolchain::Toolchain;
use crate::judge::{Limits, MEGABYTE};

/// A command may be an interpreter, so it gets the limits of the slowest language.
const COMMAND_SECONDS: u64 = 12;
const ROOMY_MEGABYTES: u64 = 1024;

/// The limits that the user set.
#[derive(Clone, Copy, Default)]
pub(crate) struct LimitsWanted {
    pub time: Option<Duration>,
    pub megabytes: Option<u64>,
}

impl LimitsWanted {
    pub(super) fn or_usual(self, toolchain: Option<&Toolchain>) -> Limits {
        let seconds = toolchain.map_or(COMMAND_SECONDS, |toolchain| toolchain.seconds);
        Limits {
            time: self.time.unwrap_or_else(|| Duration::from_secs(seconds) * *SLOWNESS),
            memory: self.megabytes.unwrap_or(ROOMY_MEGABYTES) * MEGABYTE,
        }
    }
}

/// How many times longer the default time limits are on this machine, from 1 to 4.
static SLOWNESS: LazyLock<u32> = LazyLock::new(|| {
    // The loop takes about 2 ms on a 3 GHz core. The best of several is not fooled by a busy moment.
    const EXPECTED: Duration = Duration::from_micros(2500);
    let time = |_| {
        let started = Instant::now();
        black_box((0..1_000_000).fold(black_box(1u64), |state, _| {
            (state ^ state >> 29).wrapping_mul(0x9E37_79B9_7F4A_7C15)
        }));
        started.elapsed()
    };
    ((0..5).map(time).min().unwrap_or_default().div_duration_f32(EXPECTED).round() as u32)
        .clamp(1, 4)
});
