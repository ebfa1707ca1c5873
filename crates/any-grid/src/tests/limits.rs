//! The statement's limits, as `--limit` gives them and as a description holds them.

use anyhow::Result;
use maze_inputs::random_tests;
use maze_judge::Format;

use super::{samples, validate};
use crate::args::{self, Args};
use crate::description::Description;
use crate::draft::{Samples, Term};

const FIRE: &str = "2/4 5/#####/#J..#/#.#F#/#.###/3 4/##.#/#J.F/#.##";
const WITH_K: &str = "3 4 2/..../.#../....";

pub fn terms(samples: &Samples, options: &str) -> Result<Vec<Term>> {
    let command = clap::Command::new("test").no_binary_name(true).args(args::facts());
    let matches = command.try_get_matches_from(options.split_whitespace())?;
    Ok(Args::of(&matches).facts.draft(samples)?.terms.list)
}

fn limited(sample: &str, options: &str) -> Result<String> {
    let samples = samples(sample)?;
    Ok(samples.draft(&terms(&samples, options)?)?.text)
}

#[test]
fn an_end_is_read_as_statements_write_it() {
    for (range, wanted) in [
        ("0..10^9", "[0, 1000000000]"),
        ("0..10**9", "[0, 1000000000]"),
        ("0..10⁹", "[0, 1000000000]"),
        ("1..1e5", "[1, 100000]"),
        ("1..2*10^5", "[1, 200000]"),
        ("1..100,000", "[1, 100000]"),
        ("-10^3..10^3", "[-1000, 1000]"),
        ("１..５０", "[1, 50]"),
        ("..7", "[2, 7]"),
        ("0..rows-1", r#"[0, "rows - 1"]"#),
        ("1..rows*cols", r#"[1, "rows * cols"]"#),
    ] {
        let text = limited(WITH_K, &format!("--limit k={range}")).unwrap();
        assert!(text.contains(&format!("\nk = {wanted}")), "{range}\n{text}");
    }
}

#[test]
fn a_limit_overrides_what_the_draft_has_guessed() {
    for (sample, options, input) in [
        (FIRE, "--limit F=0..", "1/3 4/##.#/#JFF/#.##"),
        (FIRE, "--limit rows=1..1000", "1/6 5/#####/#J..F/#.###/#.###/#.###/#.###"),
        (FIRE, "--promise top-left=no", "1/3 4/.#.#/#J.F/#.##"),
        ("2 2/1 2/2 1000000000", "--limit cells=0..10^9", "2 2/1 0/7 1000000000"),
        ("3/5 7 2/3 2 4/7 6 3", "--limit rows=1..5", "1/5"),
        (WITH_K, "--limit k=0..10", "3 4 9/..../.#../...."),
    ] {
        let takes_input = |options| {
            let draft = Description::parse("p", &limited(sample, options).unwrap()).unwrap();
            validate(&draft, &(input.replace('/', "\n") + "\n"))
        };
        assert_eq!(takes_input(options), Ok(1), "{options}");
        assert!(takes_input("").is_err(), "{options}");
    }
}

#[test]
fn a_limit_that_cannot_hold_is_refused_with_the_reason() {
    for (sample, options, words) in [
        (WITH_K, "--limit n=1..9", "    3    4    2\n    rows cols k"),
        (WITH_K, "--limit rows=4..9", "`rows` is 3 in a sample"),
        (WITH_K, "--limit k=0..rows-2", "breaks a limit"),
        (WITH_K, "--limit k=0..m", "nothing is called `m`"),
        (WITH_K, "--limit k=0..1.5", "cannot read `1.5`"),
        (WITH_K, "--limit k=0..10^99", "cannot read `10^99`"),
        (WITH_K, "--limit k=5", "with `..` between them"),
        (WITH_K, "--limit k", "expected NAME=LEAST..MOST"),
        (FIRE, "--limit F=2..", "a sample has 1 of `F`"),
        (FIRE, "--promise sky=yes", "makes no such promise"),
    ] {
        let message = format!("{:#}", limited(sample, options).unwrap_err());
        assert!(message.contains(words), "{options}: {message}");
    }
}

fn described(layout: &str, rest: &str) -> Description {
    Description::parse("p", &format!("version = 1\nlayout = \"{layout}\"\n{rest}")).unwrap()
}

/// The numbers on each line of some random inputs.
fn random_numbers(description: &Description) -> Vec<Vec<Vec<i64>>> {
    let format: &dyn Format = description;
    let numbers = |line: &str| line.split(' ').filter_map(|word| word.parse().ok()).collect();
    let inputs = random_tests(description, 1).take(60).map(|test| format.input_text(&test.cases));
    inputs.map(|input| input.lines().map(numbers).collect()).collect()
}

#[test]
fn a_number_keeps_to_a_sum_or_a_product_and_reaches_it() {
    type Most = fn(i64, i64) -> i64;
    let most_of: [(&str, Most); 2] =
        [("rows - 1", |rows, _| rows - 1), ("rows * cols", |rows, cols| rows * cols)];
    for (bound, most) in most_of {
        let numbers = format!("rows = [1, 4]\ncols = [1, 4]\nk = [0, '{bound}']");
        let description =
            described(r"rows cols k\nGRID", &format!("[numbers]\n{numbers}\n[cells]\n'.' = {{}}"));
        let inputs = random_numbers(&description);
        let room = inputs.iter().map(|lines| most(lines[0][0], lines[0][1]) - lines[0][2]);
        assert_eq!(room.min(), Some(0), "{bound}");
        let with_k = |k| validate(&description, &format!("2 3 {k}\n...\n...\n"));
        assert!(with_k(most(2, 3)).is_ok() && with_k(most(2, 3) + 1).is_err(), "{bound}");
    }
}

#[test]
fn a_grid_that_is_not_printed_may_be_huge() {
    let description = described(
        r"rows cols k\nP",
        "[numbers]\nrows = [1, 1000000]\ncols = [1, 1000000]\nk = [1, 10]\n\
         [parts.P]\nlines = 'k'\nline = { x = [1, 'rows'], y = [1, 'cols'] }",
    );
    assert_eq!(validate(&description, "1000000 1000000 1\n1000000 999999\n"), Ok(1));
    assert!(validate(&description, "5 1000000 1\n6 1\n").is_err());
    for lines in random_numbers(&description) {
        assert!(lines[1..].iter().all(|point| point[0] <= lines[0][0] && point[1] <= lines[0][1]));
    }
}

#[test]
fn the_points_of_a_list_are_kept_off_a_place() {
    let description = described(
        r"rows cols k\nsy sx\nP",
        "[numbers]\nrows = [2, 3]\ncols = [2, 3]\nk = [1, 3]\n\
         [places]\nstart = { row = 'sy', col = 'sx', first = 1 }\n\
         [parts.P]\nlines = 'k'\noff = ['start']\nline = { y = [1, 'rows'], x = [1, 'cols'] }",
    );
    assert_eq!(validate(&description, "2 2 1\n1 2\n2 1\n"), Ok(1));
    assert!(validate(&description, "2 2 1\n1 2\n1 2\n").is_err());
    for lines in random_numbers(&description) {
        assert!(!lines[2..].contains(&lines[1]), "{lines:?}");
    }
}
