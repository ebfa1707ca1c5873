//! Going beyond the samples. A draft allows no more than they show, and most mistakes need more.
//!
//! So the hunt runs again, briefly, on one looser draft after another. A failure there is shrunk,
//! and the warning about it is what `validate` says when it holds that input to the first draft.

pub mod ladders;
mod warning;

use anyhow::Result;
use itertools::{Itertools, interleave};
use maze_core::Maze;
use maze_inputs::{ROUND, large_edge_tests, random_tests, small_edge_tests};
use maze_judge::Referee;
use maze_model::Case;
use maze_run::Checks;
use maze_stress::{Activity, BriefHunt, ExtraFinding, Report, Subject, largest_first};
use maze_text::count_of;

use crate::description::Description;
use crate::draft::{Draft, Samples, Term};
use crate::{jury::Jury, source::Drafting};
use ladders::Ladder;

/// Some mistakes need two changes, such as an open corner and no fire. So the guesses that were
/// harmless alone are dropped together, on the samples' sizes and on this many larger ones.
const SIZES_TOGETHER: usize = 2;
/// A step is harmless if the right program answers this many inputs for each one that it skips.
const ANSWERS_FOR_A_SKIP: u64 = 4;

/// The hunt beyond the samples, with what it has seen so far.
struct Beyond<'a> {
    samples: &'a Samples,
    draft: &'a Draft,
    jury: &'a Jury,
    subject: &'a Subject<'a>,
    seed: u64,
    /// The build with checks, if it is to be run.
    checks: Option<&'a Checks>,
    found: Vec<ExtraFinding>,
    /// How many inputs both programs have agreed on, and the largest case among them.
    agreed: u64,
    largest: Option<Case>,
    /// The titles of the ladders that had such inputs, and of those that the right program gave up
    /// on.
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
    let mut beyond = Beyond {
        samples: &drafting.samples,
        draft: &drafting.draft,
        jury,
        subject,
        seed,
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
        Some(finding) if !finding.fails_only_with_checks() => {
            beyond.offer_smaller(&finding.input_text(subject.referee))?
        }
        _ => beyond.climb_all()?,
    }
    let notes = beyond.notes();
    let overflow = if had_overflowed { None } else { subject.program.overflow() };
    let overflow_remarks = overflow.map(|overflow| beyond.remarks_on_overflow(&overflow.input));
    let found = beyond.found;
    if let Some(remarks) = overflow_remarks {
        report.add_overflow(&remarks);
    }
    found.into_iter().for_each(|extra| report.add(extra));
    Ok(notes)
}

impl Beyond<'_> {
    fn climb_all(&mut self) -> Result<()> {
        self.climb(&ladders::of_smaller_grids(self.draft))?;
        let mut harmless = Vec::new();
        for ladder in ladders::of_single_guesses(self.draft) {
            let furthest_harmless = self.climb(&ladder)?.pop();
            harmless.extend(furthest_harmless.unwrap_or_default());
        }
        // Places cannot count both from 0 and from 1.
        harmless.retain(|term| !matches!(term, Term::CountsFrom(_)));

        let mut sizes = self.climb(&ladders::of_larger_grids(self.draft))?;
        // With no larger size, the largest inputs that the draft allows are tried, by a step of no
        // terms.
        sizes.resize(sizes.len().clamp(1, SIZES_TOGETHER), Vec::new());
        // The small inputs come first.
        sizes.insert(0, Vec::new());
        for (index, size) in sizes.iter().enumerate() {
            let together = Ladder {
                title: "several of these at once".into(),
                shared: Vec::new(),
                steps: vec![[&harmless[..], size].concat()],
                is_large: index > 0,
            };
            if self.climb(&together)?.is_empty() {
                break;
            }
        }
        Ok(())
    }

    /// Takes the steps of `ladder` until one program fails, and gives those that were harmless.
    fn climb(&mut self, ladder: &Ladder) -> Result<Vec<Vec<Term>>> {
        let Ladder { title, shared, steps, is_large } = ladder;
        let mut harmless = Vec::new();
        let mut below = shared.clone();
        for step in steps {
            if self.found.iter().any(ExtraFinding::is_sure_failure) {
                break;
            }
            (self.subject.progress)(Activity::Stage(&format!("beyond the samples: {title}")));
            let terms = [&shared[..], step].concat();
            let BriefHunt { passed, skipped, largest, failure } =
                self.hunt(&terms, &below, *is_large)?;
            if let Some(input) = failure {
                self.warn(&terms, input, *is_large)?;
                break;
            }
            self.agreed += passed;
            let both = largest.into_iter().chain(self.largest.take());
            self.largest = both.max_by_key(|case| case.board.cell_count());
            if passed > 0 {
                self.reached.push(title.clone());
            } else if skipped > 0 {
                self.given_up.push(title.clone());
                break;
            }
            if passed >= ANSWERS_FOR_A_SKIP * skipped {
                harmless.push(step.clone());
            }
            below = terms;
        }
        Ok(harmless)
    }

    /// The draft with more `terms`. There is none if they ask for what cannot be, such as a cell of
    /// 100 in a grid with no spaces.
    fn looser(&self, terms: &[Term]) -> Option<Description> {
        let terms = [&self.draft.terms.list, &ladders::marks(self.draft), terms].concat();
        self.samples.draft(&terms).ok()?.description().ok()
    }

    /// Hunts among the inputs that a draft allows with these `terms`, but not with those `below`.
    fn hunt(&self, terms: &[Term], below: &[Term], is_large: bool) -> Result<BriefHunt> {
        let (Some(looser), Some(stricter)) = (self.looser(terms), self.looser(below)) else {
            return Ok(BriefHunt::default());
        };
        let jury = &self.jury.beyond(looser);
        let looser = &jury.description;
        // There may be time for only a few tests, so the likeliest to fail come first.
        let random = random_tests(looser, self.seed);
        let tests: Box<dyn Iterator<Item = _> + Send> = if is_large {
            Box::new(largest_first(large_edge_tests(looser)).into_iter().chain(random.take(ROUND)))
        } else {
            // The extremes of each glyph and number are the last of the edge cases.
            let edges = small_edge_tests(looser).into_iter().rev();
            Box::new(interleave(edges, random.take(ROUND / 2)))
        };
        let new_tests =
            tests.filter(|test| stricter.objection(&looser.text_of(&test.cases)).is_some());
        let subject = Subject { referee: jury, ..*self.subject };
        let mut hunt = subject.hunt_briefly(new_tests, self.checks)?;
        // Two programs that overrun their arrays alike may agree, though neither has answered.
        if is_large
            && let Some(largest) = &hunt.largest
            && jury.has_doubts(std::slice::from_ref(largest))?
        {
            hunt.largest = None;
        }
        Ok(hunt)
    }

    /// The lines that say how far both programs have been seen to agree.
    fn notes(&self) -> Vec<String> {
        let mut notes = Vec::new();
        if let Some(largest) = &self.largest {
            let inputs = count_of(self.agreed, "input");
            let titles = self.reached.iter().unique().join("; ");
            notes.push(format!("Beyond the samples, it agrees on {inputs}, with: {titles}."));
            if largest.board.cell_count() > 1 {
                let size = largest.size_text(largest.board.size().levels > 1);
                notes.push(format!("The largest of these that both programs answered was {size}."));
            }
        }
        if !self.given_up.is_empty() {
            let titles = self.given_up.join("; ");
            notes.push(format!(
                "Given up, where the right program had no more sure answers: {titles}."
            ));
        }
        notes
    }
}
