//! Telling a title from data.

/// A title has at most this many lines.
pub const TITLE_LINES: usize = 8;

/// Whether a line, in [`normalised`](crate::normalised) form, is words or their decoration rather than data.
///
/// A line that starts with a number is data, so that a slip in the first line is an error and is
/// not skipped. "1." and "7x7" are not numbers.
pub fn is_title(line: &str) -> bool {
    let Some(first) = line.split_whitespace().next() else { return false };
    let is_number = first.trim_start_matches('-').chars().all(|glyph| glyph.is_ascii_digit());
    let is_word = |letters: &str| {
        letters.len() > 1 && letters.contains(|letter: char| !"SEse".contains(letter))
    };
    let has_words = line.split(|glyph: char| !glyph.is_ascii_alphabetic()).any(is_word)
        || line.chars().any(|glyph| !glyph.is_ascii() && !('─'..='◿').contains(&glyph));
    let is_rule = line.trim().chars().all(|glyph| matches!(glyph, '`' | '='));
    is_rule || has_words && (!is_number || first.ends_with('-'))
}

#[cfg(test)]
mod tests {
    use super::is_title;

    #[test]
    fn words_are_titles_and_slips_are_not() {
        for title in [
            "Sample Input 1",
            "样例输入",
            "예제 입력 1",
            "1. Input",
            "7x7 grid",
            "```",
            "--- Input",
        ] {
            assert!(is_title(title), "{title}");
        }
        for data in ["1", "-3 3", "1 2 2 Sxy .E", "3 x", "O 0 0", "SE", "S.#E", "[[0, 1],", "█ █"]
        {
            assert!(!is_title(data), "{data}");
        }
    }
}
