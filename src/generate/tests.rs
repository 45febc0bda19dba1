use super::*;
use crate::testing::naive;
use crate::{Explanation, HeadStart};

#[test]
fn every_family_is_valid_at_every_small_size_or_says_it_is_too_small() {
    for (&problem, &family) in Problem::ALL
        .iter()
        .flat_map(|problem| Family::ALL.iter().map(move |family| (problem, family)))
    {
        let mut generator = Generator::new(problem, 1);
        let sizes = (1..=9)
            .chain([50])
            .flat_map(|width| (1..=9).chain([50]).map(move |height| (width, height)));
        for (width, height) in
            sizes.filter(|&(width, height)| problem.spec().limits.allow(width, height))
        {
            let is_race = matches!(family, Family::WonByOne | Family::LostByOne);
            match generator.map(family, width, height) {
                Ok(map) => assert_eq!(
                    problem.validate(problem.input_bytes(&[map])),
                    Ok(1),
                    "{family} {problem}"
                ),
                Err(error) => {
                    assert!(width * height == 1 || is_race && width.min(height) < 5, "{error}")
                }
            }
        }
    }
}

#[test]
fn close_races_are_decided_by_one_second() {
    for &problem in Problem::ALL {
        let mut generator = Generator::new(problem, 2);
        for side in 6..26 {
            let won = generator.map(Family::WonByOne, side, 31 - side).unwrap();
            assert_eq!(naive::head_start(&won), Some(HeadStart::Seconds(0)), "{won}");
            let lost = generator.map(Family::LostByOne, side, 31 - side).unwrap();
            assert_eq!(
                (naive::seconds(&lost, 0), Explanation::new(&lost).margin()),
                (None, Some(0)),
                "{lost}"
            );
        }
    }
}

#[test]
fn corridors_can_be_walked_to_their_end() {
    for (problem, family) in Problem::in_rows().flat_map(|problem| {
        [Family::Snake, Family::Spiral, Family::Forks].map(|family| (problem, family))
    }) {
        let mut generator = Generator::new(problem, 3);
        for (width, height) in (5..20).flat_map(|width| (5..20).map(move |height| (width, height)))
        {
            let map = generator.map(family, width, height).unwrap();
            assert!(crate::solve(&map).is_some(), "{map}");
        }
    }
}

#[test]
fn impossible_sizes_are_errors() {
    let mut generator = Generator::new(Problem::Fire, 1);
    assert!(generator.map(Family::Field, 0, 5).unwrap_err().to_string().ends_with("too small"));
    assert!(
        generator.map(Family::Field, usize::MAX, 5).unwrap_err().to_string().ends_with("too large")
    );
}

/// Stored seeds must keep their bytes. If this fails, undo the change; do not update a hash.
#[test]
fn seeds_keep_their_bytes() {
    use Problem::*;
    let released = [Fire, FireUva, FireSingle, Slikar, Monsters, HeadStart];
    let hash = |family| {
        let bytes = released.into_iter().flat_map(|problem| {
            let mut generator = Generator::new(problem, 2026);
            problem.input_bytes(
                &[(7, 6), (21, 11), (44, 50)]
                    .map(|(width, height)| generator.map(family, width, height).unwrap()),
            )
        });
        bytes.fold(0x811C_9DC5_u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
    };
    let pinned = [
        1323528108, 3940607644, 73477088, 1098345499, 3650104133, 1343525565, 2345238615,
        1833747165, 2265828208, 634163963, 3137005962, 2844630821, 1188847649, 3715925086,
        625689912,
    ];
    assert_eq!(Family::ALL.iter().map(|&family| hash(family)).collect::<Vec<_>>(), pinned);
}
