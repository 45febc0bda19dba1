//! Reading and searching, measured apart.

#[allow(dead_code, reason = "this benchmark needs only inputs")]
mod support;

use std::hint::black_box;
use std::time::Duration;

use criterion::{Criterion, Throughput};
use fire_escape::{Family, Map, Reader, Solver};

fn maps(input: &str) -> impl Iterator<Item = Map> {
    Reader::new(input.as_bytes(), None).expect("a valid input").map(|map| map.expect("a valid map"))
}

fn reading(criterion: &mut Criterion) {
    let large = support::input(Family::Rubble, 1000, 1000, 10);
    let crlf = large.replace('\n', "\r\n");
    let small = support::input(Family::Scatter, 12, 10, 10_000);
    let mut group = criterion.benchmark_group("read");
    for (name, input) in [("large", large), ("large-crlf", crlf), ("small", small)] {
        group.throughput(Throughput::Bytes(input.len() as u64));
        group.bench_function(name, |bencher| bencher.iter(|| maps(black_box(&input)).count()));
    }
}

fn searching(criterion: &mut Criterion) {
    let (mut group, mut solver) = (criterion.benchmark_group("search"), Solver::default());
    for &family in Family::ALL {
        let mut made = None;
        group.bench_function(family.name(), |bencher| {
            let maps: &Vec<Map> =
                made.get_or_insert_with(|| maps(&support::input(family, 1000, 1000, 10)).collect());
            bencher.iter(|| maps.iter().filter_map(|map| solver.solve(black_box(map))).count());
        });
    }
}

fn main() {
    let quick = Criterion::default()
        .warm_up_time(Duration::from_millis(300))
        .measurement_time(Duration::from_secs(1));
    let mut criterion = quick.sample_size(20).configure_from_args();
    reading(&mut criterion);
    searching(&mut criterion);
    criterion.final_summary();
}
