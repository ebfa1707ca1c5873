//! Timing contenders against each other. Queries go in, and each contender's time comes out.

use std::fmt::Debug;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use itertools::{Itertools, izip};
use rustix::time::{ClockId, clock_gettime};

/// How often each query is timed, unless the contenders are too slow for that.
pub const ROUNDS: usize = 9;
pub const FEW_ROUNDS: usize = 3;

/// Some queries, and the contenders that answer them. An answer is a number on which they can
/// be compared, such as the length of a route.
pub struct Race<'a, Q> {
    queries: &'a [Q],
    names: Vec<&'static str>,
    contenders: Vec<Box<dyn FnMut(Q) -> Option<usize> + 'a>>,
}

impl<'a, Q: Copy + Debug> Race<'a, Q> {
    pub fn on(queries: &'a [Q]) -> Self {
        Self { queries, names: Vec::new(), contenders: Vec::new() }
    }

    pub fn with(
        mut self,
        name: &'static str,
        contender: impl FnMut(Q) -> Option<usize> + 'a,
    ) -> Self {
        self.names.push(name);
        self.contenders.push(Box::new(contender));
        self
    }

    /// The first contender's mean time a query in microseconds, and then how many times as long each of
    /// the others takes. They must agree on every answer.
    pub fn run(self, rounds: usize) -> Result<Vec<f64>> {
        let Self { queries, names, mut contenders } = self;
        let mut best_times = vec![vec![f64::INFINITY; queries.len()]; contenders.len()];
        let mut answers = vec![None; queries.len()];
        for _ in 0..rounds {
            for (name, contender, best) in izip!(&names, &mut contenders, &mut best_times) {
                for (index, &query) in queries.iter().enumerate() {
                    let worked = processor_time()?;
                    let began = Instant::now();
                    let answer = contender(query);
                    // On a busy machine, the wall clock overstates a long query, which is always
                    // interrupted. The processor's clock overstates a short one, because it is slow to
                    // read. So the lesser of the two counts.
                    let time = began.elapsed().min(processor_time()? - worked);
                    best[index] = best[index].min(time.as_secs_f64() * 1e6);
                    let agreed = *answers[index].get_or_insert(answer);
                    ensure!(
                        answer == agreed,
                        "{name} gives {answer:?} for {query:?}, not {agreed:?}"
                    );
                }
            }
        }
        let totals = best_times.iter().map(|times| times.iter().sum::<f64>()).collect_vec();
        let mut figures = totals.iter().map(|total| total / totals[0]).collect_vec();
        figures[0] = totals[0] / queries.len() as f64;
        Ok(figures)
    }

    /// How many times as long as the first contender the best of the others takes.
    pub fn lead(self) -> Result<f64> {
        Ok(least(&self.run(ROUNDS)?[1..]))
    }
}

pub fn least(values: &[f64]) -> f64 {
    values.iter().copied().fold(f64::INFINITY, f64::min)
}

fn processor_time() -> Result<Duration> {
    Ok(clock_gettime(ClockId::ThreadCPUTime).try_into()?)
}
