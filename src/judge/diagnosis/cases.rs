//! Mistakes that show only when one case follows another.

use std::io::Result;

use crate::judge::complaint::{AnswerFault, Complaint};
use crate::judge::mistake::Mistake;
use crate::judge::plan::{targeted, with_goal_of};
use crate::judge::run::{Failure, Symptom};
use crate::judge::trial::Trial;
use crate::{Map, Problem};

pub(in crate::judge) async fn diagnose(
    trial: &Trial<'_>,
    failure: &Failure,
) -> Result<Option<Mistake>> {
    let Failure { maps, run } = failure;
    let [first, .., last] = &maps[..] else { return Ok(None) };
    if !trial.run_each(maps).await?.iter().all(|run| run.passed()) {
        return Ok(None);
    }
    let others = ["@", "###/#@#/###", "#####/#*.@./#####"]
        .map(|drawing| with_goal_of(trial.problem, &targeted::sketch(drawing)?));
    let others: Vec<Map> = match trial.problem {
        Problem::HeadStart => {
            ["[[0,0],[0,0]]", "[[0,2],[2,0]]"].iter().flat_map(|array| array.parse()).collect()
        }
        _ => others.into_iter().flatten().collect(),
    };

    if run.symptom() == Some(Symptom::Garbled) {
        // Whatever comes second, the first answer is there and no other.
        let stops = Complaint::WrongAnswer { case: Some(2), fault: AnswerFault::Missing };
        for other in others {
            if trial.run(&[first.clone(), other]).await?.complaint.as_ref() != Some(&stops) {
                return Ok(None);
            }
        }
        return Ok(Some(Mistake::QuitsEarly));
    }
    // It must be able to answer a second case at all.
    let reversed = (maps.len() == 2).then(|| [last.clone(), first.clone()]);
    for pair in others.into_iter().map(|other| [other, last.clone()]).chain(reversed) {
        if trial.run(&pair).await?.passed() {
            return Ok(Some(Mistake::StaleState));
        }
    }
    Ok(None)
}
