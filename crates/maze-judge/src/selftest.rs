//! Seeded property tests that every problem's reader and writer must pass. A problem's own test
//! calls [`run`].

use std::io::{self, Read};

use maze_core::Search;
use maze_text::{Diagnostic, Reader};

use crate::generate::{Generator, Rng, edge_cases};
use crate::{Case, Framing, Limits, Problem};
use maze_model::Method;

/// Runs the tests.
///
/// # Panics
///
/// If one fails.
pub fn run(problem: &dyn Problem) {
    let statement = problem.statement();
    let (mut generator, mut rng, mut search) =
        (Generator::new(statement, 7), Rng::new(7), Search::new());
    let random = (0..300).map(|round| generator.file(1 + round % 3, [3, 9, 70][round % 7 / 3]));
    for cases in edge_cases(statement).into_iter().map(|input| input.cases).chain(random) {
        let text = problem.input_text(&cases);
        for case in &cases {
            assert!(statement.limits.is_fair(case), "the judge could not give this:\n{text}");
            assert_eq!(Ok(case.route(&mut search)), case.trace(Method::Bfs, &mut |_| {}), "{text}");
        }
        let mut bytes = disguise(problem, &text, &mut rng);
        let shown = String::from_utf8_lossy(&bytes).into_owned();
        assert!(read(problem, &bytes, &mut rng) == Ok(cases), "this reads back wrongly: {shown:?}");

        bytes.truncate(2000);
        for _ in 0..10 {
            let at = rng.below(bytes.len());
            let (any, likely) =
                (rng.below(256) as u8, rng.pick(b"0123456789 -\n\rSE#.\x1a\xff\xef"));
            bytes[at] = if rng.percent(70) { likely } else { any };
            let end = bytes.len() - rng.below(2) * rng.below(bytes.len());
            if let Err(message) = read(problem, &bytes[..end], &mut rng) {
                assert!(message.contains("input:") && message.contains('^'), "{message}");
            }
        }
    }
}

/// The cases, or the rendered error.
fn read(problem: &dyn Problem, bytes: &[u8], rng: &mut Rng) -> Result<Vec<Case>, String> {
    let source = Trickle { bytes, most: rng.pick(&[1, 7, 100, usize::MAX]) };
    let mut cases = Vec::new();
    let mut input = Reader::new("input", source, |warning| drop(warning.render()));
    let result = problem.read_all(&mut input, &mut |case| {
        cases.push(case);
        Ok(())
    });
    result.map(|()| cases).map_err(|error| match error.downcast::<Box<Diagnostic>>() {
        Ok(diagnostic) => diagnostic.render(),
        Err(other) => other.to_string(),
    })
}

/// The same input in a random mix of the forms in which people save it.
fn disguise(problem: &dyn Problem, mut text: &str, rng: &mut Rng) -> Vec<u8> {
    let statement = problem.statement();
    let is_bits = matches!(statement.limits, Limits::Corners(_));
    match statement.framing {
        Framing::Terminated(line) if rng.percent(30) => text = &text[..text.len() - line.len() - 1],
        Framing::Counted if rng.percent(50) => text = text.strip_prefix("1\n").unwrap_or(text),
        _ => {}
    }
    let line_end = rng.pick(&["\n", "\r\n", "\r", " ", " \t\n\n\u{a0}", "\r\n\u{3000}"]);
    let space =
        rng.pick(if is_bits { &["", ",", "; ", "], ["] } else { &[" ", " ", "\t", "\u{a0} "] });
    let [spaced, wide, lower] = [(); 3].map(|()| rng.pick(&[0, 0, 0, 5, 100]));
    let mut out = rng.pick(&["", "", "\n ", "Sample Input 1\n", "样例输入\r\n\r\n"]).to_owned();
    for glyph in text.trim_end().chars() {
        let glyph = if rng.percent(lower) { glyph.to_ascii_lowercase() } else { glyph };
        match glyph {
            '\n' => out += line_end,
            ' ' => out += space,
            _ if rng.percent(wide) => out.extend(char::from_u32(u32::from(glyph) + 0xfee0)),
            _ => out.push(glyph),
        }
        if glyph.is_ascii_graphic() && !glyph.is_ascii_digit() && rng.percent(spaced) {
            out.push(' ');
        }
    }
    let unended = format!("\u{feff}{out}{}", rng.pick(&["", line_end]));
    out += rng.pick(&["", line_end, "\x1a", "\r\n\x1a"]);
    let marked = format!("\u{feff}{out}");
    match rng.below(6) {
        0 => marked.into_bytes(),
        1 => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        2 => unended.encode_utf16().flat_map(u16::to_be_bytes).chain([0x1a]).collect(),
        _ => out.into_bytes(),
    }
}

/// Gives a few bytes at a time, as a pipe may.
struct Trickle<'a> {
    bytes: &'a [u8],
    most: usize,
}

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let len = buffer.len().min(self.most);
        self.bytes.read(&mut buffer[..len])
    }
}
