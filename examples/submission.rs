//! A solution to BOJ 5427 that can be pasted into a judge: one file, standard library only.
//!
//! The fires and the person share one queue, with the fires ahead. A queue keeps its order, so in
//! every second the fire moves first and wins the ties. Whoever reaches a cell first takes it: fire
//! that followed the person into a cell would stay behind the person for ever.

use std::collections::VecDeque;
use std::io::{self, Read};

const FLOOR: u8 = b'.';
const FIRE: u8 = b'*';
const PERSON: u8 = b'@';
const OUTSIDE: u8 = b' ';

/// `cells` holds rows of `stride` cells, with a ring of `OUTSIDE` around the building.
fn escape_time(mut cells: Vec<u8>, stride: usize) -> Option<u32> {
    let mut queue = VecDeque::new();
    for &mover in &[FIRE, PERSON] {
        queue.extend((0..cells.len()).filter(|&at| cells[at] == mover).map(|at| (at, 0)));
    }
    while let Some((here, second)) = queue.pop_front() {
        let mover = cells[here];
        for &next in &[here - stride, here + stride, here - 1, here + 1] {
            if cells[next] == FLOOR {
                cells[next] = mover;
                queue.push_back((next, second + 1));
            } else if cells[next] == OUTSIDE && mover == PERSON {
                return Some(second + 1);
            }
        }
    }
    None
}

fn number<'a>(words: &mut impl Iterator<Item = &'a str>) -> usize {
    words.next().and_then(|word| word.parse().ok()).expect("a number")
}

fn main() -> io::Result<()> {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input)?;
    let mut words = input.split_ascii_whitespace();

    for _ in 0..number(&mut words) {
        let (width, height) = (number(&mut words), number(&mut words));
        let stride = width + 2;
        let mut cells = vec![OUTSIDE; stride * (height + 2)];
        for (row, text) in (1..=height).zip(&mut words) {
            cells[row * stride + 1..][..width].copy_from_slice(text.as_bytes());
        }
        match escape_time(cells, stride) {
            Some(seconds) => println!("{seconds}"),
            None => println!("IMPOSSIBLE"),
        }
    }
    Ok(())
}
