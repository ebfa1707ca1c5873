//! What a file is, if it is no source that can be built.

use std::fs;
use std::path::Path;

use maze_run::Program;
use maze_text::to_text;

/// The endings of files that may hold a student's program, and what to say of such a file.
const WORK: [(&str, &str); 4] = [
    ("zip", "is an archive that was not unpacked"),
    ("rar 7z tar gz tgz bz2 xz zst alz egg", "is an archive, and only .zip is unpacked"),
    ("cs go hs ipynb kt pas php rb scala swift ts", "is in a language that cannot be built here"),
    ("exe class jar o obj pyc", "is already built, and its source is needed"),
];

/// Words that show a text to be a program.
const CODE: [&str; 6] = ["#include", "void main", "fn main", "input()", "sys.stdin", "require("];

/// The rest of a sentence that begins with the file's name, if the file may hold a program.
pub fn as_work(path: &Path) -> Option<&'static str> {
    let ending = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    for (endings, what) in WORK {
        if endings.split(' ').any(|it| it == ending) {
            return Some(what);
        }
    }
    if !path.exists() {
        return Some("is only a link, is too large, or cannot be read");
    }
    let holds_code = || {
        let text = to_text(&fs::read(path).unwrap_or_default());
        !text.contains('\0') && CODE.iter().any(|sign| text.contains(sign))
    };
    let is_misnamed = Program::is_source(&path.with_extension(""))
        || ["", "txt"].contains(&&ending[..]) && holds_code();
    is_misnamed.then_some("seems to be source code under another ending")
}
