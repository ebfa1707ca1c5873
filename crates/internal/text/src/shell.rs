//! Between a list of words and a command as people type it. A report suggests commands that must
//! run as printed, and each shell has its own rules for quotes.

use std::env;

#[derive(Clone, Copy, PartialEq)]
enum Syntax {
    Posix,
    Cmd,
    PowerShell,
}

/// A command as it would be typed in the user's shell.
pub fn command_line(words: &[impl AsRef<str>]) -> String {
    // Git Bash sets `MSYSTEM`, and `cmd` sets `PROMPT`.
    let shell = if !cfg!(windows) || env::var_os("MSYSTEM").is_some() {
        Syntax::Posix
    } else if env::var_os("PROMPT").is_some() {
        Syntax::Cmd
    } else {
        Syntax::PowerShell
    };
    shell.line(words)
}

/// The words of an option such as `-O0 -I "my headers"`, or `None` if a quote is left open.
pub fn split_words(text: &str) -> Option<Vec<String>> {
    // On Windows a backslash is part of a path, and escapes nothing.
    shlex::split(&if cfg!(windows) { text.replace('\\', "/") } else { text.into() })
}

impl Syntax {
    fn line(self, words: &[impl AsRef<str>]) -> String {
        let line = words.iter().map(|word| self.quote(word.as_ref())).collect::<Vec<_>>().join(" ");
        // PowerShell takes a quoted first word for a string to print.
        if self == Self::PowerShell && line.starts_with(['"', '\'']) {
            format!("& {line}")
        } else {
            line
        }
    }

    fn quote(self, word: &str) -> String {
        let is_plain = |glyph: char| glyph.is_alphanumeric() || "_-./\\:=+".contains(glyph);
        // PowerShell cuts `-Dsize=1.5` at the dot.
        let is_cut = word.starts_with('-') && word.contains(['.', ':']);
        match self {
            Self::Posix => shlex::try_quote(word).unwrap_or(word.into()).into_owned(),
            _ if !word.is_empty() && word.chars().all(is_plain) && !is_cut => word.into(),
            // Between single quotes, only a single quote is special, and it is written twice.
            Self::PowerShell if word.contains(['$', '`', '"', '“', '”']) => {
                let mut word = word.to_owned();
                for quote in ["'", "‘", "’"] {
                    word = word.replace(quote, &quote.repeat(2));
                }
                format!("'{word}'")
            }
            Self::PowerShell => format!("\"{word}\""),
            // `%` can be escaped only outside quotes.
            Self::Cmd => Vec::from_iter(word.split('%').map(quote_for_cmd)).join("^%"),
        }
    }
}

/// Puts `text` in double quotes. A quote within it is written twice, and so is each backslash that
/// stands just before a quote, since it would otherwise escape that quote.
fn quote_for_cmd(text: &str) -> String {
    let quoted = |part: &str| {
        let backslashes = &part[part.trim_end_matches('\\').len()..];
        format!("\"{part}{backslashes}\"")
    };
    text.split('"').map(quoted).collect()
}

#[cfg(test)]
mod tests {
    use super::Syntax;

    #[test]
    fn each_shell_gets_its_own_quotes() {
        let words = [r"C:\my tools\a.exe", r".\迷宫.cpp", "$x's", "5%", r"a b\", "-Dx=1.5"]
            .map(String::from);
        assert_eq!(
            Syntax::Cmd.line(&words),
            r#""C:\my tools\a.exe" .\迷宫.cpp "$x's" "5"^%"" "a b\\" "-Dx=1.5""#
        );
        assert_eq!(
            Syntax::PowerShell.line(&words),
            r#"& "C:\my tools\a.exe" .\迷宫.cpp '$x''s' "5%" "a b\" "-Dx=1.5""#
        );
        assert_eq!(shlex::split(&Syntax::Posix.line(&words)).unwrap(), words);
    }
}
