//! Limits and process trees, with shell scripts as the programs.
#![cfg(target_os = "linux")]

use std::fs::File;
use std::io::Write;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use maze_run::{Budget, Ending, Options, Program, Run, Runner};

const SPIN: &str = "while :; do :; done";
/// A limit in milliseconds that no run here comes near, however busy the computer is.
const AMPLE: u64 = 100_000;

fn run(runner: &Runner, script: &str, millis: u64) -> Run {
    let options = Options { memory: 40 << 20, flags: Vec::new() };
    let program = Program::given(vec!["sh".into(), "-c".into(), script.into()], &options);
    let budget = Budget { time: Duration::from_millis(millis), output: 1000 };
    program.run(runner, &["name".as_ref(), "word".as_ref()], "input\n", budget).unwrap()
}

#[test]
fn a_program_gets_its_input_its_arguments_and_all_memory_as_stack() {
    let run = run(&Runner::new().unwrap(), "cat /dev/stdin; echo $1; ulimit -s", AMPLE);
    assert_eq!(run.stdout, format!("input\nword\n{}\n", 40 << 10));
}

#[test]
fn time_is_the_processors_and_a_sleeper_is_stopped_all_the_same() {
    let runner = Runner::new().unwrap();
    let napper = run(&runner, "sleep 0.4", AMPLE);
    assert!(napper.succeeded() && napper.time < Duration::from_millis(400));
    let sleeper = run(&runner, "sleep 999", 200);
    assert!(sleeper.ending == Ending::OutOfTime && sleeper.time < Duration::from_millis(200));
    // The work is done by an orphan that has left the group.
    let worker = run(&runner, &format!("(setsid sh -c '{SPIN}' &); sleep 999"), 200);
    assert!(worker.ending == Ending::OutOfTime && worker.time > Duration::from_millis(200));
}

#[test]
fn runs_at_the_same_time_are_not_charged_for_each_other_nor_ended_together() {
    let runner = &Runner::new().unwrap();
    let pipe = runner.folder().join("pipe");
    assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    std::thread::scope(|scope| {
        // Its orphan lives until the pipe is closed, which is after all the other runs.
        let script = format!("(cat '{}' &) | cat", pipe.display());
        let bystander = scope.spawn(move || run(runner, &script, AMPLE));
        let mut pipe = File::create(&pipe).unwrap();

        assert_eq!(run(runner, SPIN, 400).ending, Ending::OutOfTime);
        assert_eq!(run(runner, "tail /dev/zero", AMPLE).ending, Ending::OutOfMemory);
        assert_eq!(run(runner, "yes", AMPLE).ending, Ending::EndlessOutput);
        pipe.write_all(b"alive").unwrap();
        drop(pipe);

        let bystander = bystander.join().unwrap();
        assert!(bystander.succeeded() && bystander.stdout == "alive", "{bystander:?}");
        assert!(bystander.time < Duration::from_millis(400));
    });
}

#[test]
fn a_run_that_is_called_off_ends_and_the_trunk_goes_on() {
    let runner = Runner::new().unwrap();
    let branch = runner.branch();
    let pipe = runner.folder().join("pipe");
    assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    let options = Options { memory: 40 << 20, flags: Vec::new() };
    let reader = Program::given(vec!["cat".into(), pipe.clone().into()], &options);
    let budget = Budget { time: Duration::from_millis(AMPLE), output: 1000 };
    std::thread::scope(|scope| {
        let reading = scope.spawn(|| reader.run(&branch, &[], "", budget));
        // The pipe opens only once the run is under way, and keeps the run waiting.
        let _open = File::create(&pipe).unwrap();
        branch.call_off();
        assert_eq!(reading.join().unwrap().unwrap_err().to_string(), "the run was called off");
    });
    assert_eq!(run(&runner, "echo on", AMPLE).stdout, "on\n");
}

#[test]
fn no_process_outlives_its_run() {
    // The second child tells its number only once it has left the group.
    let script = "sleep 999 & echo $!; (setsid sh -c 'echo $$; exec sleep 999' &) | head -n 1";
    let run = run(&Runner::new().unwrap(), script, AMPLE);
    assert_eq!(run.stdout.lines().filter(|pid| !Path::new("/proc").join(pid).exists()).count(), 2);
}
