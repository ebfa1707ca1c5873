//! `grade` on a small class. Most submissions are in Rust, which is sure to be here.

use std::fs;
use std::process::Command;

use maze_selftest::{Outcome, put, tempdir};

use crate::PROGRAM;

/// Right on the tests below, where a route is straight or there is none.
const STRAIGHT: &str = r#"fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let row = input.lines().last().unwrap();
    let cells = if row.contains("11") { NO_ROUTE } else { row.len() as i32 };
    println!("{cells}");
}"#;

#[test]
fn each_submission_gets_its_verdict_and_nothing_is_overwritten() {
    let folder = tempdir().unwrap();
    let put = |file, text: &str| put(folder.path(), file, text);
    let read = |file| fs::read_to_string(folder.path().join(file)).unwrap();
    let grade = |args: &str| {
        let mut command = Command::new(PROGRAM.0);
        command.args(["grade", "class", "--suite", "tests"]).args(args.split(' '));
        Outcome::of(command.current_dir(folder.path()), b"").unwrap()
    };
    put("tests/1.in", "1 2\r\n00\r\n");
    put("tests/1.out", "2\r\n");
    put("tests/2.in", "1 4\n0110\n");
    put("tests/more/3.in", "1 3\n010\n");
    put("tests/more/3.ans", "3\n");
    put("class/=1+1.rs", "fn main() { nonsense }");
    put("class/ann/main.rs", &STRAIGHT.replace("NO_ROUTE", "-1"));
    put("class/bo, \u{5f20}.rs", &STRAIGHT.replace("NO_ROUTE", r#"panic!("stuck")"#));
    put("class/cy.rs", r#"fn main() { println!("3") }"#);
    put("class/di.rs", r#"fn main() { loop { println!("{:999}", 3) } }"#);
    put("class/ann/old.zip", "");
    put("class/notes.txt", "");
    put("class/.hidden/old.rs", "");

    let outcome = grade("--csv out/marks.csv --feedback back");
    assert_eq!(outcome.code, Some(0), "{}", outcome.stderr);
    assert!(outcome.text().ends_with("1 of 5 accepted.\n") && outcome.stderr.contains("notes.txt"));
    assert!(outcome.stderr.contains("old.zip"), "{}", outcome.stderr);
    let marks = read("out/marks.csv").replace('\\', "/");
    let rows = [
        "\u{feff}file,verdict,passed,total,seconds,hint",
        "./=1+1.rs,compile-error,0,3,0.00,",
        "ann/main.rs,accepted,3,3,",
        "\"bo, \u{5f20}.rs\",crash,2,3,",
        "cy.rs,wrong-answer,1,3,",
        "di.rs,output-limit,0,3,",
    ];
    assert_eq!(marks.split_terminator("\r\n").count(), rows.len(), "{marks}");
    assert!(marks.lines().zip(rows).all(|(line, row)| line.starts_with(row)), "{marks}");
    assert!(read("back/=1+1.rs.txt").contains("nonsense"));
    assert!(read("back/cy.rs.txt").starts_with("Wrong answer: case 1: 3 cells, but 1 is enough"));
    assert_eq!(read("back/cy.rs.in"), "1 1\n0\n");
    assert!(!folder.path().join("back/ann").exists());

    for args in ["--csv out/marks.csv", "--feedback back"] {
        let outcome = grade(args);
        assert!(outcome.code == Some(2) && outcome.stderr.contains("would be overwritten"));
    }
    put("tests/2.out", "4\n");
    let outcome = grade("--seed 2");
    assert!(outcome.code == Some(2) && outcome.stderr.contains("2.out is wrong"));
}

#[test]
fn a_student_with_no_program_is_told_why_even_if_another_cannot_be() {
    let folder = tempdir().unwrap();
    let grade = |args: &str| {
        let mut command = Command::new(PROGRAM.0);
        command.args(["grade", "--suite", "tests"]).args(args.split(' '));
        Outcome::of(command.current_dir(folder.path()), b"").unwrap()
    };
    let students = [
        ("bo/hw3.zip", "bo.txt", "hw3.zip is an archive: unpack it."),
        ("cy/src/Main.kt", "cy.txt", "Main.kt is Kotlin"),
        ("di.cpp.txt", "di.cpp.txt.txt", "di.cpp.txt seems to be source code"),
    ];
    put(folder.path(), "tests/1.in", "1 1\n0\n");
    students.iter().for_each(|student| put(&folder.path().join("class"), student.0, ""));
    // The name of this one's feedback is too long for a file.
    put(&folder.path().join("class"), &format!("{}.zip", "a".repeat(248)), "");

    let outcome = grade("class");
    assert_eq!((outcome.code, outcome.text().matches("no-program").count()), (Some(0), 4));
    let outcome = grade("class --feedback back");
    assert!(outcome.code == Some(2) && outcome.stderr.contains("1 file could not be written"));
    for (_, file, says) in students {
        assert!(fs::read_to_string(folder.path().join("back").join(file)).unwrap().contains(says));
    }
    for (args, says) in [
        ("class/bo/hw3.zip", "unpack it"),
        ("class --feedback tests/1.in/back", "cannot write in"),
        ("class --csv tests/1.in/marks.csv", "cannot write in"),
    ] {
        let outcome = grade(args);
        assert!(outcome.code == Some(2) && outcome.stderr.contains(says), "{}", outcome.stderr);
        assert_eq!(outcome.text(), "");
    }
}

#[test]
fn a_missing_compiler_is_an_error_even_if_nobody_reads_the_table() {
    let folder = tempdir().unwrap();
    put(folder.path(), "tests/1.in", "1 1\n0\n");
    put(folder.path(), "class/ann.rs", "fn main() {}");
    let (reader, closed_pipe) = std::io::pipe().unwrap();
    drop(reader);

    let mut command = Command::new(PROGRAM.0);
    command.args(["grade", "class", "--suite", "tests"]).env("PATH", "").stdout(closed_pipe);
    let output = command.current_dir(folder.path()).output().unwrap();
    let stderr = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(2), "{stderr}");
    assert!(stderr.contains("1 submission could not be graded"), "{stderr}");
}

#[test]
#[ignore = "needs every language"]
fn a_program_in_several_files_gets_one_row() {
    // The only test has the answer 1. A file with a verdict must get that row, and no other file any.
    #[rustfmt::skip]
    let class = [
        ("ann_101_9001_main.py", "accepted", "from my_search import one\nprint(one)"),
        ("ann_101_9002_my_search-1.py", "", "one = 1"),
        ("bo_102_9003_my_search.py", "accepted", "one = 2\nprint(1)"),
        ("c/src/main.c", "accepted", "#include <stdio.h>\n#include \"Maze.h\"\nint main() { printf(\"%d\", solve()); }"),
        ("c/include/maze.h", "", "int solve(void);"),
        ("c/src/maze.c", "", "extern int one; int solve(void) { return one; }"),
        ("c/src/maze-old.c", "", "int solve(void) { return 2; }"),
        ("c/src/one.c", "", "int one = 1;\n#ifdef TEST\nint main() { return getchar(); }\n#endif"),
        ("c/build/CMakeFiles/id.c", "", "int main() {}"),
        ("cargo/Cargo.toml", "", "[package]\nname = \"my-maze\""),
        ("cargo/src/lib.rs", "", "pub const ONE: u8 = 1;"),
        ("cargo/src/main.rs", "accepted", "fn main() { print!(\"{}\", my_maze::ONE) }"),
        ("cpp/a.cpp", "accepted", "#include <cstdio>\nint solve(); int main() { printf(\"%d\", solve()); }"),
        ("cpp/a_test.cpp", "", "#include <gtest/gtest.h>\nint solve(); TEST(A, B) { if (solve()) {} }"),
        ("cpp/b.cpp", "accepted", "#include <cstdio>\nint main() { puts(\"1\"); }"),
        ("cpp/solve.cpp", "", "int solve() { return 1; }"),
        ("flat_ann_Main.java", "accepted", "public class Main { public static void main(String[] a) { System.out.println(Solver.N); } }"),
        ("flat_ann_Solver.java", "", "public class Solver { static int N = 1; }"),
        ("flat_al_Solver.java", "no-program", "public class Solver { static int N = 2; }"),
        ("java/src/app/Maze.java", "accepted", "package app; import util.*; public class Maze { public static void main(String[] a) { System.out.println(Solver.N); } } class Main { public static void main(String[] a) {} }"),
        ("java/src/util/Solver.java", "", "package util; public class Solver { public static int N = 1; public static void main(String[] a) {} }"),
        ("java/src/app/MazeTest.java", "", "package app; import org.junit.Test; public class MazeTest {}"),
        ("js/src/index.js", "accepted", "console.log(require('../lib/solve')());"),
        ("js/lib/solve.js", "", "module.exports = () => { console.error('here'); return 1; };"),
        ("mjs/index.js", "accepted", "import { one } from './one.js';\nconsole.log(one);"),
        ("mjs/one.js", "", "export const one = 1;"),
        ("py/main.py", "accepted", "from maze.solve import one\nprint(one)"),
        ("py/maze/solve.py", "", "one = 1\nif __name__ == '__main__':\n    print('fine')"),
        ("py/test_main.py", "", "import main\nprint('fine')"),
        ("py-crash/main.py", "crash", "import solve\nprint(1)"),
        ("py-crash/solve.py", "", "\nimport absent"),
        ("py-typo/main.py", "compile-error", "import solve\nprint(1)"),
        ("py-typo/solve.py", "", "def one(:"),
        ("rs/src/main.rs", "accepted", "mod solve; fn main() { print!(\"{}\", solve::ONE) }"),
        ("rs/src/solve/mod.rs", "", "pub const ONE: u8 = 1;"),
        ("typo/a.c", "no-program", "int mian() { return 0; }"),
    ];
    let folder = tempdir().unwrap();
    put(folder.path(), "tests/1.in", "1 1\n0\n");
    class.iter().for_each(|(file, _, text)| put(&folder.path().join("class"), file, text));
    let outcome = PROGRAM.run("grade class --suite tests --csv marks.csv", folder.path(), "");
    assert_eq!(outcome.code, Some(0), "{}", outcome.stderr);
    let marks = fs::read_to_string(folder.path().join("marks.csv")).unwrap();
    let mut rows: Vec<Vec<_>> =
        marks.lines().skip(1).map(|row| row.split(',').take(2).collect()).collect();
    let mut wanted: Vec<_> =
        class.iter().filter(|it| !it.1.is_empty()).map(|it| [it.0, it.1]).collect();
    rows.sort();
    wanted.sort();
    assert_eq!(rows, wanted, "{marks}");
    let crash = "In py-crash/solve.py, at line 2, it stops with an error (ModuleNotFoundError: ";
    assert!(marks.contains(crash), "{marks}");
}
