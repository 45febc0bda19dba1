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
    assert!((growth.exponent.unwrap() - power).abs() < 0.2, "{growth:?}");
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
fn a_search_for_each_exit_or_fire_grows_with_the_side() {
    let (growth, mistake) = slow(|map| 40 * (map.area() * map.exits().len()) as u64);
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
    assert!((40..60).contains(&growth.breaks_at));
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
    assert!(growth.breaks_at < 25 && growth.exponent > Some(3.5), "{growth:?}");
}

#[test]
fn a_hang_is_shrunk_and_has_no_growth() {
    let finding = Fake::costing(|map| if solve(map).is_none() { u64::MAX } else { 0 }).finding();
    assert_eq!(finding.complaint, Complaint::OutOfTime(LIMITS.time));
    assert!(finding.growth.is_none() && finding.mistake.is_none());
    assert_eq!(finding.maps, ["###\n#@#\n###".parse().unwrap()]);
}

#[test]
#[cfg(feature = "json")]
fn growth_is_reported_as_text_and_as_json() {
    use crate::report::{Block, Judged, Report, json};

    let judgement = Ok(Fake::costing(|_| 50_000_000).judge());
    let (solution, problem, language, input) = Default::default();
    let judged = Judged { solution, problem, language, judgement, input };

    let json = serde_json::to_value(json::solution(&judged)).unwrap();
    let (summary, growth) = (&json["findings"][0]["summary"], &json["findings"][0]["growth"]);
    assert_eq!(summary, "It needed more than 2 s of processor time.");
    let exponent = judged.finding().unwrap().growth.as_ref().unwrap().exponent.unwrap();
    let expected = serde_json::json!({
        "family": "tiny-maps", "unit": "cases", "breaks_at": 54, "exponent": exponent,
    });
    assert_eq!(*growth, expected);

    let mut report = Report::new(Default::default(), 100);
    report.solution(&judged, None);
    let [_, _, Block::Heading(title), Block::Table { rows, .. }, Block::Paragraph(grows), ..] =
        &report.blocks[..]
    else {
        panic!("{:?}", report.blocks)
    };
    let cells: Vec<&str> = rows.iter().flatten().map(|cell| cell.text.as_str()).collect();
    assert_eq!(title[0].text, "On tiny maps it breaks at 54 cases");
    assert_eq!(cells[4..], ["36 cases", "1.82 s", "54 cases", "over the limit"]);
    assert_eq!(grows.text, "With N cases, its time grows like N^1.2.");
}
