//! The whole judge, on simulated programs and a virtual clock.

mod diagnosis;
mod fake;
mod growth;
mod learner;
mod plan;
mod shrinking;
