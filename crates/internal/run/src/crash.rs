//! Reading a crash: from what a sanitizer or a language printed, to plain words and a line.

use std::fmt;
use std::process::ExitStatus;

use crate::Line;
use crate::source::{Source, line_in};

/// The kind of a crash.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// It used a place outside an array or a container.
    OutOfBounds,
    /// Something else that C and C++ forbid, and that a sanitizer saw.
    Undefined,
    /// It ran out of stack.
    DeepRecursion,
    /// It opened a file that is not there.
    MissingFile,
    /// It read past the end of the input, or met what it did not expect there.
    Reading,
    /// Anything else.
    Other,
}

/// Why a program ended with an error.
#[derive(Clone, Debug)]
pub struct Crash {
    /// Its kind.
    pub cause: Cause,
    /// What happened, as a clause such as "it divides by zero".
    pub what: String,
    /// The error in the language's own words.
    pub error: Option<String>,
    /// The innermost line of the program's own source.
    pub line: Option<Line>,
    /// The part of standard error that tells the most.
    pub excerpt: String,
}

const OUTSIDE: &str = "it uses an index outside an array";
const EMPTY: &str = "it takes an item from an empty queue, stack or list";
const TOO_DEEP: &str = "its recursion goes too deep";
const NO_FILE: &str = "it opens a file that is not there";
const PAST_THE_END: &str = "it reads more input than there is";
const NO_NUMBER: &str = "it reads as a number what is not one";
const BY_ZERO: &str = "it divides by zero";
const BAD_ADDRESS: &str =
    "it uses memory that is not its own, often by an index far outside an array";

/// Words that an error may hold, and what they mean. The first row that fits is taken.
#[rustfmt::skip]
const SIGNS: &[(&[&str], Cause, &str)] = &[
    (&["stack-overflow", "StackOverflowError", "RecursionError", "overflowed its stack", "call stack size"], Cause::DeepRecursion, TOO_DEEP),
    (&["FileNotFound", "NoSuchFile", "ENOENT", "kind: NotFound"], Cause::MissingFile, NO_FILE),
    (&["empty container", "!this->empty()", "called on an empty", "from an empty", "from empty"], Cause::OutOfBounds, EMPTY),
    (&["IndexError", "OutOfBoundsException", "out of bounds", "out-of-bounds", "out_of_range", "< this->size()", "insufficient space"], Cause::OutOfBounds, OUTSIDE),
    (&["use-after-", "singular iterator"], Cause::Undefined, "it uses an item that is gone, such as the front of a queue after pop()"),
    (&["end of a value-returning function"], Cause::Undefined, "this function ends with no return. Return a value, or declare it void"),
    (&["signed integer overflow"], Cause::Undefined, "a number grows too large for its type"),
    (&["not a valid value for type 'bool'"], Cause::Undefined, "it reads a bool that was never set to true or false"),
    (&["variable length array"], Cause::Undefined, "it makes an array whose size is 0 or less"),
    (&["null pointer"], Cause::Undefined, "it uses a null pointer, or an item of an empty vector"),
    (&["runtime error: division by zero", "Sanitizer: FPE"], Cause::Undefined, BY_ZERO),
    (&["Sanitizer: SEGV", "Sanitizer: BUS"], Cause::Undefined, BAD_ADDRESS),
    (&["runtime error: ", "Error: attempt to "], Cause::Undefined, "it does what the language forbids"),
    (&["EOFError", "StopIteration", "java.util.Scanner.throwFor", "No line found", "StringTokenizer.nextToken"], Cause::Reading, PAST_THE_END),
    (&["invalid literal for int", "NumberFormatException", "ParseIntError"], Cause::Reading, NO_NUMBER),
    (&["values to unpack"], Cause::Other, "it expects another number of values than it gets"),
    (&["ZeroDivisionError", "/ by zero", "divide by zero"], Cause::Other, BY_ZERO),
    (&["KeyError"], Cause::Other, "it looks up a key that is not there"),
    (&["NameError", "UnboundLocalError", "ReferenceError"], Cause::Other, "it uses a name that has no value yet"),
    (&["NullPointerException"], Cause::Other, "it uses a value that is null"),
    (&["properties of undefined"], Cause::OutOfBounds, "it uses a value that is undefined, often by an index outside an array"),
];

impl Crash {
    pub(crate) fn read(status: ExitStatus, stderr: &str, sources: &[Source]) -> Self {
        // The lines with which a student shows a search are no part of a crash.
        let lines: Vec<_> = stderr.trim_end().lines().filter(|it| !it.starts_with("at ")).collect();
        let Some((report, error)) = find_report(&lines) else {
            let (cause, what) = explain_status(status);
            let excerpt = lines[lines.len().saturating_sub(12)..].join("\n");
            return Self { cause, what, error: None, line: None, excerpt };
        };
        let text = report.join("\n");
        let is_python = text.starts_with("Traceback");
        let mut mentions = report.iter().filter_map(|mention| line_in(sources, mention));
        // Python alone puts the innermost call last.
        let line = if is_python { mentions.next_back() } else { mentions.next() };
        let excerpt = if is_python { &report[report.len().saturating_sub(12)..] } else { report };
        let excerpt = excerpt[..excerpt.len().min(12)].join("\n");
        let is_sanitizer = error.contains("Sanitizer") || error.starts_with("runtime error");
        // Java says in its innermost call what it was doing.
        let (cause, what) = explain_error(&error, &text)
            .or_else(|| explain_error(report.get(1).filter(|it| it.starts_with("\tat "))?, ""))
            .unwrap_or((Cause::Other, "it stops with an error".into()));
        let is_told = is_sanitizer && cause != Cause::Other && !what.contains("forbids");
        Self { cause, what, error: Some(error).filter(|_| !is_told), line, excerpt }
    }

