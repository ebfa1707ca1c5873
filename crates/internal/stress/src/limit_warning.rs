//! Programs that pass here, where the limits are generous, but may not pass on the judge.

use std::time::Duration;

use anyhow::Result;
use maze_run::{Line, Overflow};

use crate::trial::Trial;
use crate::{Subject, hints};

/// Why the judge may refuse a program that has passed every test.
pub(crate) struct LimitWarning {
    /// Whole sentences, of which the first begins with a small letter.
    pub message: String,
    pub line: Option<Line>,
    /// The input on which a limit is broken. A program that is only near a limit has none.
    pub input: Option<String>,
}

impl Subject<'_> {
    /// What to tell the author of a program that has passed every test, if anything. `slowest` is
    /// the trial that took longest.
    pub(crate) fn limit_warning(&self, slowest: Option<&Trial>) -> Result<Option<LimitWarning>> {
        if let Some(overflow) = self.program.overflow() {
            return Ok(Some(too_deep(overflow)));
        }
        let (Some(slowest), Some(seconds)) = (slowest, self.judges_seconds()) else {
            return Ok(None);
        };
        let allowed = Duration::from_secs(seconds.into());
        let Trial { cases, mut time, .. } = slowest.clone();
        // Even processor time varies, so the best of three runs counts.
        for _ in 0..2 {
            if time > allowed / 2
                && let Some(again) = self.run(&cases)?
            {
                time = time.min(again.time);
            }
        }
        if time <= allowed / 2 {
            return Ok(None);
        }
        let mut message = if time > allowed {
            format!(
                "it is too slow: the judge allows {seconds} s. Look for work that is repeated, or for slow input or output."
            )
        } else {
            format!(
                "it takes more than half of the {seconds} s that the judge allows, and the judge's computer may be slower."
            )
        };
        if let Some(line) = hints::slow_line(self.program, &cases) {
            message += &format!(" {line}");
        }
        let input = (time > allowed).then(|| self.input_text(&cases));
        Ok(Some(LimitWarning { message, line: None, input }))
    }

    /// The time that the judge allows this program. Each judge gives slower languages more in its
    /// own way, so it is known only for a native program.
    pub(crate) fn judges_seconds(&self) -> Option<u32> {
        if self.program.is_native() { self.problem()?.statement().seconds } else { None }
    }
}

/// The warning for a program that passes only with a larger stack.
pub(crate) fn too_deep(Overflow { runtime, input, line }: &Overflow) -> LimitWarning {
    let message = format!(
        "it overflows the stack of plain `{runtime}`, and passes here only with a larger one, which \
         not every judge gives. Use a loop in place of a deep recursion, or of a call with very \
         many arguments."
    );
    LimitWarning { message, line: line.clone(), input: Some(input.clone()) }
}
