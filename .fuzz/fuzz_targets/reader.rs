//! Any bytes read the same whole or in pieces, and whatever maps they hold are solved alike.
#![no_main]

use std::io::{self, Read};

use fire_escape::{Map, Method, Problem, Reader, Solver, solve};

struct Pieces<'a>(&'a [u8], usize);

impl Read for Pieces<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = buffer.len().min(self.1);
        self.0.read(&mut buffer[..length])
    }
}

/// The maps, and the notes on the text around them.
fn read(input: Pieces, problem: Option<Problem>) -> (Vec<Result<Map, String>>, Vec<String>) {
    match Reader::new(input, problem) {
        Ok(mut reader) => {
            let maps = reader.by_ref().map(|map| map.map_err(|error| format!("{error:#}")));
            (maps.collect(), reader.notes().to_vec())
        }
        Err(error) => (vec![Err(format!("{error:#}"))], Vec::new()),
    }
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let [piece, problem, text @ ..] = data else { return };
    let problem = Problem::ALL.get(usize::from(*problem)).copied();
    let whole = read(Pieces(text, usize::MAX), problem);
    assert_eq!(whole, read(Pieces(text, usize::from(*piece) + 1), problem));
    assert!(!whole.1.concat().contains(char::is_control));
    for map in &whole.0 {
        match map {
            Ok(map) => assert_eq!(solve(map), Solver::new(Method::TwoPass).solve(map)),
            Err(message) => assert!(!message.contains(|c: char| c.is_control() && c != '\n')),
        }
    }
});
