//! Timing contenders against each other. Queries go in, and each contender's time comes out.

use std::fmt::Debug;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use rustix::time::{ClockId, clock_gettime};

/// How often each query is timed, unless the contenders are too slow for that.
pub const ROUNDS: usize = 9;
pub const FEW_ROUNDS: usize = 3;

/// A name, and a function from a query to its answer.
pub type Contender<'a, Q> = (&'static str, Box<dyn FnMut(Q) -> Option<usize> + 'a>);

pub fn contender<'a, Q>(
    name: &'static str,
    answer: impl FnMut(Q) -> Option<usize> + 'a,
) -> Contender<'a, Q> {
    (name, Box::new(answer))
}

/// Each contender's mean time a query, in microseconds. They must agree on every answer.
pub fn race<'a, Q: Copy + Debug>(
    contenders: impl IntoIterator<Item = Contender<'a, Q>>,
    queries: &[Q],
    rounds: usize,
) -> Result<Vec<f64>> {
    let mut contenders = Vec::from_iter(contenders);
    let mut best_times = vec![vec![f64::INFINITY; queries.len()]; contenders.len()];
    let mut answers = vec![None; queries.len()];
    for _ in 0..rounds {
        for ((name, contender), best) in contenders.iter_mut().zip(&mut best_times) {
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
                ensure!(answer == agreed, "{name} gives {answer:?} for {query:?}, not {agreed:?}");
            }
        }
    }
    Ok(best_times.iter().map(|times| times.iter().sum::<f64>() / queries.len() as f64).collect())
}

/// How many times as long as the first contender the best of the others takes.
pub fn lead<'a, Q: Copy + Debug>(
    contenders: impl IntoIterator<Item = Contender<'a, Q>>,
    queries: &[Q],
) -> Result<f64> {
    Ok(least(&ratios(race(contenders, queries, ROUNDS)?)[1..]))
}

/// Keeps the first time, and divides the others by it.
pub fn ratios(mut times: Vec<f64>) -> Vec<f64> {
    for index in 1..times.len() {
        times[index] /= times[0];
    }
    times
}

pub fn least(values: &[f64]) -> f64 {
    values.iter().copied().fold(f64::INFINITY, f64::min)
}

fn processor_time() -> Result<Duration> {
    Ok(clock_gettime(ClockId::ThreadCPUTime).try_into()?)
}
