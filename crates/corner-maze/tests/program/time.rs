//! Programs that take too much time.

use std::fs;

use maze_selftest::{put, root, tempdir};

use crate::PROGRAM;

#[test]
#[ignore = "needs C"]
fn a_program_that_is_too_slow_is_told_whose_limit_it_breaks() {
    let folder = tempdir().unwrap();
    // It takes 1.1 s on the largest maze with no wall, where the judge allows 1 s.
    let right = fs::read_to_string(root().join("testdata/corner-maze/students/right.c")).unwrap();
    let delay = "while (tail == 10000 && clock() < CLOCKS_PER_SEC * 1.1); return 0;";
    let slow = format!("#include <time.h>\n{}", right.replace("return 0;", delay));
    put(folder.path(), "class/slow.c", &slow);
    put(folder.path(), "endless.c", "int main() { for (;;); }");
    let row = format!("{}\n", "1".repeat(100));
    put(folder.path(), "tests/1.in", format!("100 100\n{}", row.repeat(100)));
    let warning = "the judge allows 1 s. Look for";
    #[rustfmt::skip]
    let runs = [
        ("grade class --suite tests", 0, ["1 of 1 accepted", warning]),
        ("stress class/slow.c --strict", 1, ["Error: it is too slow", warning]),
        ("stress endless.c --time-limit 0.05", 1, ["is 0.05 s, and --time-limit", "allows 1 s."]),
    ];
    for (args, code, phrases) in runs {
        let outcome = PROGRAM.run(args, folder.path(), "");
        let text = outcome.text();
        assert!(outcome.code == Some(code) && phrases.iter().all(|it| text.contains(it)), "{text}");
    }
}
