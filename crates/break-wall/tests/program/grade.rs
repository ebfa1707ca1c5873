//! `grade` on small classes. The tests that need only Rust pass `--unconfined`, so that they run on
//! any system.

use std::fs;
use std::process::Command;

use maze_selftest::{Outcome, TempDir, put, tempdir};

use crate::PROGRAM;

/// A teacher's folder, with the folders `class` and `tests`.
pub struct Room(pub TempDir);

impl Room {
    /// The only test has the answer 1.
    pub fn with_one_test() -> Self {
        let room = Self(tempdir().unwrap());
        room.put("tests/1.in", "1 1\n0\n");
        room
    }

    pub fn put(&self, file: &str, text: &str) {
        put(self.0.path(), file, text);
    }

    pub fn read(&self, file: &str) -> String {
        fs::read_to_string(self.0.path().join(file)).unwrap()
    }

    pub fn command(&self, args: &str) -> Command {
        PROGRAM.command(&format!("grade --suite tests {args}"), self.0.path())
    }

    pub fn grade(&self, args: &str) -> Outcome {
        Outcome::of(&mut self.command(args), b"").unwrap()
    }
}

/// Right on the tests below, where a route is straight or there is none. It would crash if another
/// run had used its folder.
const STRAIGHT: &str = r#"fn main() {
    std::fs::File::create_new("scratch").unwrap();
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let row = input.lines().nth(1).unwrap();
    let cells = if row.contains("11") { NO_ROUTE } else { row.len() as i32 };
    println!("{cells}");
}"#;

