//! A build that failed because of the source, and the reason for it.

use std::fmt;

use crate::has_any;

/// A build that failed because of the source.
#[derive(Debug)]
pub struct CompileError {
    /// The source, as the user calls it.
    pub name: String,
    /// What the compiler said.
    pub message: String,
}

/// How the linkers of GNU, LLVM and Apple say that no file defines a name.
const UNDEFINED: [&str; 3] = ["undefined reference to", "undefined symbol:", UNDEFINED_ON_MACOS];
const UNDEFINED_ON_MACOS: &str = "\", referenced from";

/// The linkers' other reasons.
const UNLINKED: [&str; 5] = [
    "multiple definition",
    "duplicate symbol",
    "relocation ",
    "cannot find -l",
    "library not found",
];

/// How the linkers and compilers say that there is no entry point.
const NO_MAIN: &[&str] = &[
    "undefined reference to `main'",
    "undefined reference to `WinMain",
    "undefined symbol: main",
    "\"_main\", referenced from",
    "`main` function not found",
    NO_MAIN_METHOD,
];

pub const NO_MAIN_METHOD: &str = "it has no main method";

/// Words that a compiler may say, and what to do about them. The first row that fits is taken.
#[rustfmt::skip]
const ADVICE: &[(&[&str], &str)] = &[
    (&["scanf_s", "printf_s", "gets_s", "strcpy_s", "fopen_s", "freopen_s"], VISUAL_STUDIO),
    (&["stdafx.h: No such", "'stdafx.h' file", "pch.h: No such", "'pch.h' file"], "That header is Visual Studio's, and a judge does not have it. Remove the line that includes it."),
    (&["Non-UTF-8 code", "null bytes", "codec can't decode"], "Python cannot read the file's encoding. Save the file as UTF-8."),
    (NO_MAIN, "A program begins at the function `main`. Check how it is spelt, and whether it is in another file."),
    (&["relocation truncated"], "The global arrays are too large. Make them only as large as the problem needs."),
];

pub const VISUAL_STUDIO: &str = "scanf_s and the other functions that end in _s are Visual Studio's, and most judges do not have them. Use scanf and the like, and put #define _CRT_SECURE_NO_WARNINGS on the first line.";

impl CompileError {
    /// The one line of the message that tells the most, and any advice about it.
    pub fn reason(&self) -> String {
        // A linker's last line says "error" too, but only that it has failed.
        let line = (self.line_with(&UNDEFINED))
            .or(self.line_with(&UNLINKED))
            .or(self.lines().find(|line| line.starts_with("error:") || line.starts_with("error[")))
            .or(self.line_with(&["error: ", "Error: "]).filter(|it| !it.contains("ld returned")))
            .or(self.lines().next())
            .unwrap_or_default();
        let mut reason = line.to_owned();
        if let Some((place, rest)) = line.split_once("): ")
            && place.contains("(.")
        {
            // A place in an object file, such as `(.text+0x17)`, means nothing to the author.
            reason = rest.into();
        } else if line.contains(UNDEFINED_ON_MACOS) {
            reason = format!("undefined symbol: {}", line.split('"').nth(1).unwrap_or(line));
        }
        match self.advice() {
            Some(advice) => format!("{reason}. {advice}"),
            None => reason,
        }
    }

    /// Whether it failed for want of a function `main`.
    pub fn lacks_main(&self) -> bool {
        self.says_any(NO_MAIN)
    }

    /// Whether it failed for want of some other function or variable, which another file may have.
    pub(crate) fn lacks_a_part(&self) -> bool {
        self.says_any(&UNDEFINED) && !self.lacks_main()
    }

    /// Whether the tool has said any of these words.
    pub(crate) fn says_any(&self, signs: &[&str]) -> bool {
        self.line_with(signs).is_some()
    }

    /// The tool's own lines. One with a bar quotes the source, which may hold any words.
    fn lines(&self) -> impl Iterator<Item = &str> {
        self.message.lines().filter(|line| !line.contains(" | ")).map(str::trim)
    }

    fn line_with(&self, signs: &[&str]) -> Option<&str> {
        self.lines().find(|line| has_any(line, signs))
    }

    fn advice(&self) -> Option<&'static str> {
        let (_, advice) = ADVICE.iter().find(|(signs, _)| self.says_any(signs))?;
        Some(advice)
    }
}

impl fmt::Display for CompileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} does not compile:\n{}", self.name, self.message)?;
        self.advice().iter().try_for_each(|advice| write!(f, "\n\nHint: {advice}"))
    }
}

impl std::error::Error for CompileError {}

#[cfg(test)]
mod tests {
    use super::CompileError;

    #[test]
    fn the_reason_is_the_cause_and_not_the_summary() {
        #[rustfmt::skip]
        let messages = [
            ("ld: a.o: in function `main':\nerror.c:(.text+0x5): undefined reference to `f(int)'\ncollect2: error: ld returned 1 exit status", "undefined reference to `f(int)'"),
            ("Undefined symbols for architecture arm64:\n  \"f()\", referenced from:\nclang: error: linker command failed", "undefined symbol: f()"),
            ("(.text+0x17): undefined reference to `f'", "undefined reference to `f'"),
            ("ld: cannot open output file main\ncollect2: error: ld returned 1 exit status", "ld: cannot open output file main"),
            ("error.c: In function 'main':\nerror.c:1:2: error: no x\n 1 | x = scanf_s();", "error.c:1:2: error: no x"),
            ("  File \"error.py\", line 1\n    def (\nSyntaxError: invalid syntax", "SyntaxError: invalid syntax"),
            ("ld: a.o: warning: relocation against `A::n'\na.cpp:(.text+0x6): undefined reference to `A::n'", "undefined reference to `A::n'"),
            ("ld: b.o:(.bss+0x0): multiple definition of `n'\ncollect2: error: ld returned 1 exit status", "multiple definition of `n'"),
        ];
        for (message, reason) in messages {
            assert_eq!(CompileError { name: "a".into(), message: message.into() }.reason(), reason);
        }
    }
}
