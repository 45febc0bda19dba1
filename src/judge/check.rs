//! Is this output right? Tokens are compared, and routes are replayed.

use crate::map::Question;
use crate::words::{count_of, escape_controls};
use crate::{Map, Problem, Route, check_route, solve};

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
    /// The first thing wrong, in a sentence.
    pub complaint: Option<String>,
    /// Whether the output has the right number of tokens, so that each reply is to its own map.
    pub is_aligned: bool,
}

pub(super) fn check(problem: Problem, maps: &[Map], output: &[u8]) -> Checked {
    let output = String::from_utf8_lossy(output);
    let mut tokens = output.split_ascii_whitespace();
    let mut checked = Checked { replies: Vec::new(), complaint: None, is_aligned: true };
    for (number, map) in (1..).zip(maps) {
        let (reply, fault) = match tokens.next() {
            None => {
                checked.is_aligned = false;
                (Reply::Garbled, "it printed no answer".to_owned())
            }
            Some(first) if problem.spec().question == Question::Route => {
                route_reply(problem, map, first, &mut tokens)
            }
            Some(token) => seconds_reply(problem, map, token),
        };
        if reply != Reply::Right && checked.complaint.is_none() {
            checked.complaint = Some(format!(
                "On {}, {fault}.",
                if maps.len() == 1 { "this map".to_owned() } else { format!("case {number}") }
            ));
        }
        checked.replies.push(reply);
    }
    if tokens.next().is_some() {
        checked.is_aligned = false;
        checked.complaint =
            Some(format!("It printed more than the {} asked for.", count_of(maps.len(), "answer")));
    }
    checked
}

fn seconds_reply(problem: Problem, map: &Map, token: &str) -> (Reply, String) {
    let impossible = problem.spec().impossible;
    let right = solve(map).map_or(impossible.to_owned(), |seconds| seconds.to_string());
    let reply = match token.parse::<i64>() {
        _ if token == right => return (Reply::Right, String::new()),
        Ok(seconds) if seconds.to_string() == token => Reply::Wrong(Some(seconds)),
        _ if token == impossible => Reply::Wrong(None),
        _ => Reply::Garbled,
    };
    (reply, format!("it printed {} where the answer is {right}", quoted(token)))
}

fn route_reply<'a>(
    problem: Problem,
    map: &Map,
    first: &str,
    tokens: &mut impl Iterator<Item = &'a str>,
) -> (Reply, String) {
    let garbled = |fault: String| (Reply::Garbled, fault);
    if first == problem.spec().impossible {
        let reply = if solve(map).is_some() { Reply::Wrong(None) } else { Reply::Right };
        return (reply, format!("it printed {first}, but there is a way out"));
    } else if first != "YES" {
        return garbled(format!("it printed {} where YES or NO belongs", quoted(first)));
    }
    let Some(length) = tokens.next().and_then(|token| token.parse::<u32>().ok()) else {
        return garbled("the route's length does not follow YES".to_owned());
    };
    let letters = if length == 0 { "" } else { tokens.next().unwrap_or_default() };
    let Some(route) = letters.parse::<Route>().ok().filter(|route| route.to_string() == letters)
    else {
        return garbled(format!("its route {} is not made of U, D, L and R", quoted(letters)));
    };
    let wrong = |fault: String| (Reply::Wrong(Some(length.into())), fault);
    match check_route(map, &route, 0) {
        _ if letters.len() != length as usize => wrong(format!(
            "it gave the length {length} for a route of {}",
            count_of(letters.len(), "move")
        )),
        _ if letters.len() > map.area() => {
            wrong("its route has more moves than the map has cells".to_owned())
        }
        Err(error) => wrong(format!("its route fails: {error}")),
        Ok(()) => (Reply::Right, String::new()),
    }
}

fn quoted(token: &str) -> String {
    format!("\"{}\"", escape_controls(&token.chars().take(40).collect::<String>()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tokens_are_compared_and_spacing_is_not() {
        let maps = ["@", "###\n#@#\n###"].map(|text| text.parse().unwrap());
        let replies = |output: &[u8]| {
            let checked = check(Problem::Fire, &maps, output);
            (checked.replies, checked.complaint.is_some())
        };
        assert_eq!(replies(b" 1 \r\n\nIMPOSSIBLE"), (vec![Reply::Right; 2], false));
        assert_eq!(
            replies(b"IMPOSSIBLE -1"),
            (vec![Reply::Wrong(None), Reply::Wrong(Some(-1))], true)
        );
        assert_eq!(replies(b"01 \xff"), (vec![Reply::Garbled; 2], true));
        assert_eq!(replies(b"1 IMPOSSIBLE 1"), (vec![Reply::Right; 2], true));
        assert_eq!(replies(b"1"), (vec![Reply::Right, Reply::Garbled], true));
    }

    #[test]
    fn any_safe_route_is_right() {
        let is_right = |map: &str, output: &str| {
            check(Problem::Monsters, &[map.parse().unwrap()], output.as_bytes()).complaint.is_none()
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
