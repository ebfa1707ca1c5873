//! A rough reading of source code: which of it is comment, which is quoted, and which is code.

use crate::Language;

/// A stretch of a source file.
#[derive(Clone, Copy)]
pub enum Piece<'a> {
    /// What is neither of the others.
    Code(&'a str),
    /// A comment, with the marks that open and close it.
    Comment(&'a str),
    /// A string or a character, with its quotes.
    Quoted(&'a str),
}

/// Cuts `text` into pieces that make up the whole of it.
pub fn pieces(text: &str, language: Language) -> Vec<Piece<'_>> {
    let mut pieces = Vec::new();
    let mut code_start = 0;
    for (at, _) in text.match_indices(['/', '#', '"', '\'', '`']) {
        if at >= code_start
            && let Some(piece @ (Piece::Comment(whole) | Piece::Quoted(whole))) =
                first_piece(&text[at..], language)
        {
            pieces.extend([Piece::Code(&text[code_start..at]), piece]);
            code_start = at + whole.len();
        }
    }
    pieces.push(Piece::Code(&text[code_start..]));
    pieces
}

/// The comment, string or character with which `text` begins.
fn first_piece(text: &str, language: Language) -> Option<Piece<'_>> {
    let is_python = language == Language::Python;
    if text.starts_with(if is_python { "#" } else { "//" }) {
        return text.lines().next().map(Piece::Comment);
    }
    if !is_python && text.starts_with("/*") {
        return Some(Piece::Comment(&text[..2 + text[2..].find("*/")? + 2]));
    }
    let quote = ["\"\"\"", "'''", "\"", "'", "`"].into_iter().find(|it| text.starts_with(it))?;
    let mut rest = text[quote.len()..].chars();
    // Outside Python and JavaScript, a single quote that opens no character is in a number such as
    // 1'000, or is one of Rust's lifetimes.
    let is_character = rest.as_str().starts_with('\\') || rest.clone().nth(1) == Some('\'');
    if quote == "'" && !is_character && !is_python && language != Language::Node {
        return None;
    }
    while !rest.as_str().starts_with(quote) {
        match rest.next()? {
            '\\' => _ = rest.next(),
            '\n' if quote == "'" => return None,
            _ => {}
        }
    }
    Some(Piece::Quoted(&text[..text.len() - rest.as_str().len() + quote.len()]))
}

/// The code alone, with a space in place of each comment, string and character.
pub fn bare(text: &str, language: Language) -> String {
    let code = |piece| if let Piece::Code(code) = piece { code } else { " " };
    pieces(text, language).into_iter().map(code).collect()
}

/// The names, keywords and numbers in `text`.
pub fn names(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split(|glyph| !is_in_name(glyph)).filter(|name| !name.is_empty())
}

/// Whether `glyph` can be part of a name.
pub fn is_in_name(glyph: char) -> bool {
    glyph.is_alphanumeric() || glyph == '_'
}

/// Whether bare code defines a function `main`.
pub fn has_main(bare: &str) -> bool {
    bare.match_indices("main").any(|(at, name)| {
        let after = bare[at + name.len()..].trim_start();
        let (_, after_arguments) = after.split_once(')').unwrap_or_default();
        let is_call = after_arguments.trim_start().starts_with(';');
        !bare[..at].ends_with(is_in_name) && after.starts_with('(') && !is_call
    })
}

/// Bare C or C++, without the lines that an `#if` may leave out.
pub fn unconditional(bare: &str) -> String {
    let mut depth = 0_usize;
    let is_kept = |line: &&str| {
        match line.trim_start().strip_prefix('#').and_then(|rest| names(rest).next()) {
            Some("if" | "ifdef" | "ifndef") => depth += 1,
            Some("endif") => depth = depth.saturating_sub(1),
            _ => {}
        }
        depth == 0
    };
    bare.split_inclusive('\n').filter(is_kept).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn main_counts_only_where_it_is_defined() {
        let has = |text| has_main(&bare(text, Language::Cpp));
        assert!(has("int n = 1'000; char q = '\"'; signed main () { puts(\"\"); }"));
        assert!(has("fn f<'a>() {} fn main() -> Result<(), E> {}") && has("main(){}"));
        assert!(has("static void main(String[] a) throws IOException {}"));
        assert!(!has("// int main() {}\n/* int main() {} */ char *s = \"\\\" int main() {}\";"));
        assert!(!has("int remain(int n) {} void f() { Main.main(null); }") && !has("/* \\"));
    }

    #[test]
    fn each_language_has_its_own_comments_and_quotes() {
        assert_eq!(bare("a // b # c\nd", Language::Python), "a // b  \nd");
        assert_eq!(bare("a # b // c\nd /*/ e */", Language::C), "a # b  \nd  ");
        assert_eq!(bare("f('a # b', \"\"\"\n'\"\"\")", Language::Python), "f( ,  )");
        assert_eq!(bare("f(`a\n//`, /'/)\ng('b')", Language::Node), "f( , /'/)\ng( )");
    }
}
