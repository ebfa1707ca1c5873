//! `check` and `validate` as judge systems call them.

use std::fs;

use maze_selftest::{TempDir, tempdir};

use crate::PROGRAM;

/// A folder with `sample.in` and `sample.out`, and an empty file.
struct Sample(TempDir);

impl Sample {
    fn new() -> Self {
        let folder = tempdir().unwrap();
        for file in ["sample.in", "sample.out"] {
            fs::copy(PROGRAM.testdata().join(file), folder.path().join(file)).unwrap();
        }
        fs::write(folder.path().join("empty"), "").unwrap();
        Self(folder)
    }

    fn code(&self, args: &str, input: &str) -> i32 {
        PROGRAM.run(args, self.0.path(), input).code.unwrap()
    }

    fn read(&self, file: &str) -> String {
        fs::read_to_string(self.0.path().join(file)).unwrap()
    }
}

#[test]
fn an_answer_file_may_be_empty_but_not_wrong() {
    let sample = Sample::new();
    assert_eq!(sample.code("check --kattis sample.in empty .", "12\n"), 42);
    assert_eq!(sample.code("check --kattis sample.in empty .", "14\n"), 43);
    assert_eq!(sample.code("check sample.in sample.out empty", ""), 0);
    assert_eq!(sample.code("check --kattis sample.in sample.in . case_sensitive", "12\n"), 3);
    assert_eq!(sample.code("check --kattis sample.in sample.in . case_sensitive", "0\n"), 43);
}

#[test]
fn the_input_validator_takes_a_file_or_a_packages_arguments() {
    let sample = Sample::new();
    for more in ["max_rows=7 small", "--constraints_file out/c.txt", "limit=1.e", "-n 7"] {
        assert_eq!(
            sample.code(&format!("validate --kattis {more}"), &sample.read("sample.in")),
            42
        );
        assert_eq!(sample.code(&format!("validate --kattis {more}"), "0\n"), 43);
    }
    for args in ["--kattis sample.in", "sample.in --kattis", "--kattis sample.in small"] {
        assert_eq!(sample.code(&format!("validate {args}"), "0\n"), 42);
    }
    for args in ["--kattis lost.in", "sample.in small"] {
        assert_eq!(sample.code(&format!("validate {args}"), &sample.read("sample.in")), 2);
    }
}

#[test]
fn testlib_gets_its_report_as_text_or_xml() {
    let sample = Sample::new();
    assert_eq!(sample.code("check sample.in - sample.out report", "14\n"), 1);
    assert_eq!(sample.read("report"), "wrong answer: case 1: 14 moves, but 12 are enough\n");
    let head = r#"<?xml version="1.0" encoding="windows-1251"?><result outcome = "#;
    for (input, output, code, rest) in [
        ("sample.in", "12", 0, r#""accepted">accepted: 1 case</result>"#),
        ("sample.in", "14", 1, r#""wrong-answer">"#),
        ("sample.in", "<é&", 2, r#""presentation-error">"#),
        ("empty", "12", 3, r#""fail">"#),
    ] {
        assert_eq!(sample.code(&format!("check {input} - sample.out report -appes"), output), code);
        let report = sample.read("report");
        assert!(report.starts_with(&format!("{head}{rest}")), "{report}");
        assert_eq!(report.contains("`&#60;&#233;&#38;`"), code == 2, "{report}");
    }
    assert_eq!(sample.code("check sample.in - sample.out ./sample.out", "12\n"), 3);
    assert_eq!(sample.read("sample.out"), "12\n");
    fs::write(sample.0.path().join("2.out"), "14\n").unwrap();
    assert_eq!(sample.code("check sample.in sample.out empty 2.out", ""), 3);
    assert_eq!(sample.read("2.out"), "14\n");
}

#[test]
fn testlibs_groups_are_ignored_wherever_they_stand() {
    let sample = Sample::new();
    for args in [
        "validate --testset tests --group 1",
        "validate sample.in --group 1 --testset tests",
        "validate --group 1 sample.in",
        "check --testset tests --group 1 sample.in sample.out sample.out",
        "check sample.in sample.out sample.out --group 1",
        "check sample.in sample.out sample.out report --testset tests -appes --group 1",
    ] {
        assert_eq!(sample.code(args, &sample.read("sample.in")), 0, "{args}");
    }
    assert!(sample.read("report").starts_with("<?xml"));
}
