//! Programs that pass here, where the limits are generous, but may not pass on the judge.

use std::time::Duration;

use anyhow::Result;
use maze_model::Case;
use maze_run::{Line, Overflow};

use crate::{Subject, hints};

/// Why the judge may refuse a program that has passed every test.
pub(crate) struct LimitWarning {
    /// Whole sentences, of which the first begins with a small letter.
    pub message: String,
    pub line: Option<Line>,
    /// The input on which a limit is broken. A program that is only near a limit has none.
    pub input: Option<String>,
}

/// The test on which a program took longest.
pub(crate) struct Slowest {
    pub cases: Vec<Case>,
    pub time: Duration,
}

impl Subject<'_> {
    /// What to tell the author of a program that has passed every test.
    pub(crate) fn limit_warning(&self, slowest: Option<&Slowest>) -> Result<Option<LimitWarning>> {
        match (self.program.overflow(), slowest.zip(self.judges_time())) {
            (Some(overflow), _) => Ok(Some(too_deep(overflow))),
            (None, Some((slowest, allowed))) => self.too_slow(slowest, allowed),
            (None, None) => Ok(None),
        }
    }

    /// The time that the judge allows this program. Each judge gives slower languages more in its
    /// own way, so it is known only for a native program.
    pub(crate) fn judges_time(&self) -> Option<Duration> {
        let seconds = self.referee.problem()?.statement().seconds?;
        self.program.is_native().then(|| Duration::from_secs(seconds.into()))
    }

    fn too_slow(&self, slowest: &Slowest, allowed: Duration) -> Result<Option<LimitWarning>> {
        let cases = &slowest.cases;
        let mut time = slowest.time;
        // Even processor time varies, so the best of three runs counts.
        for _ in 0..2 {
            if time > allowed / 2 {
                time = self.run(cases)?.map_or(time, |again| again.time.min(time));
            }
        }
        let seconds = allowed.as_secs();
        let mut message = if time > allowed {
            format!(
                "it is too slow: the judge allows {seconds} s. Look for work that is repeated, or for slow input or output."
            )
        } else if time > allowed / 2 {
            format!(
                "it takes more than half of the {seconds} s that the judge allows, and the judge's computer may be slower."
            )
        } else {
            return Ok(None);
        };
        message.extend(hints::slow_line(self.program, cases).map(|line| format!(" {line}")));
        let input = (time > allowed).then(|| self.input_text(cases));
        Ok(Some(LimitWarning { message, line: None, input }))
    }
}

pub(crate) fn too_deep(Overflow { runtime, input, line }: &Overflow) -> LimitWarning {
    let message = format!(
        "it overflows the stack of plain `{runtime}`, and passes here only with a larger one, which \
         not every judge gives. Use a loop in place of a deep recursion, or of a call with very \
         many arguments."
    );
    LimitWarning { message, line: line.clone(), input: Some(input.clone()) }
}
