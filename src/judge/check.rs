//! Is this output right? Tokens are compared, and routes are replayed.

use super::complaint::{AnswerFault, Complaint};
use crate::characters::escape_controls;
use crate::map::Question;
use crate::{Map, Problem, Route, Solver, check_route, solve};

/// What a program said about one map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Reply {
    Right,
    /// A well-formed answer that is wrong: so many seconds, or impossible.
    Wrong(Option<i64>),
    /// No answer, or not one in the problem's format.
    Garbled,
}

pub(super) struct Checked {
    pub replies: Vec<Reply>,
    /// The first thing wrong.
    pub complaint: Option<Complaint>,
    /// Whether the output has the right number of tokens, so that each reply is to its own map.
    pub is_aligned: bool,
}

/// Nothing if an answer is right, or else the reply and what is wrong with it.
type Marked = Result<(), (Reply, AnswerFault)>;

pub(super) fn check(problem: Problem, maps: &[Map], output: &str) -> Checked {
    let mut tokens = output.split_ascii_whitespace();
    let mut checked = Checked { replies: Vec::new(), complaint: None, is_aligned: true };
    for (number, map) in (1..).zip(maps) {
        let marked = match tokens.next() {
            None => {
                checked.is_aligned = false;
                Err((Reply::Garbled, AnswerFault::Missing))
            }
            Some(first) if problem.spec().question == Question::Route => {
                mark_route(problem, map, first, &mut tokens)
            }
            Some(token) => mark_seconds(problem, map, token),
        };
        let (reply, fault) = marked.err().unzip();
        let case = (maps.len() > 1).then_some(number);
        checked.complaint =
            checked.complaint.or(fault.map(|fault| Complaint::WrongAnswer { case, fault }));
        checked.replies.push(reply.unwrap_or(Reply::Right));
    }
    if tokens.next().is_some() {
        checked.is_aligned = false;
        checked.complaint = Some(Complaint::ExtraOutput { answers: maps.len() });
    }
    checked
}

fn mark_seconds(problem: Problem, map: &Map, token: &str) -> Marked {
    let right = problem.brief_answer(&Solver::default().answer(map, Question::Seconds));
    let reply = match token.parse::<i64>() {
        _ if token == right => return Ok(()),
        Ok(seconds) if seconds.to_string() == token => Reply::Wrong(Some(seconds)),
        _ if token == problem.spec().impossible => Reply::Wrong(None),
        _ => Reply::Garbled,
    };
    Err((reply, AnswerFault::Differs { said: shown(token), right }))
}

fn mark_route<'a>(
    problem: Problem,
    map: &Map,
    first: &str,
    tokens: &mut impl Iterator<Item = &'a str>,
) -> Marked {
    if first == problem.spec().impossible {
        return match solve(map) {
            Some(_) => Err((Reply::Wrong(None), AnswerFault::MissedRoute { said: shown(first) })),
            None => Ok(()),
        };
    } else if first != "YES" {
        return Err((Reply::Garbled, AnswerFault::NotYesOrNo { said: shown(first) }));
    }
    let length = tokens.next().and_then(|token| token.parse::<u32>().ok());
    let length = length.ok_or((Reply::Garbled, AnswerFault::NoLength))?;
    let letters = if length == 0 { "" } else { tokens.next().unwrap_or_default() };
    let route = letters.parse::<Route>().ok().filter(|route| route.to_string() == letters);
    let route =
        route.ok_or_else(|| (Reply::Garbled, AnswerFault::NotMoves { said: shown(letters) }))?;
    let fault = match letters.len() {
        moves if moves != length as usize => Err(AnswerFault::WrongLength { length, moves }),
        moves if moves > map.area() => Err(AnswerFault::RouteTooLong),
        _ => check_route(map, &route, 0)
            .map_err(|error| AnswerFault::IllegalRoute(problem.spec().danger, error)),
    };
    fault.map_err(|fault| (Reply::Wrong(Some(length.into())), fault))
}

/// The start of a token, safe to print.
pub(super) fn shown(token: &str) -> String {
    escape_controls(&token.chars().take(40).collect::<String>())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tokens_are_compared_and_spacing_is_not() {
        let maps = ["@", "###\n#@#\n###"].map(|text| text.parse().unwrap());
        let replies = |output: &str| {
            let checked = check(Problem::Fire, &maps, output);
            (checked.replies, checked.complaint.is_some())
        };
        assert_eq!(replies(" 1 \r\n\nIMPOSSIBLE"), (vec![Reply::Right; 2], false));
        assert_eq!(
            replies("IMPOSSIBLE -1"),
            (vec![Reply::Wrong(None), Reply::Wrong(Some(-1))], true)
        );
        assert_eq!(replies("01 \u{FFFD}"), (vec![Reply::Garbled; 2], true));
        assert_eq!(replies("1 IMPOSSIBLE 1"), (vec![Reply::Right; 2], true));
        assert_eq!(replies("1"), (vec![Reply::Right, Reply::Garbled], true));
    }

    #[test]
    fn any_safe_route_is_right() {
        let is_right = |map: &str, output: &str| {
            check(Problem::Monsters, &[map.parse().unwrap()], output).complaint.is_none()
        };
        let room = "M.##\n#A..\n####";
        assert!(
            is_right(room, "YES\n2\nRR\n") && is_right("A.", "YES 0") && is_right("A.", "YES 1 R")
        );
        for wrong in
            ["NO", "YES 1 U", "YES 1 R", "YES 3 RR", "YES 2 rr", "YES", "yes 2 RR", "YES 3 RRR"]
        {
            assert!(!is_right(room, wrong), "{wrong}");
        }
        assert!(!is_right("A.", "YES 3 RLR"));
    }
}
