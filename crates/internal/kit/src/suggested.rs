//! The commands that a message suggests. Each is made from the words that the user typed, so that
//! it can be pasted into the same shell.

use std::path::Path;

use maze_text::command_line;

/// The command that tests `source`, for a user who gave that file where an input belongs.
pub(crate) fn stress_command(source: &Path) -> String {
    let source = source.to_string_lossy().into_owned();
    // This keeps a companion's name, such as `count`. It drops the options before the file, because
    // `stress` does not take the options of solving.
    let is_kept = |word: &String| *word != source && !word.starts_with('-');
    let mut words: Vec<_> = own_words().into_iter().take_while(is_kept).collect();
    words.extend(["stress".into(), source]);
    own_command(words)
}

/// This command as it would be typed. It spells out `seed`, if one is given.
pub(crate) fn repeat_command(mut words: Vec<String>, seed: Option<u64>) -> String {
    if let Some(seed) = seed {
        let after = words.iter().position(|word| word == "stress").map_or(0, |at| at + 1);
        words.splice(after..after, ["--seed".into(), seed.to_string()]);
    }
    own_command(words)
}

/// This command as it would be typed to test the program on `input` alone.
pub(crate) fn retry_command(mut words: Vec<String>, input: &str) -> String {
    // The words after `--` are the command under test, and stay as they are.
    let own_end = words.iter().position(|word| word == "--").unwrap_or(words.len());
    words.splice(own_end..own_end, ["--input".into(), input.into()]);
    if let Some(at) = words[..own_end].iter().position(|word| word.starts_with("--save")) {
        // `--input` cannot go with `--save FILE`, nor with `--save=FILE`, which is one word.
        words.drain(at..=at + usize::from(words[at] == "--save"));
    }
    own_command(words)
}

/// The words that were typed after this program's name.
pub fn own_words() -> Vec<String> {
    std::env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned()).collect()
}

/// This program with other arguments, as it would be typed.
pub fn own_command(mut words: Vec<String>) -> String {
    words.insert(0, std::env::args_os().next().unwrap_or_default().to_string_lossy().into_owned());
    // `cargo run` sets this variable, and its user has never typed the program's path.
    let package = std::env::var("CARGO_PKG_NAME").unwrap_or_default();
    if Path::new(&words[0]).file_stem().is_some_and(|program| *program == *package) {
        words.splice(..1, ["cargo", "run", "-p", &package, "--"].map(String::from));
    }
    command_line(&words)
}
