//! Grades as a table for the terminal, and as CSV for a spreadsheet.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use csv::{Terminator, Writer, WriterBuilder};
use regex_lite::Regex;

use super::{Grade, Score, Verdict};
use maze_text::printable_text;

#[rustfmt::skip]
const COLUMNS: [&str; 11] = [
    "file", "verdict", "passed", "total", "seconds", "hint", "student", "small_passed", "small_total",
    "large_passed", "large_total",
];

impl Verdict {
    fn name(self) -> &'static str {
        match self {
            Self::Accepted => "accepted",
            Self::Failed(name) => name,
            Self::CompileError => "compile-error",
            Self::NoProgram => "no-program",
            Self::NotGraded => "not-graded",
        }
    }
}

/// A line for each grade with its hint below, and a summary. The file is last, since names vary in
/// width.
pub fn table(grades: &[Grade]) -> String {
    let mut table = format!("{:13}  {:>9}  {:>7}  file\n", "verdict", "passed", "seconds");
    for grade in grades {
        let Score { passed, total } = grade.score();
        let score = format!("{passed}/{total}");
        let seconds = grade.time.as_secs_f64();
        let file = printable_text(&grade.file.to_string_lossy());
        table += &format!("{:13}  {score:>9}  {seconds:7.2}  {file}\n", grade.verdict.name());
        if !grade.hint.is_empty() {
            table += &format!("    {}\n", printable_text(&grade.hint));
        }
    }
    let accepted = grades.iter().filter(|grade| grade.verdict == Verdict::Accepted).count();
    table + &format!("{accepted} of {} accepted.\n", grades.len()) + &shared_mistakes(grades)
}

/// A line for each hint that several students have got, with the commonest first.
fn shared_mistakes(grades: &[Grade]) -> String {
    // Two hints about one mistake may differ in the number of a line, or of the mazes that were run.
    let numbers = Regex::new(r"([Ll]ine|all|the|on) \d+").expect("the pattern is valid");
    let mut students = BTreeMap::<String, BTreeSet<&str>>::new();
    for Grade { verdict, hint, student, .. } in grades {
        if matches!(verdict, Verdict::Failed(_)) && !hint.is_empty() {
            let mistake = printable_text(&numbers.replace_all(hint, "$1 N"));
            students.entry(mistake).or_default().insert(student);
        }
    }
    let mut shared: Vec<_> = students.iter().filter(|(_, students)| students.len() > 1).collect();
    shared.sort_by_key(|(_, students)| Reverse(students.len()));
    shared
        .iter()
        .map(|(mistake, students)| format!("{} students: {mistake}\n", students.len()))
        .collect()
}

/// UTF-8 with a byte-order mark, without which Excel reads it in the computer's own code page.
pub fn csv(grades: &[Grade]) -> Result<Vec<u8>> {
    let mut sheet = writer();
    sheet.write_record(COLUMNS)?;
    for grade in grades {
        let numbers = |score: Score| [score.passed.to_string(), score.total.to_string()];
        // With `./` before it, a name is no formula and still names the file.
        let mut row =
            vec![as_text("./", &grade.file.to_string_lossy()), grade.verdict.name().into()];
        row.extend(numbers(grade.score()));
        row.push(format!("{:.2}", grade.time.as_secs_f64()));
        row.extend([as_text("'", &grade.hint), as_text("'", &grade.student)]);
        row.extend(numbers(grade.small));
        row.extend(numbers(grade.large));
        sheet.write_record(row)?;
    }
    Ok(sheet.into_inner()?)
}

fn writer() -> Writer<Vec<u8>> {
    // Spreadsheets in many countries split a line at semicolons. The writer quotes any field that
    // holds its comment character, so naming the semicolon as that keeps such a field whole.
    WriterBuilder::new()
        .comment(Some(b';'))
        .terminator(Terminator::CRLF)
        .from_writer("\u{feff}".into())
}

/// `field`, with `guard` before it if a spreadsheet would take it for a formula.
fn as_text(guard: &str, field: &str) -> String {
    let field = printable_text(field);
    let first = field.trim_start().chars().next().map(maze_text::normalised);
    if matches!(first, Some('=' | '+' | '-' | '@')) { format!("{guard}{field}") } else { field }
}

#[test]
fn a_field_with_a_separator_or_a_quote_stays_one_field() {
    let mut sheet = writer();
    sheet.write_record(["ann.c", "a,b", "a;=1", r#"scanf("%d")"#]).unwrap();
    let line = r#"ann.c,"a,b","a;=1","scanf(""%d"")""#;
    assert_eq!(sheet.into_inner().unwrap(), format!("\u{feff}{line}\r\n").into_bytes());
}
