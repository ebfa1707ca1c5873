//! Going beyond the samples. `cargo xtask ci samples` tries it on real programs.

use itertools::Itertools;
use maze_inputs::random_tests;
use maze_judge::Format;

use super::limits::terms;
use super::samples;
use crate::beyond::ladders::{self, Ladder};
use crate::draft::{Samples, Term};

/// Samples of each shape, with a `/` for a line break.
const SAMPLES: [&str; 8] = [
    "2/4 5/#####/#J..#/#.#F#/#.###/3 4/##.#/#J.F/#.##",
    "4 4/1 2 0/1 1 1 1/1 0 0 1/1 0 1 1/1 1 1 1",
    "3/5 7 2/3 2 4/7 6 3",
    "1 0 3/4 2 5/7 8 6",
    "1/5 3 3/0 2/1 2/4 0",
    "5 7 2/0 2 4 4/1 1 2 5",
    "1/8/0 0/7 0",
    "3 4/.#../..../#..S/LLUR",
];

/// Every ladder, and the terms that all their steps need.
fn ladders(samples: &Samples, terms: &[Term]) -> (Vec<Ladder>, Vec<Term>) {
    let draft = &samples.draft(terms).unwrap();

    let mut all = ladders::of_single_guesses(draft);
    all.extend([ladders::of_smaller_grids(draft), ladders::of_larger_grids(draft)]);
    all.retain(|ladder| !ladder.steps.is_empty());
    (all, [terms, &ladders::marks(draft)].concat())
}

#[test]
fn an_input_beyond_the_samples_gets_an_objection() {
    let (fire, heights) = (SAMPLES[0], SAMPLES[2]);
    for (sample, input, words) in [
        (fire, "1/6 5/#####/#J..F/#.###/#.###/#.###/#.###", "`rows`, from 3 to 4, found 6"),
        (fire, "1/3 4/.#.#/#J.F/#.##", "expected `#` at the top left, found `.`"),
        (fire, "1/3 4/##.#/#JFF/#.##", "expected one `F`, but line 4 has another"),
        (heights, "3/5 7 2/3 9 4/7 6 3", "expected `2..7`, found `9`"),
        (heights, "1/5", "`side`, from 3 to 3, found 1"),
    ] {
        let draft = samples(sample).unwrap().draft(&[]).unwrap().description().unwrap();
        let objection = draft.objection(&input.replace('/', "\n")).unwrap();
        assert!(objection.contains(words), "{objection}");
    }
}

#[test]
fn every_looser_draft_takes_the_samples_and_several_give_new_inputs() {
    for sample in SAMPLES {
        let samples = samples(sample).unwrap();
        let first = samples.draft(&[]).unwrap().description().unwrap();
        let (ladders, base) = ladders(&samples, &[]);
        let mut with_new_inputs = 0;
        for Ladder { title, shared, steps, .. } in &ladders {
            let terms = [&base[..], shared, &steps[0]].concat();
            let Ok(looser) = samples.draft(&terms).and_then(|it| it.description()) else {
                continue;
            };
            assert_eq!(looser.objection(&sample.replace('/', "\n")), None, "{sample}: {title}");
            let format: &dyn Format = &looser;
            let mut inputs =
                random_tests(&looser, 1).take(20).map(|it| format.input_text(&it.cases));
            with_new_inputs += usize::from(inputs.any(|input| first.objection(&input).is_some()));
        }
        let enough = ladders.len().min(3);
        assert!(with_new_inputs >= enough, "{sample}: {with_new_inputs} of {}", ladders.len());
    }
}

#[test]
fn no_ladder_passes_what_the_user_has_settled() {
    let samples = samples(SAMPLES[0]).unwrap();
    let titles = |options| {
        let (ladders, _) = ladders(&samples, &terms(&samples, options).unwrap());
        ladders.into_iter().map(|ladder| ladder.title).collect_vec()
    };
    let unsettled = titles("");
    let settled = titles("--limit rows=3..9 --limit cols=3..9 --limit J=1 --promise top-left=yes");
    for title in
        ["larger grids", "smaller grids", "more `J`", "fewer `J`", "`top-left` not promised"]
    {
        assert!(unsettled.contains(&title.into()) && !settled.contains(&title.into()), "{title}");
    }
    assert!(settled.contains(&"more `F`".into()));
}
