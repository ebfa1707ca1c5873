//! `cargo xtask verify` as a test, and proof that it can fail.

use std::fs;
use std::process::Command;

fn verify() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_xtask"));
    command.arg("verify");
    command
}

#[test]
fn every_case_passes() {
    assert!(verify().status().unwrap().success());
}

#[test]
fn outside_data_may_break_ties_its_own_way_but_not_be_wrong() {
    let data = tempfile::tempdir().unwrap();
    let folder = data.path().join("wall-maze");
    fs::create_dir(&folder).unwrap();
    fs::write(folder.join("tie.in"), "1 1\n2 2\n0 0 1 0\n0 0 0 1\n6 5 6 6\n0 0\n").unwrap();
    for (answer, passes) in [("ES\n", true), ("EESW\n", false)] {
        fs::write(folder.join("tie.out"), answer).unwrap();
        let output = verify().args(["wall-maze", "--data"]).arg(data.path()).output().unwrap();
        assert_eq!(String::from_utf8_lossy(&output.stdout).contains("tie.in: "), !passes);
        assert!(passes || !output.status.success());
    }
}
