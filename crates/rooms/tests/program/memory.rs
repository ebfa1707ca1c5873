//! Programs that take too much memory.

use maze_selftest::{put, tempdir};

use crate::PROGRAM;

#[test]
#[ignore = "needs C"]
fn arrays_that_are_too_large_are_told_from_a_loop_that_never_ends() {
    let folder = tempdir().unwrap();
    #[rustfmt::skip]
    let programs = [
        ("volatile char a[40 << 20]; int main() { for (int i = 0; i < sizeof a; i += 4096) a[i] = 1; puts(\"1\"); }", true),
        ("int main() { for (;;) memset(*(void *volatile *)&(void *){malloc(1 << 20)}, 1, 1 << 20); }", false),
    ];
    for (text, is_bounded) in programs {
        let head = "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n";
        put(folder.path(), "a.c", format!("{head}{text}"));
        let report = PROGRAM.run("stress a.c --memory-limit 8", folder.path(), "").text();
        assert_eq!(report.contains("its arrays are too large"), is_bounded, "{report}");
        assert_eq!(report.contains("a loop never ends"), !is_bounded, "{report}");
    }
}
