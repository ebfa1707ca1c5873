//! Mistakes in reading. A program that is right once the input is rewritten expects that form.

use anyhow::Result;
use maze_run::{Cause, Language, in_parallel};
use maze_text::text_of;

use super::code::{Code, holds};
use super::{ENOUGH, Evidence, MaybeHint, words};
use crate::Subject;
use crate::trial::Trial;

pub fn opens_a_file(evidence: &Evidence) -> MaybeHint {
    const ADVICE: &str = "A judge has no files: read standard input, and print to standard output.";
    if evidence.crash.is_some_and(|crash| crash.cause == Cause::MissingFile) {
        return Ok(Some(format!("It opens a file. {ADVICE}")));
    }
    let ignores_input = evidence.passed.is_empty() || evidence.is_always_the_same();
    if evidence.probes.len() < ENOUGH || !ignores_input {
        return Ok(None);
    }
    let source = evidence.subject.program.source();
    let line = source.and_then(|(text, language)| line_that_opens(text, language));
    Ok(line.map(|line| {
        format!(
            "It does not answer the maze that it is given, and line {line} opens a file. {ADVICE}"
        )
    }))
}

/// The first line that opens a file by name, where no `#if` or test of the judge may skip it.
fn line_that_opens(source: &str, language: Language) -> Option<usize> {
    if source.contains("ONLINE_JUDGE") || source.contains("#if") {
        return None;
    }
    let calls = [
        "open(",
        "freopen(",
        "fopen(",
        "ifstream…(",
        "ofstream…(",
        "FileReader(",
        "FileInputStream(",
        "File(",
        "readFileSync(",
    ];
    let opens = |line: &str| {
        let has_name =
            |call| ['"', '\''].iter().any(|quote| holds(line, &format!("{call}{quote}")));
        calls.iter().any(has_name) && !line.contains("/dev/std")
    };
    Code::new(source, language).line(&opens)
}

/// Another form of an input with one case, and what it means if the program wants that.
struct Form {
    rewrite: fn(&mut Parts),
    when: &'static str,
    advice: &'static str,
}

/// An input with one case.
struct Parts {
    /// The line with the number of cases, or nothing.
    count: String,
    /// The line of numbers that begins the case, with its line break, or nothing.
    header: String,
    rows: String,
    /// The line that ends the input, or nothing.
    terminator: String,
}

impl Parts {
    fn joined(&self) -> String {
        let Self { count, header, rows, terminator } = self;
        format!("{count}{header}{rows}{terminator}")
    }
}

const LINE_BREAKS: &str = "It reads each line break as a cell. Read a whole row at a time, or skip blanks first, as scanf(\" %c\") does.";

