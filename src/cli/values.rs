//! The values that options take.

use std::error::Error;
use std::fmt;
use std::time::Duration;

use clap::ValueEnum;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use crate::text::{BadValue, InEnglish, Language};
use crate::{Family, Method, Problem};

/// Lets an option take any of a type's `ALL`, by what the given function calls it.
macro_rules! choices {
    ($($kind:ty: $value:expr;)*) => {$(
        impl ValueEnum for $kind {
            fn value_variants<'a>() -> &'a [Self] {
                Self::ALL
            }

            fn to_possible_value(&self) -> Option<PossibleValue> {
                Some($value(*self).into())
            }
        }
    )*};
}

choices! {
    Family: Family::name;
    Language: Language::code;
    Method: Method::name;
    MethodsShown: |shown: MethodsShown| if let [one] = shown.0 { one.name() } else { "all" };
    Problem: named;
    ProblemWanted: |wanted: ProblemWanted| wanted.0.map_or("auto".into(), named);
}

/// A problem also goes by its number at its judge.
fn named(problem: Problem) -> PossibleValue {
    let judge = problem.spec().judge;
    PossibleValue::new(problem.name()).aliases(judge.split(' ').skip(1)).help(judge)
}

/// A problem, or none to have it recognised.
#[derive(Clone, Copy)]
pub(super) struct ProblemWanted(pub Option<Problem>);

impl ProblemWanted {
    const ALL: &[Self] = &{
        let (mut all, mut index) = ([Self(None); Problem::ALL.len() + 1], 0);
        while index < Problem::ALL.len() {
            all[index] = Self(Some(Problem::ALL[index]));
            index += 1;
        }
        all
    };
}

/// The methods to show at work: one of the classic ones, or all of them.
#[derive(Clone, Copy)]
pub(super) struct MethodsShown(pub &'static [Method]);

impl MethodsShown {
    const ALL: &[Self] = &[
        Self(&[Method::TwoPass]),
        Self(&[Method::Lockstep]),
        Self(&[Method::FromExits]),
        Self(Method::CLASSIC),
    ];
}

pub(super) fn classic_method() -> impl TypedValueParser<Value = Method> {
    let names = PossibleValuesParser::new(Method::CLASSIC.iter().map(|method| method.name()));
    names.try_map(|name| name.parse::<Method>())
}

/// The parser shows a value's fault in these words, unless the language is another.
impl fmt::Display for BadValue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.english())
    }
}

impl Error for BadValue {}

/// A count, or a case's number.
pub(super) fn from_one(text: &str) -> Result<usize, BadValue> {
    text.parse().ok().filter(|&number| number > 0).ok_or(BadValue::FromOne)
}

pub(super) fn size(text: &str) -> Result<(usize, usize), BadValue> {
    let (width, height) = text.split_once(['x', 'X', '×']).ok_or(BadValue::Size)?;
    Ok((from_one(width)?, from_one(height)?))
}

pub(super) fn seconds(text: &str) -> Result<Duration, BadValue> {
    let seconds = text.strip_suffix('s').unwrap_or(text).parse::<f64>().ok();
    let seconds = seconds.filter(|seconds| (0.001..=1e6).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or(BadValue::Seconds)
}

pub(super) fn megabytes(text: &str) -> Result<u64, BadValue> {
    let (least, most) = (16, 1 << 20);
    let megabytes = text.parse().ok().filter(|megabytes| (least..=most).contains(megabytes));
    megabytes.ok_or(BadValue::Megabytes { least, most })
}
