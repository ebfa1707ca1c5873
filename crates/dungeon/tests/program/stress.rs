//! What `stress` saves, and what it refuses.

use std::fs;

use maze_selftest::tempdir;

use crate::PROGRAM;

#[test]
fn stress_shrinks_a_failure_and_overwrites_nothing() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("dungeon-failure.in"), "mine").unwrap();
    let outcome = PROGRAM.run("stress -- dungeon --method dfs", folder.path(), "");
    assert_eq!(outcome.code, Some(1));
    assert!(outcome.text().contains("3 moves, but 1 is enough"), "{}", outcome.text());
    let saved = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    assert_eq!(saved("dungeon-failure.in"), "mine");
    assert_eq!(saved("dungeon-failure-2.in").matches(['S', 'E', '.', '#']).count(), 4);

    fs::write(folder.path().join("broken.rs"), "fn main() { nonsense }").unwrap();
    for (args, says) in [("broken.rs", "does not compile"), ("-- no-such-program", "cannot find")] {
        let outcome = PROGRAM.run(&format!("stress {args}"), folder.path(), "");
        assert!(outcome.code == Some(2) && outcome.stderr.contains(says), "{}", outcome.stderr);
    }
}