const FORMS: &[Form] = &[
    Form {
        rewrite: |it| it.terminator.clear(),
        when: "the last line is left out",
        advice: "It takes the line that ends the input for one more case. Stop there, and print nothing for it.",
    },
    Form {
        rewrite: |it| it.count.clear(),
        when: "the first line is left out",
        advice: "That line is the number of cases: read it first, and then answer each case.",
    },
    Form {
        rewrite: |it| {
            it.count.insert_str(0, "1\n");
            it.terminator.clear();
        },
        when: "a line `1` is put first",
        advice: "It expects a number of cases there, and this problem gives none.",
    },
    Form {
        rewrite: |it| {
            let reversed =
                |line| words(line).into_iter().rev().collect::<Vec<_>>().join(" ") + "\n";
            it.header = it.header.lines().map(reversed).collect();
        },
        when: "the numbers on the case's first line are given in the other order",
        advice: "It has rows and columns swapped. Check which the statement gives first.",
    },
    Form {
        rewrite: |it| it.rows = it.rows.replace("\n\n", "\n"),
        when: "the empty lines are left out",
        advice: "The judge's input has them, so read past them.",
    },
    Form {
        rewrite: |it| {
            it.header = it.header.trim_end().into();
            it.rows = words(&it.rows).concat();
        },
        when: "the maze has no line breaks",
        advice: LINE_BREAKS,
    },
    Form {
        rewrite: |it| it.rows = it.rows.replace('\n', ""),
        when: "the maze has no line breaks",
        advice: LINE_BREAKS,
    },
    Form {
        rewrite: |it| it.header = it.header.trim_end().into(),
        when: "no line break follows the size",
        advice: "After reading the numbers, it takes the rest of their line for a row. Skip that first.",
    },
    Form {
        rewrite: |it| {
            let spaced =
                |row: &str| row.chars().map(String::from).collect::<Vec<_>>().join(" ") + "\n";
            it.rows = it.rows.lines().map(spaced).collect();
        },
        when: "spaces are put between the cells",
        advice: "The judge's rows have none. Read each row as a string, or a digit at a time with \"%1d\".",
    },
    Form {
        rewrite: |it| it.rows = it.rows.replace(' ', ""),
        when: "there are no spaces between the cells",
        advice: "The judge's rows have them. Read each cell as a number.",
    },
    Form {
        rewrite: |it| {
            let swap = |glyph| match glyph {
                '0' => '1',
                '1' => '0',
                other => other,
            };
            it.rows = it.rows.chars().map(swap).collect();
        },
        when: "0 and 1 are swapped in the maze",
        advice: "Check in the statement what each of them means.",
    },
    Form {
        rewrite: |it| it.rows = it.rows.replace('-', "."),
        when: "each `-` in the maze is written as `.`",
        advice: "This judge writes an open cell as `-`.",
    },
];

pub fn wants_another_form(evidence: &Evidence) -> MaybeHint {
    let probes = evidence.failed_first();
    if evidence.failed.len() < ENOUGH
        || probes.iter().all(|probe| probe.expected == probes[0].expected)
    {
        return Ok(None);
    }
    let subject = &evidence.with_short_limit();
    let wanted = in_parallel(FORMS.iter(), subject.threads(), |form| {
        Ok(form.mends(subject, &probes)?.then_some(form))
    })?;
    let first = wanted.into_iter().flatten().next();
    Ok(first.map(|Form { when, advice, .. }| format!("It is right when {when}. {advice}")))
}

impl Form {
    /// Whether the program is right on all the `probes` when they have this form.
    fn mends(&self, subject: &Subject, probes: &[&Trial]) -> Result<bool> {
        let format = subject.referee.format();
        for &probe in probes {
            let Trial { cases, expected, .. } = probe;
            let mut parts = Parts {
                count: format.framing().head(1),
                header: text_of(|out| format.write_header(&cases[0], out)),
                rows: text_of(|out| format.write_body(&cases[0], out)),
                terminator: format.framing().tail(),
            };
            let original = parts.joined();
            (self.rewrite)(&mut parts);
            let input = parts.joined();
            let trial =
                if input == original { probe } else { &subject.judge(cases, &input, expected)? };
            if trial.has_failed() {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

#[cfg(test)]
mod tests {
    use maze_run::Language;

    fn line_that_opens(source: &str) -> Option<usize> {
        let language = if source.contains(';') { Language::Cpp } else { Language::Python };
        super::line_that_opens(source, language)
    }

    #[test]
    fn only_a_file_that_is_really_opened_counts() {
        assert_eq!(line_that_opens("int n;\nfreopen(\"in.txt\", \"r\", stdin);"), Some(2));
        assert_eq!(line_that_opens("sys.stdin = open('in.txt')  # mine"), Some(1));
        for harmless in [
            "// freopen(\"in.txt\", \"r\", stdin);",
            "# sys.stdin = open('in.txt')",
            "data = open(0).read().split('\\n')",
            "require('fs').readFileSync(0, 'utf8')",
            "fs.readFileSync('/dev/stdin')",
            "#ifdef LOCAL\nfreopen(\"in.txt\", \"r\", stdin);\n#endif",
        ] {
            assert_eq!(line_that_opens(harmless), None, "{harmless}");
        }
    }
}