    /// Whether this is the same fault at the same place, though perhaps with other numbers.
    pub fn is_like(&self, other: &Self) -> bool {
        let is_explained = self.line.is_some() || self.error.is_some();
        self.cause == other.cause
            && self.line == other.line
            && (is_explained || self.what == other.what)
    }
}

impl fmt::Display for Crash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.line {
            Some(line) => write!(f, "at line {}, {}", line.number, self.what),
            None => f.write_str(&self.what),
        }
    }
}

/// The lines that report the crash, without the program's own prints before them, and the error.
fn find_report<'a>(lines: &'a [&'a str]) -> Option<(&'a [&'a str], String)> {
    let from = |start: usize, error: &str| Some((&lines[start..], error.trim().to_owned()));
    if let Some(start) = lines.iter().rposition(|line| line.contains("Traceback (most recent")) {
        let error = lines[start + 1..].iter().find(|line| !line.starts_with(' '))?;
        return from(start, error);
    }
    lines.iter().enumerate().find_map(|(index, line)| {
        let next = lines.get(index + 1).copied().unwrap_or_default();
        let after = |sign: &str| line.find(sign).map(|at| &line[at..]);
        if let Some(error) = after("runtime error: ").filter(|_| !line.starts_with("fatal")) {
            from(index, error)
        } else if let Some(error) = after("ERROR: AddressSanitizer") {
            from(index, error.split(" on ").next()?)
        } else if line.starts_with("Error: attempt to ") || line.starts_with("terminate called") {
            // GCC's library wraps these two over lines.
            from(index, &format!("{} {}", line.trim(), next.trim()))
        } else if let Some(error) = after("uncaught exception of type") {
            from(index, error)
        } else if let Some(error) = after("Exception in thread \"") {
            from(index, error.split_once("\" ")?.1)
        } else if line.contains(" panicked at ") {
            from(index, next)
        } else if line.contains("has overflowed its stack")
            || line.contains("ssertion ") && line.contains("failed")
            || line.contains("Error") && next.starts_with("    at ")
        {
            from(index, line)
        } else {
            None
        }
    })
}

fn explain_error(error: &str, report: &str) -> Option<(Cause, String)> {
    let between = |text: &str, open: &str, close: &str| {
        Some(text.split_once(open)?.1.split_once(close)?.0.to_owned())
    };
    let index = between(error, "runtime error: index ", " ").zip(between(error, "[", "]"));
    let index = index.or(between(error, "bounds index ", ",").zip(between(error, "holds ", " ")));
    if let Some((index, size)) = index {
        let what = match size.parse::<u64>() {
            Ok(size @ 1..) => {
                format!("it uses index {index} in an array whose indexes are 0 to {}", size - 1)
            }
            Ok(0) => format!("it uses index {index} in an array that is empty"),
            _ => format!("it uses index {index}, which is outside the array"),
        };
        return Some((Cause::OutOfBounds, what));
    }
    if error.contains("-buffer-") {
        let verb = if report.contains("\nWRITE of") { "writes" } else { "reads" };
        // The report describes an address between two arrays in terms of both. Only an array that
        // the address touches is sure to be the right one.
        let is_alone = report.matches("global variable").count() == 1;
        let names_it = |line: &&str| {
            line.contains("<==")
                || line.contains("global variable") && (is_alone || line.contains(" 0 bytes "))
        };
        let name = report.lines().find(names_it).and_then(|line| between(line, "'", "'"));
        let array = name.map_or("an array".into(), |name| format!("the array `{name}`"));
        return Some((Cause::OutOfBounds, format!("it {verb} outside {array}")));
    }
    if error.contains("InputMismatchException") {
        return Some((Cause::Reading, NO_NUMBER.into()));
    }
    let fits = |signs: &[&str]| signs.iter().any(|sign| error.contains(sign));
    SIGNS.iter().find(|row| fits(row.0)).map(|&(_, cause, what)| (cause, what.into()))
}

fn explain_status(status: ExitStatus) -> (Cause, String) {
    let name = status.to_string();
    let is = |signs: &[&str]| signs.iter().any(|sign| name.contains(sign));
    let (cause, meaning) = match status.code() {
        _ if is(&["0xc00000fd"]) => (Cause::DeepRecursion, TOO_DEEP),
        _ if is(&["SIGSEGV", "SIGBUS", "0xc0000005"]) => (Cause::Other, BAD_ADDRESS),
        _ if is(&["SIGFPE", "0xc0000094"]) => (Cause::Other, BY_ZERO),
        Some(code @ 0..) => {
            return (Cause::Other, format!("it ends with exit code {code}, and a judge wants 0"));
        }
        _ => (Cause::Other, "it stops before its end"),
    };
    (cause, format!("{meaning} ({name})"))
}
