//! Going beyond the samples. A draft allows no more than they show, and most mistakes need more.
//!
//! So the hunt runs again, briefly, on one looser draft after another. A failure there is shrunk,
//! and the warning about it is what `validate` says when it holds that input to the first draft.

mod ladders;
mod warning;

use anyhow::Result;
use maze_core::Maze;
use maze_inputs::{ROUND, Test, large_edge_tests, random_tests, small_edge_tests};

use maze_model::Case;
use maze_run::Checks;
use maze_stress::{Activity, BriefHunt, Report, Subject, largest_first};
use maze_text::count_of;

use crate::description::Description;
use crate::draft::Term;
use crate::jury::Jury;
use crate::source::Drafting;
pub use ladders::{Ladder, Ladders, Step};

/// Some mistakes need two changes, such as an open corner and no fire. So the guesses that were
/// harmless alone are dropped together, on the samples' sizes and on this many larger ones.
const SIZES_TOGETHER: usize = 2;
/// A step is harmless if the right program answers this many inputs for each one that it skips.
const ANSWERS_FOR_A_SKIP: u64 = 4;

pub struct Search<'a> {
    drafting: &'a Drafting,
    jury: &'a Jury,
    subject: &'a Subject<'a>,
    seed: u64,
    ladders: Ladders<'a>,
    /// The build with checks, if it is to be run.
    checks: Option<&'a Checks>,
    found: Vec<maze_stress::ExtraFinding>,
    /// How many inputs both programs have agreed on, and the largest case among them.
    agreed: u64,
    largest: Option<Case>,
    /// The titles of the ladders that had such inputs, and of those that the right program gave up on.
    reached: Vec<String>,
    given_up: Vec<String>,
}

/// Goes on from `report`, which is of inputs within the draft. After a failure it looks for a
/// smaller input, and otherwise for a failure. It gives the lines for the end of the report.
pub fn go_on(
    drafting: &Drafting,
    jury: &Jury,
    subject: &Subject,
    report: &mut Report,
    seed: u64,
) -> Result<Vec<String>> {
    let had_overflowed = subject.program.overflow().is_some();
    let mut search = Search {
        drafting,
        jury,
        subject,
        seed,
        ladders: Ladders { draft: &drafting.draft, terms: &drafting.draft.terms },
        // A program that trips the checks within the draft would trip them everywhere.
        checks: report.finding().is_none().then(|| report.checks()),
        found: Vec::new(),
        agreed: 0,
        largest: None,
        reached: Vec::new(),
        given_up: Vec::new(),
    };
    match report.finding() {
        Some(finding) if finding.is_runaway() => {}
        Some(finding) if !finding.is_hidden() => {
            search.offer_smaller(&finding.input_text(subject.referee))?
        }
        _ => search.climb_all()?,
    }
    let notes = search.notes();
    let overflow = subject.program.overflow().filter(|_| !had_overflowed);
    let remarks = overflow.map(|overflow| search.remarks_on_overflow(&overflow.input));
    let found = search.found;
    remarks.into_iter().for_each(|remarks| report.add_overflow(&remarks));
    found.into_iter().for_each(|extra| report.add(extra));
    Ok(notes)
}

