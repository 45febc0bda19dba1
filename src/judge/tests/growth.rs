use super::fake::*;
use crate::judge::plan::Recipe;
use crate::judge::*;
use crate::map::{Grid, positions};
use crate::{Map, solve, walking_times};

fn slow(nanoseconds: impl Fn(&Map) -> u64) -> (Growth, Option<Mistake>) {
    let finding = Fake::costing(nanoseconds).finding();
    assert_eq!(finding.complaint, Complaint::OutOfTime(LIMITS.time));
    (finding.growth.expect("no growth was measured"), finding.mistake)
}

fn assert_grows_like(growth: &Growth, power: f64) {
    assert!((growth.exponent.unwrap() - power).abs() < 0.1, "{growth:?}");
    assert!(
        growth.passes.iter().all(|&(size, time)| size < growth.breaks_at && time <= LIMITS.time)
    );
}

#[test]
fn going_over_the_map_every_second_is_quadratic_on_a_snake() {
    let (growth, mistake) = slow(|map| 5 * map.area() as u64 * u64::from(solve(map).unwrap_or(1)));
    assert_eq!(
        (growth.series, mistake),
        (Series::Squares(Recipe::SnakeWithoutFire), Some(Mistake::Rework))
    );
    assert_grows_like(&growth, 2.0);
}

#[test]
fn rework_too_slow_for_any_large_map_is_not_taken_for_a_copied_route() {
    let (_, mistake) = slow(|map| 200 * map.area() as u64 * u64::from(solve(map).unwrap_or(1)));
    assert_eq!(mistake, Some(Mistake::Rework));
}

#[test]
fn a_search_for_each_exit_or_fire_grows_with_the_side() {
    let (growth, mistake) = slow(|map| 40 * (map.area() * map.exits().count()) as u64);
    assert_eq!(
        (growth.series, mistake),
        (Series::Squares(Recipe::OpenField), Some(Mistake::SearchPerExit))
    );
    assert_grows_like(&growth, 1.5);

    let (growth, mistake) =
        slow(|map| 130 * ((map.open.count() - map.fire.count()) * map.fire.count()) as u64);
    assert_eq!(
        (growth.series, mistake),
        (Series::Squares(Recipe::LineOfFires), Some(Mistake::SearchPerFire))
    );
    assert_grows_like(&growth, 1.5);
}

#[test]
fn a_cost_for_each_case_grows_with_the_cases() {
    let (growth, mistake) = slow(|_| 50_000_000);
    assert_eq!((growth.series, mistake), (Series::TinyMaps, Some(Mistake::ResetCost)));
    assert!((40..=100).contains(&growth.breaks_at));
    assert_grows_like(&growth, 1.0);
}

#[test]
fn queueing_a_cell_once_for_each_way_to_it_explodes_in_a_small_room() {
    let (growth, mistake) = slow(|map| {
        let walking = walking_times(map);
        let mut cells: Vec<_> =
            positions(map.width(), map.height()).filter(|&at| walking.at(at).is_some()).collect();
        cells.sort_by_key(|&at| walking.at(at));
        let mut ways = Grid::over(map, 0u64);
        for &at in &cells {
            ways[at] =
                map.neighbours(at).map(|from| ways[from]).fold(0, u64::saturating_add).max(1);
        }
        ways.values().iter().copied().fold(0, u64::saturating_add)
    });
    assert_eq!(mistake, Some(Mistake::MarkOnPop));
    assert!(growth.breaks_at < 25 && growth.is_exponential(), "{growth:?}");
}

#[test]
fn a_time_that_explodes_elsewhere_is_not_said_to_explode_in_a_room() {
    let is_mostly_wall = |map: &Map| map.open.count() * 8 < map.area();
    let (growth, mistake) = slow(|map| match is_mostly_wall(map) && map.width() > 16 {
        true => 1 << map.width().min(60),
        false => 0,
    });
    assert!(growth.passes.iter().all(|&(side, _)| side < 45), "{growth:?}");
    assert_eq!(mistake, None);
}

#[test]
fn a_map_that_is_answered_quickly_but_wrongly_is_no_control_for_speed() {
    let fake = Fake::new(|job| {
        let maps = maps_in(job);
        let work: usize = maps.iter().map(|map| 40 * map.area() * map.exits().count()).sum();
        let usage = Usage { time: std::time::Duration::from_nanos(work as u64), memory: None };
        let is_room = |map: &Map| map.area() >= 400 && map.exits().count() == 1;
        Outcome {
            usage,
            ..printing(maps.iter().map(|map| if is_room(map) { Some(1) } else { solve(map) }))
        }
    });
    assert_eq!(fake.ids(), ["unknown", "unknown"]);
}

#[test]
fn a_long_queue_and_a_long_route_are_told_apart() {
    let squared = |count: usize| (count * count) as u64;
    let (growth, mistake) = slow(|map| 30 * map.area() as u64 + squared(map.fire.count()) / 50);
    assert_eq!((growth.power(), mistake), (Some(2.0), Some(Mistake::SlowQueue)));

    // Past some size, copying costs five times as much. That is not exponential time.
    let copying = |seconds: usize| squared(seconds) / if seconds > 60_000 { 10 } else { 50 };
    let (growth, mistake) = slow(|map| copying(solve(map).unwrap_or(0) as usize));
    assert_eq!((growth.is_exponential(), mistake), (false, Some(Mistake::CopiesRoute)));
}

#[test]
fn a_time_that_does_not_grow_has_no_exponent() {
    let cost = |map: &Map| match map.area() {
        ..600 => 0,
        area @ 600..50_000 => 100_000_000 - area as u64 * 100,
        _ => u64::MAX,
    };
    let (growth, mistake) = slow(cost);
    assert_eq!((growth.exponent, mistake), (None, None));
}

