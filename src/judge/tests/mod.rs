//! The whole judge, on simulated programs and a virtual clock.

mod crashes;
mod fake;
mod formats;
mod growth;
mod learner;
mod mutable;
mod mutants;
mod plan;
mod problems;
mod quoting;
mod rules;
mod shrinking;
mod steadiness;
mod unnamed;
