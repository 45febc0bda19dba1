//! A race in words.

use super::{InEnglish, count_of};
use crate::explain::{Ending, ExitVerdict, Viewport};
use crate::map::{Goal, HeadStart};
use crate::problem::{Danger, Problem};
use crate::text::phrases::{Play, PlayState, Race};

impl InEnglish for Race<'_> {
    fn english(&self) -> String {
        match self {
            Self::Case(number) => format!("Case {number}"),
            Self::Answer(answer) => format!("Answer {answer}."),
            Self::Headline { problem, answer, ending } => {
                format!("Answer {answer}: {}.", cause(*problem, *ending))
            }
            Self::TimeToSpare(danger, HeadStart::Unlimited) => format!(
                "The person could wait for ever: the {} never reaches the way out.",
                danger.english()
            ),
            Self::TimeToSpare(_, HeadStart::Seconds(0)) => {
                "The person must start at once: after any wait, there is no escape.".into()
            }
            Self::TimeToSpare(_, HeadStart::Seconds(wait)) => format!(
                "The person could wait {} and still escape, but not {}.",
                count_of(wait, "second"),
                wait + 1
            ),
            Self::Route(moves) => format!("Route: {moves}"),
            Self::LongRoute { first, last, moves } => {
                format!("Route: {first}...{last} ({moves} moves).")
            }
            Self::MapTitle => "The map".into(),
            Self::RouteTitle => "The route".into(),
            Self::BestTryTitle => "The best attempt (! marks where the person is caught)".into(),
            Self::TimesTitle(Danger::Fire) => {
                "The second when each cell catches fire (dot = never)".into()
            }
            Self::TimesTitle(danger) => {
                format!("The second when the {} reaches each cell (dot = never)", danger.english())
            }
            Self::WhereDecided(view) => {
                format!(", key part ({})", Self::Part(view).english())
            }
            Self::Part(Viewport { rows, columns }) => format!(
                "rows {}-{}, columns {}-{}",
                rows.start + 1,
                rows.end,
                columns.start + 1,
                columns.end
            ),
            Self::ExitsTitle { beside_goal: false, .. } => "Exits".into(),
            Self::ExitsTitle { wait: 0, .. } => "Exits (the cells beside the goal)".into(),
            Self::ExitsTitle { wait, .. } => format!(
                "Exits (the cells beside the goal), after a wait of {}",
                count_of(wait, "second")
            ),
            Self::ExitTimes { danger, at, person, is_reached, fire } => {
                let when = if *is_reached { "at" } else { "not before" };
                let fire = fire.map_or("never".into(), |second| format!("at {second}"));
                format!("{at}: person {when} {person}, {} {fire}: ", danger.english())
            }
            Self::ExitVerdict(danger, verdict) => match verdict {
                ExitVerdict::Safe => "safe".into(),
                ExitVerdict::Tie => format!("a tie, which the {} wins", danger.english()),
                ExitVerdict::FireFirst => format!("the {} gets there first", danger.english()),
                ExitVerdict::GoalBurnsFirst => "the safehouse burns first".into(),
                ExitVerdict::Unreachable => "blocked by walls".into(),
            },
            Self::MoreExits { safe, ties, lost } => format!(
                "and {} more: {safe} safe, {}, {lost} unusable",
                safe + ties + lost,
                count_of(ties, "tie")
            ),
            Self::YourRouteFails(_, error) => format!("Your route fails: {error}."),
            Self::YourRouteIsLonger { seconds, shortest } => format!(
                "Your route works and takes {}, but the shortest takes {shortest}.",
                count_of(seconds, "second")
            ),
            Self::YourRouteIsShortest => "Your route works, and none is shorter.".into(),
            Self::Second { second, duration } => format!("Second {second} of {duration}"),
            Self::LoneSecond(second) => format!("Second {second}"),
            Self::Progress { step, steps, front, visited } => {
                format!("step {step}/{steps} · frontier {front} · visited {visited}")
            }
            Self::QueuedBeforeExit { second } => format!(
                "The cells for second {second} entered the queue while that exit was still \
                 waiting in it. They are not needed."
            ),
            Self::LastStep(problem) => match problem.spec().goal {
                Goal::Outside => "One more step leads out.".into(),
                _ => format!("One more step leads to {}.", goal(*problem)),
            },
            Self::LastStepTooLate => "But that is too late for the last step.".into(),
            Self::PictureTitle { title, case } => format!("{title}, case {case}"),
        }
    }
}

pub(super) fn goal(problem: Problem) -> &'static str {
    match problem.spec().goal {
        Goal::Outside | Goal::Edge => "the edge",
        Goal::Shelter(_) => "the den",
        Goal::Safehouse(_) => "the safehouse",
    }
}

fn cause(problem: Problem, ending: Ending) -> String {
    let danger = problem.spec().danger.english();
    let goal = goal(problem);
    match ending {
        Ending::StepsOff { from, seconds } => format!(
            "the person escapes in {}, stepping off the map from {from}",
            count_of(seconds, "second")
        ),
        Ending::Arrives { at, seconds } => {
            format!("the person reaches {goal} at {at} in {}", count_of(seconds, "second"))
        }
        Ending::Waits { wait, seconds } => format!(
            "the person can wait {} and still reach {goal}, which is {} away",
            count_of(wait, "second"),
            count_of(seconds, "second")
        ),
        Ending::AnyWaitWorks => {
            format!(
                "the person can wait for any length of time, because the {danger} never reaches \
                 {goal}"
            )
        }
        Ending::EdgeIsWall => "there is no exit: the whole edge is wall".into(),
        Ending::GoalIsWalledIn => format!("there is no exit: walls surround {goal}"),
        Ending::PersonIsWalledIn => format!("the person is walled in, with no way to {goal}"),
        Ending::Tie { at, second } => format!(
            "the {danger} cuts off every way out. The best attempt ends at {at}. The person and \
             the {danger} both get there at second {second}, and the {danger} wins a tie"
        ),
        Ending::GoalBurnsFirst { ignites, person } => format!(
            "{goal} catches fire at second {ignites}, and the person cannot be there before \
             second {person}"
        ),
        Ending::FireFirst { at, fire, person } => format!(
            "the {danger} cuts off every way out. The best attempt ends at {at}. The {danger} \
             gets there at second {fire}, and the person cannot be there before second {person}"
        ),
    }
}

impl InEnglish for Danger {
    fn english(&self) -> String {
        match self {
            Self::Fire => "fire",
            Self::Water => "water",
            Self::Monster => "monster",
        }
        .into()
    }
}

impl InEnglish for Play {
    fn english(&self) -> String {
        match self {
            Self::Status { case, cases, clock, state, speed } => {
                let state = match state {
                    PlayState::Playing => "playing",
                    PlayState::Paused => "paused",
                    PlayState::Escaped => "escaped",
                    PlayState::NoEscape => "no escape",
                };
                let clock =
                    clock.map_or(String::new(), |(now, end)| format!("second {now}/{end}  "));
                format!("Case {case}/{cases}  {clock}{state}  speed {speed}x")
            }
            Self::Keys => {
                "space play/pause\nleft/right step\n+/- speed\nhome/end jump\nn/p case\nq quit"
                    .into()
            }
            Self::FewKeys => "q quit  space play  arrows step".into(),
        }
    }
}
