//! Reading a crash: from what a sanitizer or a language printed, to plain words and a line.

use std::fmt;
use std::process::ExitStatus;

use crate::source::{Source, line_in};
use crate::{Line, has_any};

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

const EXCERPT_LINES: usize = 12;

const OUTSIDE: &str = "it uses an index outside an array";
const EMPTY: &str = "it takes an item from an empty queue, stack or list";
const TOO_DEEP: &str = "its recursion goes too deep";
const NO_FILE: &str = "it opens a file that is not there";
const PAST_THE_END: &str = "it reads more input than there is";
const NO_NUMBER: &str = "it reads as a number what is not one";
const FORBIDDEN: &str = "it does what the language forbids";
const BY_ZERO: &str = "it divides by zero";
const BAD_ADDRESS: &str =
    "it uses memory that is not its own, often by an index far outside an array";

/// Words that an error may hold, and what they mean. The first row that fits is taken.
#[rustfmt::skip]
const SIGNS: &[(&[&str], Cause, &str)] = &[
    (&["InputMismatchException"], Cause::Reading, NO_NUMBER),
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
    (&["runtime error: ", "Error: attempt to "], Cause::Undefined, FORBIDDEN),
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
        let Some((start, error)) = find_report(&lines) else {
            let (cause, what) = explain_status(status);
            return Self { cause, what, error: None, line: None, excerpt: last_of(&lines) };
        };
        let report = &lines[start..];
        let mut calls = report.iter().filter_map(|call| line_in(sources, call));
        // Python alone puts the innermost call last.
        let (line, excerpt) = if report[0].starts_with("Traceback") {
            (calls.next_back(), last_of(report))
        } else {
            (calls.next(), report[..report.len().min(EXCERPT_LINES)].join("\n"))
        };
        // Java says in its innermost call what it was doing.
        let java_call = report.get(1).filter(|line| line.starts_with("\tat "));
        let (cause, what) = explain_error(&error, &report.join("\n"))
            .or_else(|| explain_error(java_call?, ""))
            .unwrap_or((Cause::Other, "it stops with an error".into()));
        // A sanitizer's own words add nothing to an exact explanation.
        let is_sanitizer = error.contains("Sanitizer") || error.starts_with("runtime error");
        let is_exact = cause != Cause::Other && what != FORBIDDEN;
        let error = if is_sanitizer && is_exact { None } else { Some(error) };
        Self { cause, what, error, line, excerpt }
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

fn last_of(lines: &[&str]) -> String {
    lines[lines.len().saturating_sub(EXCERPT_LINES)..].join("\n")
}

/// The index of the line at which the program's own prints end and the report of its crash begins,
/// and the error that is reported.
fn find_report(lines: &[&str]) -> Option<(usize, String)> {
    if let Some(start) = lines.iter().rposition(|line| line.contains("Traceback (most recent")) {
        let error = lines[start + 1..].iter().find(|line| !line.starts_with(' '))?;
        return Some((start, error.trim().into()));
    }
    lines.iter().enumerate().find_map(|(start, line)| {
        let next = lines.get(start + 1).unwrap_or(&"");
        Some((start, error_at(line, next)?.trim().into()))
    })
}

/// The error, if a report begins at `line`.
fn error_at(line: &str, next: &str) -> Option<String> {
    let from = |sign: &str| line.find(sign).map(|at| &line[at..]);
    let error = if let Some(error) = from("runtime error: ")
        && !line.starts_with("fatal")
    {
        error
    } else if let Some(error) = from("ERROR: AddressSanitizer") {
        error.split(" on ").next()?
    } else if line.starts_with("Error: attempt to ") || line.starts_with("terminate called") {
        // GCC's library wraps these two over lines.
        &format!("{} {}", line.trim(), next.trim())
    } else if let Some(error) = from("uncaught exception of type") {
        error
    } else if let Some(heading) = from("Exception in thread \"") {
        heading.split_once("\" ")?.1
    } else if line.contains(" panicked at ") {
        next
    } else if line.contains("has overflowed its stack")
        || line.contains("ssertion ") && line.contains("failed")
        || line.contains("Error") && next.starts_with("    at ")
    {
        line
    } else {
        return None;
    };
    Some(error.into())
}

/// The text between the first `open` and the next `close`.
fn between<'a>(text: &'a str, open: &str, close: &str) -> Option<&'a str> {
    let (_, rest) = text.split_once(open)?;
    let (inside, _) = rest.split_once(close)?;
    Some(inside)
}

fn explain_error(error: &str, report: &str) -> Option<(Cause, String)> {
    if let Some(what) = explain_index(error).or_else(|| explain_overrun(error, report)) {
        return Some((Cause::OutOfBounds, what));
    }
    let &(_, cause, what) = SIGNS.iter().find(|(signs, ..)| has_any(error, signs))?;
    Some((cause, what.into()))
}

/// Explains an error that gives an index and the size of its array.
fn explain_index(error: &str) -> Option<String> {
    let by_sanitizer = between(error, "runtime error: index ", " ").zip(between(error, "[", "]"));
    let by_library = between(error, "bounds index ", ",").zip(between(error, "holds ", " "));
    let (index, size) = by_sanitizer.or(by_library)?;
    Some(match size.parse::<u64>() {
        Ok(0) => format!("it uses index {index} in an array that is empty"),
        Ok(size) => {
            format!("it uses index {index} in an array whose indexes are 0 to {}", size - 1)
        }
        Err(_) => format!("it uses index {index}, which is outside the array"),
    })
}

/// Explains the address sanitizer's report of an address just outside an array.
fn explain_overrun(error: &str, report: &str) -> Option<String> {
    if !error.contains("-buffer-") {
        return None;
    }
    let verb = if report.contains("\nWRITE of") { "writes" } else { "reads" };
    // The report describes an address between two arrays in terms of both. Only an array that the
    // address touches is sure to be the right one.
    let is_alone = report.matches("global variable").count() == 1;
    let names_it = |line: &&str| {
        line.contains("<==")
            || line.contains("global variable") && (is_alone || line.contains(" 0 bytes "))
    };
    Some(match report.lines().find(names_it).and_then(|line| between(line, "'", "'")) {
        Some(name) => format!("it {verb} outside the array `{name}`"),
        None => format!("it {verb} outside an array"),
    })
}

/// Explains a crash that left no report, by its signal, its exception on Windows, or its exit code.
fn explain_status(status: ExitStatus) -> (Cause, String) {
    let name = status.to_string();
    if name.contains("0xc00000fd") {
        return (Cause::DeepRecursion, format!("{TOO_DEEP} ({name})"));
    }
    let what = if has_any(&name, &["SIGSEGV", "SIGBUS", "0xc0000005"]) {
        format!("{BAD_ADDRESS} ({name})")
    } else if has_any(&name, &["SIGFPE", "0xc0000094"]) {
        format!("{BY_ZERO} ({name})")
    } else if let Some(code @ 0..) = status.code() {
        format!("it ends with exit code {code}, and a judge wants 0")
    } else {
        format!("it stops before its end ({name})")
    };
    (Cause::Other, what)
}
