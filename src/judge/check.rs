//! Is this output right? Tokens are compared, and routes are replayed.

use super::complaint::{AnswerFault, Complaint};
use super::lenience::Token;
use crate::characters::escape_controls;
use crate::map::Question;
use crate::{Map, Problem, Route, Solver, check_route, solve};

/// What a program said about one map.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Reply {
    Right,
    /// A well-formed answer that is wrong. `None` says that there is no escape.
    Wrong {
        seconds: Option<i64>,
        route: Option<Route>,
    },
    /// No answer, or not one in the problem's format.
    Garbled,
}

pub(super) struct Checked {
    /// One for each map, if the output has the right number of tokens.
    pub replies: Option<Vec<Reply>>,
    /// The first thing wrong that is not excused.
    pub complaint: Option<Complaint>,
    /// The reply that is complained of, or else the first.
    pub reply: Reply,
}

/// Nothing if an answer is right, or else the reply and what is wrong with it.
type Marked = Result<(), (Reply, AnswerFault)>;

pub(super) fn check(
    problem: Problem,
    maps: &[Map],
    tokens: &[Token],
    is_excused: impl Fn(&Map, &Reply) -> bool,
) -> Checked {
    let mut tokens = tokens.iter();
    let (mut replies, mut first_wrong, mut is_aligned) = (Vec::new(), None, true);
    for (number, map) in (1..).zip(maps) {
        let marked = match tokens.next() {
            None => {
                is_aligned = false;
                Err((Reply::Garbled, AnswerFault::Missing))
            }
            Some(first) if problem.spec().question == Question::Route => {
                mark_route(problem, map, first, &mut tokens)
            }
            Some(token) => mark_number(problem, map, token),
        };
        let (reply, fault) = marked.err().unzip();
        let reply = reply.unwrap_or(Reply::Right);
        if let Some(fault) = fault.filter(|_| first_wrong.is_none() && !is_excused(map, &reply)) {
            let case = (maps.len() > 1).then_some(number);
            first_wrong = Some((Complaint::WrongAnswer { case, fault }, reply.clone()));
        }
        replies.push(reply);
    }
    if tokens.next().is_some() {
        is_aligned = false;
        first_wrong = Some((Complaint::ExtraOutput { answers: maps.len() }, Reply::Garbled));
    }
    let (complaint, reply) = first_wrong.unzip();
    let reply = reply.or(replies.first().cloned()).unwrap_or(Reply::Garbled);
    Checked { replies: is_aligned.then_some(replies), complaint, reply }
}

pub(super) const GIVES_UP: Reply = Reply::Wrong { seconds: None, route: None };

/// The seconds, the wait or the route's length that is right, if there is an escape.
pub(super) fn right_number(problem: Problem, map: &Map) -> Option<i64> {
    Solver::default().answer(map, problem.spec().question).number().map(i64::from)
}

fn mark_number(problem: Problem, map: &Map, Token { printed, meant }: &Token) -> Marked {
    let right = problem.brief_answer(&Solver::default().answer(map, problem.spec().question));
    let reply = match meant.parse::<i64>() {
        _ if *meant == right => return Ok(()),
        _ if meant == problem.spec().impossible => GIVES_UP,
        Ok(seconds) if seconds.to_string() == *meant => {
            Reply::Wrong { seconds: Some(seconds), route: None }
        }
        _ => Reply::Garbled,
    };
    match printed.is_empty() {
        true => Err((reply, AnswerFault::Missing)),
        false => Err((reply, AnswerFault::Differs { said: shown(printed), right })),
    }
}

fn mark_route<'a>(
    problem: Problem,
    map: &Map,
    Token { printed, meant }: &Token,
    tokens: &mut impl Iterator<Item = &'a Token<'a>>,
) -> Marked {
    if meant == problem.spec().impossible {
        return match solve(map) {
            Some(_) if printed.is_empty() => Err((GIVES_UP, AnswerFault::Missing)),
            Some(_) => Err((GIVES_UP, AnswerFault::MissedRoute { said: shown(printed) })),
            None => Ok(()),
        };
    } else if meant != "YES" {
        return Err((Reply::Garbled, AnswerFault::NotYesOrNo { said: shown(printed) }));
    }
    let length = tokens.next().and_then(|token| token.meant.parse::<u32>().ok());
    let length = length.ok_or((Reply::Garbled, AnswerFault::NoLength))?;
    let token = if length == 0 { None } else { tokens.next() };
    let (printed, letters) = token.map(|token| (token.printed, &*token.meant)).unwrap_or_default();
    let route = letters.parse::<Route>().ok().filter(|route| route.to_string() == letters);
    let route =
        route.ok_or_else(|| (Reply::Garbled, AnswerFault::NotMoves { said: shown(printed) }))?;
    let fault = match letters.len() {
        moves if moves != length as usize => Err(AnswerFault::WrongLength { length, moves }),
        moves if moves > map.area() => Err(AnswerFault::RouteTooLong),
        _ => check_route(map, &route, 0)
            .map_err(|error| AnswerFault::IllegalRoute(problem.spec().danger, error)),
    };
    fault
        .map_err(|fault| (Reply::Wrong { seconds: Some(length.into()), route: Some(route) }, fault))
}

/// The start of a token, safe to print.
pub(super) fn shown(token: &str) -> String {
    escape_controls(&token.chars().take(40).collect::<String>())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::lenience::Lenience;

    fn strictly(problem: Problem, maps: &[Map], output: &str) -> Checked {
        check(problem, maps, &Lenience::default().tokens(problem, output), |_, _| false)
    }

    #[test]
    fn tokens_are_compared_and_spacing_is_not() {
        let maps = ["@", "###\n#@#\n###"].map(|text| text.parse().unwrap());
        let replies = |output: &str| {
            let checked = strictly(Problem::Fire, &maps, output);
            (checked.replies, checked.complaint.is_some())
        };
        let minus_one = Reply::Wrong { seconds: Some(-1), route: None };
        assert_eq!(replies(" 1 \r\n\nIMPOSSIBLE"), (Some(vec![Reply::Right; 2]), false));
        assert_eq!(replies("IMPOSSIBLE -1"), (Some(vec![GIVES_UP, minus_one]), true));
        assert_eq!(replies("01 \u{FFFD}"), (Some(vec![Reply::Garbled; 2]), true));
        assert_eq!(replies("1 IMPOSSIBLE 1"), (None, true));
        assert_eq!(replies("1"), (None, true));
    }

    #[test]
    fn any_safe_route_is_right() {
        let is_right = |map: &str, output: &str| {
            strictly(Problem::Monsters, &[map.parse().unwrap()], output).complaint.is_none()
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
