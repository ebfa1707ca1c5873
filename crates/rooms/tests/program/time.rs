//! Programs that take too much time.

use maze_selftest::{put, tempdir};

use crate::PROGRAM;

#[test]
#[ignore = "needs C"]
fn a_program_that_is_too_slow_is_told_whose_limit_it_breaks() {
    let folder = tempdir().unwrap();
    // It takes 1.1 s on the only test, where the judge allows 1 s.
    let slow = "#include <stdio.h>\n#include <time.h>\nint main() { while (clock() < CLOCKS_PER_SEC * 1.1); puts(\"1\"); }";
    put(folder.path(), "class/slow.c", slow);
    put(folder.path(), "endless.c", "int main() { for (;;); }");
    put(folder.path(), "tests/1.in", "1 1\n.\n");
    let warning = "the judge allows 1 s. Look for";
    #[rustfmt::skip]
    let runs = [
        ("grade class --suite tests", 0, ["1 of 1 accepted", warning]),
        ("stress class/slow.c --input tests/1.in --strict", 1, ["Error: it is too slow", warning]),
        ("stress endless.c --time-limit 0.05", 1, ["is 0.05 s, and --time-limit", "allows 1 s."]),
    ];
    for (args, code, phrases) in runs {
        let outcome = PROGRAM.run(args, folder.path(), "");
        let text = outcome.text();
        assert!(outcome.code == Some(code) && phrases.iter().all(|it| text.contains(it)), "{text}");
    }
}