impl Search<'_> {
    fn climb_all(&mut self) -> Result<()> {
        let mut harmless = Vec::new();
        self.climb(&self.ladders.of_smaller_grids())?;
        for ladder in self.ladders.of_single_guesses() {
            let last_harmless = self.climb(&ladder)?.pop().unwrap_or_default();
            harmless.extend(last_harmless.terms);
        }
        let mut sizes = self.climb(&self.ladders.of_larger_grids())?;
        sizes.truncate(SIZES_TOGETHER);
        if sizes.is_empty() {
            sizes.push(Step { terms: Vec::new(), is_large: true });
        }
        sizes.insert(0, Step::default());
        harmless.retain(|term| !matches!(term, Term::CountsFrom(_)));
        for size in sizes {
            let steps = vec![Step { terms: [&harmless[..], &size.terms].concat(), ..size }];
            let together =
                Ladder { title: "several of these at once".into(), foot: Vec::new(), steps };
            if self.climb(&together)?.is_empty() {
                break;
            }
        }
        Ok(())
    }

    /// Takes the steps of `ladder` until one program fails, and gives those that were harmless.
    fn climb(&mut self, ladder: &Ladder) -> Result<Vec<Step>> {
        let mut harmless = Vec::new();
        let mut below = ladder.foot.clone();
        for step in &ladder.steps {
            if self.found.iter().any(|it| it.is_sure_failure()) {
                break;
            }
            (self.subject.progress)(Activity::Stage(&format!(
                "beyond the samples: {}",
                ladder.title
            )));
            let whole = Step { terms: [&ladder.foot[..], &step.terms].concat(), ..*step };
            let BriefHunt { passed, skipped, largest, failure } = self.hunt(&whole, &below)?;
            if let Some(input) = failure {
                self.report(whole, input)?;
                break;
            }
            self.agreed += passed;
            self.largest = largest
                .into_iter()
                .chain(self.largest.take())
                .max_by_key(|it| it.board.cell_count());
            if passed > 0 && !self.reached.contains(&ladder.title) {
                self.reached.push(ladder.title.clone());
            }
            if passed == 0 && skipped > 0 {
                self.given_up.push(ladder.title.clone());
                break;
            }
            if passed >= ANSWERS_FOR_A_SKIP * skipped {
                harmless.push(step.clone());
            }
            below = whole.terms;
        }
        Ok(harmless)
    }

    /// The draft with more `terms`. There is none if they ask for what cannot be, such as a cell of
    /// 100 in a grid with no spaces.
    fn looser(&self, terms: &[Term]) -> Option<Description> {
        let terms = [&self.drafting.draft.terms.list[..], &self.ladders.marks(), terms].concat();
        self.drafting.samples.draft(&terms).ok()?.description().ok()
    }

    /// Hunts among the inputs of `step` that a draft with the terms `below` does not allow.
    fn hunt(&self, step: &Step, below: &[Term]) -> Result<BriefHunt> {
        let (Some(looser), Some(stricter)) = (self.looser(&step.terms), self.looser(below)) else {
            return Ok(BriefHunt::default());
        };
        let jury = &self.jury.beyond(looser);
        let is_new =
            |test: &Test| stricter.objection(&jury.description.text_of(&test.cases)).is_some();
        let tests = tests(&jury.description, step, self.seed).filter(is_new);
        Subject { referee: jury, ..*self.subject }.hunt_briefly(tests, self.checks)
    }

    /// The lines that say how far both programs have been seen to agree.
    fn notes(&self) -> Vec<String> {
        let mut notes = Vec::new();
        if let Some(largest) = &self.largest {
            let inputs = count_of(self.agreed, "input");
            let mut note = format!(
                "Beyond the samples, it agrees on {inputs}, with: {}.",
                self.reached.join("; ")
            );
            if largest.board.cell_count() > 1 {
                let size = largest.size_text(largest.board.size().levels > 1);
                note += &format!("\nThe largest of these that both programs answered was {size}.");
            }
            notes.push(note);
        }
        if !self.given_up.is_empty() {
            notes.push(format!(
                "Given up, where the right program had no more sure answers: {}.",
                self.given_up.join("; ")
            ));
        }
        notes
    }
}

/// The inputs of one step. There may be time for only a few, so the likeliest to fail come first.
fn tests<'a>(
    looser: &'a Description,
    step: &Step,
    seed: u64,
) -> Box<dyn Iterator<Item = Test> + Send + 'a> {
    let random = random_tests(looser, seed);
    if step.is_large {
        return Box::new(
            largest_first(large_edge_tests(looser)).into_iter().chain(random.take(ROUND)),
        );
    }
    // The extremes of each glyph and number are the last of the edge cases.
    let edges = small_edge_tests(looser).into_iter().rev();
    Box::new(itertools::interleave(edges, random.take(ROUND / 2)))
}
