use std::cell::Cell;

use super::fake::*;
use super::learner::{self, Slip};
use crate::judge::*;
use crate::{Problem, Reader, solve};

fn mistake_of(slip: Slip) -> Option<Mistake> {
    Fake::answering(|map| learner::solve(map, slip)).finding().mistake
}

#[test]
fn each_slip_in_the_race_gets_its_name() {
    for (slip, mistake) in [
        (Slip::AllowsTies, Mistake::Tie),
        (Slip::KeepsLastFire, Mistake::OneFire),
        (Slip::LeavesFiresUnmarked, Mistake::UnmarkedFire),
        (Slip::SpreadsFiresInTurn, Mistake::FiresInTurn),
        (Slip::NeverSpreads, Mistake::StillFire),
        (Slip::NeverIs(-1), Mistake::UnreachedBurns),
        (Slip::DiesUnderfoot, Mistake::BurnsUnderfoot),
        (Slip::DiesUnderfootOnceMoving, Mistake::ErasedTime),
        (Slip::MissesEdgeAtStart, Mistake::EdgeStart),
        (Slip::MissesThinEdges, Mistake::ThinMap),
        (Slip::MissesBottomEdge, Mistake::OneSide),
        (Slip::SkipsLastStep, Mistake::OffByOne),
        (Slip::UsesStack, Mistake::DepthFirst),
        (Slip::CountsPops, Mistake::PopsAsTime),
    ] {
        assert_eq!(mistake_of(slip), Some(mistake), "{slip:?}");
    }
}

#[test]
fn slips_that_need_a_large_map_get_their_names() {
    assert!(matches!(
        mistake_of(Slip::NeverIs(999)),
        Some(Mistake::SmallInfinity { seconds: 999.. })
    ));
    assert_eq!(mistake_of(Slip::FireStopsAtColumn(999)), Some(Mistake::SmallArray { side: 1000 }));
}

#[test]
fn a_slip_that_is_not_known_gets_no_name() {
    assert_eq!(mistake_of(Slip::FireNeverClimbs), None);
    assert_eq!(mistake_of(Slip::FireStopsAtColumn(4)), None);
}

#[test]
fn right_answers_printed_wrongly_are_told_apart() {
    let printed_as = |old: &'static str, new: &'static str| {
        let changed =
            move |job: Job| String::from_utf8(right(job).stdout).unwrap().replace(old, new);
        Fake::new(move |job| saying(changed(job))).finding().mistake
    };
    assert_eq!(printed_as("IMPOSSIBLE", "Impossible"), Some(Mistake::LetterCase));
    assert_eq!(printed_as("\n", "\ndone\n"), Some(Mistake::DebugOutput));
    let wrong_word = Mistake::WrongWord { said: "-1".into(), right: "IMPOSSIBLE" };
    assert_eq!(printed_as("IMPOSSIBLE", "-1"), Some(wrong_word));
}

#[test]
fn a_program_that_reads_its_own_file_is_given_it_but_only_inside_its_folder() {
    let mut fake = Fake::new(|job| {
        assert!(job.local_files.iter().all(|path| path.is_relative() && !path.starts_with("..")));
        if job.local_files.contains(&"data/5427.txt".into()) { right(job) } else { saying("") }
    });
    fake.source = r#"open("data/5427.txt"); open("../up.txt"); open("/root.txt")"#;
    assert_eq!(fake.finding().mistake, Some(Mistake::LocalFile));
}

#[test]
fn another_format_is_recognised() {
    let only_reads = |problem: Problem| {
        Fake::new(move |job| {
            match Reader::new(job.input, Some(problem))
                .and_then(Iterator::collect::<std::result::Result<Vec<_>, _>>)
            {
                Ok(maps) => saying(problem.answer_text(&maps).unwrap()),
                Err(_) => crashing(Crash::Abort, ""),
            }
        })
    };
    assert_eq!(
        only_reads(Problem::Slikar).finding().mistake,
        Some(Mistake::SiblingProblem(Problem::Slikar))
    );

    let height_first = Fake::new(|job| {
        let as_uva = String::from_utf8_lossy(job.input).replace('@', "J").replace('*', "F");
        right(Job { input: as_uva.as_bytes(), ..job })
    });
    assert_eq!(height_first.finding().mistake, Some(Mistake::SwappedSides(Problem::Fire)));
}

#[test]
fn what_one_case_leaves_to_the_next_is_stale_state() {
    let finding = Fake::new(|job| {
        let maps = maps_in(job);
        let follows_wider =
            |index: usize| index > 0 && maps[index - 1].width() > maps[index].width();
        printing((0..maps.len()).map(|index| solve(&maps[index]).filter(|_| !follows_wider(index))))
    })
    .finding();
    assert_eq!((finding.maps.len(), finding.wrong_case), (2, Some(1)));
    assert_eq!(finding.mistake, Some(Mistake::StaleState));
}

#[test]
fn a_program_that_fails_only_sometimes_gets_no_name() {
    let runs = Cell::new(0);
    let finding = Fake::new(|job| {
        let slip =
            if runs.replace(runs.get() + 1) % 2 == 1 { Slip::AllowsTies } else { Slip::None };
        printing(maps_in(job).iter().map(|map| learner::solve(map, slip)))
    })
    .finding();
    let Flaky { failures, runs } = finding.flaky.unwrap();
    assert!((runs / 2..=runs / 2 + 1).contains(&failures) && finding.mistake.is_none());
}

#[test]
fn a_full_heap_is_the_memory_limit_and_any_other_crash_is_itself() {
    let complaint =
        |stderr| Fake::new(move |_| crashing(Crash::Status(1), stderr)).finding().complaint;
    assert_eq!(complaint("MemoryError"), Complaint::OutOfMemory { megabytes: 256 });
    assert_eq!(complaint("IndexError"), Complaint::Crash(Crash::Status(1)));
}
