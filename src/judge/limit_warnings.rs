//! Warnings for a program that keeps to the limits here, and may not at a real judge.

use std::time::Duration;

use super::judgement::Warning;
use super::program::{ExtraLimits, Program};
use super::runner::{Limits, MEGABYTE, Usage};
use crate::Problem;

/// At most one for time and one for memory.
pub(super) fn of(
    program: &Program,
    problem: Problem,
    usage: Usage,
) -> impl Iterator<Item = Warning> {
    let (limits, took) = (program.limits_for(problem), usage.time);
    let real = program.extra_limits.and_then(|extra_limits| real_limits(problem, extra_limits));
    let time = match real {
        Some(Limits { time: limit, .. }) if took > limit => {
            Some(Warning::OverRealTime { problem, took, limit })
        }
        _ => {
            (took * 2 > limits.time).then_some(Warning::NearTimeLimit { took, limit: limits.time })
        }
    };
    let (megabytes, limit) = (usage.megabytes().unwrap_or(0), limits.memory / MEGABYTE);
    let memory = match real.map(|real| real.memory / MEGABYTE) {
        Some(limit) if megabytes > limit => {
            Some(Warning::OverRealMemory { problem, megabytes, limit })
        }
        _ => (megabytes * 5 > limit * 4).then_some(Warning::NearMemoryLimit { megabytes, limit }),
    };
    time.into_iter().chain(memory)
}

fn real_limits(problem: Problem, extra_limits: ExtraLimits) -> Option<Limits> {
    let spec = problem.spec();
    let ExtraLimits { seconds, megabytes } =
        if spec.has_extra_limits { extra_limits } else { ExtraLimits::NONE };
    let raised = |stated: u64, [times, plus]: [u64; 2]| stated * times + plus;
    let time = Duration::from_secs(raised(spec.seconds?, seconds));
    Some(Limits { time, memory: raised(spec.megabytes, megabytes) * MEGABYTE })
}