#[test]
fn each_submission_gets_its_verdict_and_nothing_is_overwritten() {
    let room = Room(tempdir().unwrap());
    room.put("tests/1.in", "Sample Input\r\n1 2\r\n0 0\r\n");
    room.put("tests/1.out", "2\r\n");
    room.put("tests/2.in", "1 4\n0110\n");
    room.put("tests/more/3.in", &format!("1 30\n01{}\n", "0".repeat(28)));
    room.put("tests/more/3.ans", "30\n");
    room.put("tests/input4.txt", "");
    room.put("class/=1+1.rs", "fn main() { nonsense }");
    room.put("class/ann/main.rs", &STRAIGHT.replace("NO_ROUTE", "-1"));
    room.put("class/ann/old.zip", "");
    room.put("class/bo, \u{5f20}.rs", &STRAIGHT.replace("NO_ROUTE", r#"panic!("stuck")"#));
    room.put("class/cy.rs", r#"fn main() { println!("30") }"#);
    room.put("class/cy2.rs", r#"fn main() { println!("30") }"#);
    room.put("class/di.rs", r#"fn main() { loop { println!("{:9999}", 3) } }"#);
    room.put("class/notes.txt", "");
    room.put("class/.hidden/old.rs", "");

    let outcome = room.grade("class --unconfined --csv out/marks.csv --feedback back");
    assert_eq!(outcome.code, Some(0), "{}", outcome.stderr);
    assert!(
        outcome.text().contains("1 of 7 accepted.\n2 students: It gives the same answer"),
        "{}",
        outcome.text()
    );
    assert!(outcome.stderr.contains("old.zip") && outcome.stderr.contains("input4.txt"));
    let marks = room.read("out/marks.csv").replace('\\', "/");
    let rows = [
        (
            "\u{feff}file,verdict,passed,total,seconds,hint,",
            "student,small_passed,small_total,large_passed,large_total",
        ),
        ("./=1+1.rs,compile-error,0,3,0.00,", ",'=1+1,0,2,0,1"),
        ("ann/main.rs,accepted,3,3,", ",,ann,2,2,1,1"),
        ("\"bo, \u{5f20}.rs\",crash,2,3,", ",\"bo, \u{5f20}\",1,2,1,1"),
        ("cy.rs,wrong-answer,1,3,", ",cy,0,2,1,1"),
        ("cy2.rs,wrong-answer,1,3,", ",cy2,0,2,1,1"),
        ("di.rs,output-limit,0,3,", ",di,0,2,0,1"),
        ("notes.txt,no-program,0,3,", ",notes,0,2,0,1"),
    ];
    assert_eq!(marks.split_terminator("\r\n").count(), rows.len(), "{marks}");
    for (line, (start, end)) in marks.lines().zip(rows) {
        assert!(line.starts_with(start) && line.ends_with(end), "{line}");
    }
    assert!(room.read("back/=1+1.rs.txt").contains("nonsense"));
    let feedback = room.read("back/cy.rs.txt");
    assert!(feedback.starts_with("Wrong answer: case 1: 30 cells, but 1 is enough"));
    assert!(feedback.contains("Then run: break-wall stress cy.rs --input cy.rs.in"), "{feedback}");
    assert_eq!(room.read("back/cy.rs.in"), "1 1\n0\n");
    assert!(!room.0.path().join("back/ann").exists());

    for args in ["--csv out/marks.csv", "--feedback back"] {
        let outcome = room.grade(&format!("class --unconfined {args}"));
        assert!(outcome.code == Some(2) && outcome.stderr.contains("would be overwritten"));
    }
    room.put("tests/2.out", "4\n");
    let outcome = room.grade("class --unconfined");
    assert!(outcome.code == Some(2) && outcome.stderr.contains("2.out is wrong"));
}

#[test]
fn a_student_with_no_program_is_told_why_even_if_another_cannot_be() {
    let room = Room::with_one_test();
    let students = [
        ("bo/hw3.zip", "bo.txt", "hw3.zip cannot be unpacked"),
        ("cy/src/Main.kt", "cy.txt", "Main.kt is in a language that cannot be built"),
        ("di.cpp.txt", "di.cpp.txt.txt", "di.cpp.txt seems to be source code"),
    ];
    students.iter().for_each(|(file, ..)| room.put(&format!("class/{file}"), ""));
    // The name of this one's feedback is too long for a file.
    room.put(&format!("class/{}.rar", "a".repeat(248)), "");

    let outcome = room.grade("class --unconfined");
    assert_eq!((outcome.code, outcome.text().matches("no-program").count()), (Some(0), 4));
    let outcome = room.grade("class --unconfined --feedback back");
    assert!(outcome.code == Some(2) && outcome.stderr.contains("1 file could not be written"));
    for (_, file, says) in students {
        assert!(room.read(&format!("back/{file}")).contains(says), "{file}");
    }
    for (args, says) in [
        ("class/bo/hw3.zip", "cannot unpack"),
        ("class --with lost.h", "cannot open lost.h"),
        ("class --feedback tests/1.in/back", "cannot write in"),
        ("class --csv tests/1.in/marks.csv", "cannot write in"),
    ] {
        let outcome = room.grade(&format!("--unconfined {args}"));
        assert!(outcome.code == Some(2) && outcome.stderr.contains(says), "{}", outcome.stderr);
        assert_eq!(outcome.text(), "");
    }
}

#[test]
fn a_missing_compiler_is_an_error_even_if_nobody_reads_the_table() {
    let room = Room::with_one_test();
    room.put("class/ann.rs", "fn main() {}");
    let (reader, closed_pipe) = std::io::pipe().unwrap();
    drop(reader);

    let output =
        room.command("class --unconfined").env("PATH", "").stdout(closed_pipe).output().unwrap();
    let stderr = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(2), "{stderr}");
    assert!(stderr.contains("1 submission could not be graded"), "{stderr}");
}

#[test]
fn options_that_would_fail_any_program_fail_no_student() {
    let room = Room::with_one_test();
    room.put("class/ann.rs", "fn main() { print!(\"1\") }");
    let outcome = room.grade("class --unconfined --flags=--no-such-flag");
    assert_eq!(outcome.code, Some(2));
    assert!(
        outcome.text().contains("not-graded") && outcome.text().contains("a tiny right program")
    );
}

#[test]
#[ignore = "needs C"]
fn time_outs_on_the_first_tests_do_not_cost_the_others() {
    let room = Room::with_one_test();
    for cols in 2..=20 {
        room.put(&format!("tests/1{cols:02}.in"), &format!("1 {cols}\n{}\n", "0".repeat(cols)));
    }
    let program = "#include <stdio.h>\nint main() { volatile int n; scanf(\"%*d %d\", &n); while (n <= SLOW); printf(\"%d\", n); }";
    room.put("class/ann.c", &program.replace("SLOW", "3"));
    room.put("class/bo.c", &program.replace("SLOW", "19"));
    room.grade("class --unconfined --time-limit 0.05 --csv marks.csv --feedback back");
    let marks = room.read("marks.csv");
    assert!(
        marks.contains("ann.c,time-limit,17,20") && marks.contains("bo.c,time-limit,0,20"),
        "{marks}"
    );
    assert!(room.read("back/bo.c.txt").contains("the others were not run"));
}

#[test]
#[ignore = "needs every language, and Landlock"]
fn a_program_in_several_files_gets_one_row() {
    // The only test has the answer 1. A file with a verdict must get that row, and no other file any.
    #[rustfmt::skip]
    let class = [
        ("ann_101_9001_main.py", "accepted", "from my_search import one\nprint(one)"),
        ("ann_101_9002_my_search-1.py", "", "one = 1"),
        ("bo_102_9003_my_search.py", "accepted", "one = 2\nprint(1)"),
        ("cy_103_9004_main-1.c", "accepted", "#include <stdio.h>\n#include \"lab-3.h\"\nint main() { printf(ONE); }"),
        ("cy_103_9005_lab-3.h", "", "#define ONE \"1\""),
        ("di.py", "accepted", "from queue import Queue\nprint(1)"),
        ("queue.py", "wrong-answer", "print(2)"),
        ("ed.c", "compile-error", "#include <stdio.h>\nint solve(void); int main() { printf(\"%d\", solve()); }"),
        ("flo.c", "no-program", "int solve(void) { return 1; }"),
        ("gil.c", "accepted", "#include <stdio.h>\n#include \"shared.h\"\nint main() { printf(SHARED); }"),
        ("hal/main.c", "compile-error", "int solve(void); int main() { return solve(); }"),
        ("hal/solve.c", "", "int solve(void) { return nonsense; }"),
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
        ("flat/Main.java", "accepted", "public class Main { public static void main(String[] a) { System.out.println(Solver.N); } }"),
        ("flat/Solver.java", "", "public class Solver { static int N = 1; }"),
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
        ("py-typo/main.py", "crash", "import solve\nprint(1)"),
        ("py-typo/solve.py", "", "def one(:"),
        ("rs/src/main.rs", "accepted", "mod solve; fn main() { print!(\"{}\", solve::ONE) }"),
        ("rs/src/solve/mod.rs", "", "pub const ONE: u8 = 1;"),
        ("typo/a.c", "no-program", "int mian() { return 0; }"),
    ];
    let room = Room::with_one_test();
    class.iter().for_each(|(file, _, text)| room.put(&format!("class/{file}"), text));
    room.put("shared.h", "#define SHARED \"1\"");
    // These would fail right programs in JavaScript and in Java.
    let mut grade = room.command("class --csv marks.csv --with shared.h");
    grade.envs([("FORCE_COLOR", "1"), ("JAVA_TOOL_OPTIONS", "-XX:+UseG1GC")]);
    let outcome = Outcome::of(&mut grade, b"").unwrap();
    assert_eq!(outcome.code, Some(0), "{}{}", outcome.text(), outcome.stderr);
    let marks = room.read("marks.csv");
    assert!(marks.contains("hal/solve.c:1:"), "{marks}");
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