#[test]
fn a_hang_is_shrunk_and_has_no_growth() {
    let finding = Fake::costing(|map| if solve(map).is_none() { u64::MAX } else { 0 }).finding();
    assert_eq!(finding.complaint, Complaint::OutOfTime(LIMITS.time));
    assert!(
        finding.growth.is_none() && finding.mistake.is_none() && finding.twin.is_some(),
        "{finding:?}"
    );
    assert_eq!(finding.maps, ["###\n#@#\n###".parse().unwrap()]);
}

#[test]
fn a_program_that_never_ends_is_reported_on_the_simplest_map_soon_after_one_limit() {
    let mut fake = Fake::costing(|_| u64::MAX);
    fake.is_native = true;
    let [finding] = &fake.findings()[..] else { panic!() };
    assert_eq!(finding.maps, ["###\n#@#\n###".parse().unwrap()]);
    assert!(fake.now() < LIMITS.time * 4 / 3);
}

#[test]
fn maps_whose_times_only_add_up_to_the_short_limit_are_not_each_shrunk() {
    let clock = |nanoseconds: u64| {
        let mut fake = Fake::costing(|map| if map.fire.count() > 1 { nanoseconds } else { 0 });
        fake.is_native = true;
        let fake = fake.until(plan::MapKind::Reordered);
        assert!(fake.findings().is_empty());
        fake.now()
    };
    // Only at the second cost does a file go over that limit.
    assert!(clock(4_000_000) < clock(2_000_000) * 3);
}

#[test]
fn a_program_that_often_hangs_is_not_waited_for_on_every_map_that_could_explain_a_wrong_answer() {
    let hangs = std::cell::Cell::new(0);
    let fake = Fake::new(|job| match maps_in(job) {
        maps if maps.iter().any(|map| map.area() > 20) => {
            hangs.set(hangs.get() + 1);
            Outcome { end: End::OutOfTime, ..saying("") }
        }
        maps => printing(maps.iter().map(|map| solve(map).map(|seconds| 3 * seconds))),
    });
    assert!(fake.findings().iter().any(|finding| finding.complaint.wrong_case().is_some()));
    assert!(hangs.get() < 120, "{hangs:?}");
}

#[test]
fn a_search_that_goes_back_and_forth_for_ever_has_no_marks() {
    let can_pace = |map: &Map| solve(map).is_none() && map.neighbours(map.start()).next().is_some();
    let finding =
        Fake::costing(|map| if can_pace(map) && map.fire.count() < 2 { u64::MAX } else { 0 })
            .finding();
    assert_eq!(finding.mistake, Some(Mistake::NoMarks));
}

#[test]
fn growth_is_reported_as_text_and_as_json() {
    use crate::report::{Block, Judged, Report, Saved, json};

    let judgement = Ok(Fake::costing(|_| 50_000_000).judge());
    let (solution, problem, language) = Default::default();
    let judged = Judged {
        solution,
        student: String::new(),
        problem,
        language,
        judgement,
        saved: vec![Saved::default()],
    };

    let json = serde_json::to_value(json::solution(&judged)).unwrap();
    let (summary, growth) = (&json["findings"][0]["summary"], &json["findings"][0]["growth"]);
    assert_eq!(summary, "Your program needed more than 2 s of CPU time.");
    let exponent = judged.findings()[0].growth.as_ref().unwrap().exponent.unwrap();
    let expected = serde_json::json!({
        "family": "tiny-maps", "unit": "cases", "breaks_at": 100, "exponent": exponent,
    });
    assert_eq!(*growth, expected);

    let mut report = Report::new(Default::default(), 100);
    report.first_finding("", &judged.findings()[0]);
    let [_, _, Block::Heading(title), Block::Table { rows, .. }, Block::Paragraph(grows), ..] =
        &report.blocks[..]
    else {
        panic!("{:?}", report.blocks)
    };
    let cells: Vec<&str> = rows.iter().flatten().map(|cell| cell.text.as_str()).collect();
    assert_eq!(title[0].text, "On tiny maps, your program goes over the limit at 100 cases");
    assert_eq!(cells[4..], ["22 cases", "1.12 s", "100 cases", "over the limit"]);
    assert_eq!(grows.text, "The running time grows in proportion to the number of cases.");
}

#[test]
fn linear_growth_is_not_claimed_if_it_does_not_lead_to_the_time_out() {
    let (growth, _) =
        slow(|map| if map.area() < 200_000 { 300 * map.area() as u64 } else { u64::MAX });
    assert_eq!((growth.breaks_at, growth.exponent), (1000, None));
    let (growth, _) = slow(|map| 3000 * map.area() as u64);
    assert_grows_like(&growth, 1.0);
}

#[test]
fn time_goes_on_standard_error_only_if_the_search_is_otherwise_quick() {
    let mistake = |nanoseconds: fn(u64) -> u64| {
        let fake = Fake::new(move |job| {
            let cells: usize = maps_in(job).iter().map(|map| map.open.count()).sum();
            let usage = Usage {
                time: std::time::Duration::from_nanos(nanoseconds(cells as u64)),
                memory: None,
            };
            Outcome { usage, stderr: "fire at 1 1\n".repeat(cells.min(80_000)), ..right(job) }
        });
        fake.finding().mistake
    };
    assert_eq!(mistake(|cells| 5000 * cells), Some(Mistake::SlowStderr));
    assert_eq!(mistake(|cells| cells * cells / 20), None);
}
