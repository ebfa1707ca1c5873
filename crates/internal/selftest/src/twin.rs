//! Seeded property tests that every problem must pass. A problem's own test calls [`run`].

use std::io::{self, Read};

use maze_core::{Maze, Search};
use maze_inputs::{Generator, Rng, edge_tests};
use maze_judge::{AsSolver, Format, Framing, OwnAnswers, Problem, Referee, validate};
use maze_model::{Answer, Case, Method, PackedRoute, Solver};
use maze_text::{Diagnostic, Reader, text_of};

/// The judge's output for the text of one case, worked out with no code of the workspace's own.
pub type Twin = fn(&str) -> String;

/// Twins are slow, so they are asked only about cases of at most this many cells.
const TWIN_CELLS: usize = 400;
/// Larger cases than this would take too long to read in every form, and are left out.
const DISGUISED_CELLS: usize = 200_000;

/// Tests that the problem gives the same answers as `twin`, and that its reader, its writer, its
/// generators and its checker agree with each other.
///
/// # Panics
///
/// If a test fails.
pub fn run(problem: &dyn Problem, twin: Twin) {
    run_with_separators(problem, twin, &[" ", " ", "\t", "\u{a0} "]);
}

/// The same as [`run`], for a problem that takes any of `separators` in place of a space.
///
/// # Panics
///
/// If a test fails.
pub fn run_with_separators(problem: &dyn Problem, twin: Twin, separators: &[&str]) {
    assert_mistakes_have_programs(problem);
    let referee = &OwnAnswers::new(problem);
    let format = referee.format();
    let inputs = format.inputs();
    let mut generator = Generator::new(inputs, 7);
    let mut rng = Rng::new(7);
    // Of every seven files, three are tiny, three are small and one is larger.
    let random = (0..300).map(|round| generator.file(1 + round % 3, [3, 9, 70][round % 7 / 3]));
    for cases in edge_tests(inputs).into_iter().map(|test| test.cases).chain(random) {
        if cases.iter().any(|case| case.board.cell_count() > DISGUISED_CELLS) {
            continue;
        }
        let text = format.input_text(&cases);
        let count = validate(format, "input", &mut text.as_bytes());
        assert_eq!(count.map_err(|error| error.to_string()), Ok(cases.len()), "{text}");
        for case in &cases {
            assert_right_answer(problem, referee, twin, case);
        }

        let mut bytes = disguise(format, &text, separators, &mut rng);
        let shown = String::from_utf8_lossy(&bytes).into_owned();
        assert!(read(format, &bytes, &mut rng) == Ok(cases), "this reads back wrongly: {shown:?}");

        bytes.truncate(2000);
        assert_damage_is_placed(format, &mut bytes, &mut rng);
    }
}

/// Damages an input again and again, and tests that each error points to a place in it.
fn assert_damage_is_placed(format: &dyn Format, bytes: &mut [u8], rng: &mut Rng) {
    for _ in 0..10 {
        let at = rng.below(bytes.len());
        let any = rng.below(256) as u8;
        let likely = rng.pick(b"0123456789 -\n\rSEAB#.\x1a\xff\xef");
        bytes[at] = if rng.percent(70) { likely } else { any };
        let end = bytes.len() - rng.below(2) * rng.below(bytes.len());
        if let Err(message) = read(format, &bytes[..end], rng) {
            assert!(message.contains("input:") && message.contains('^'), "{message}");
        }
    }
}

/// `cargo xtask ci students` runs those programs, to prove that `stress` names each mistake.
fn assert_mistakes_have_programs(problem: &dyn Problem) {
    let known = maze_stress::shared_mistakes().chain(problem.mistakes());
    let known: Vec<_> = known.map(|mistake| mistake.does).collect();
    let package = std::env::var("CARGO_PKG_NAME").expect("Cargo runs the tests");
    xtask::students::check_rows(&package, &known).unwrap();
}

/// Tests that `solve` agrees with the twin, with the checker and with the tracer.
fn assert_right_answer(problem: &dyn Problem, referee: &OwnAnswers, twin: Twin, case: &Case) {
    let text = text_of(|out| referee.format().write(case, out));
    assert!(referee.format().inputs().is_fair(case), "the judge could not give this:\n{text}");
    let answer = problem.solve(case, &mut Search::new());
    let unit = problem.wording().unit;
    let printed = text_of(|out| problem.print(answer.as_ref(), out));
    if case.board.cell_count() <= TWIN_CELLS {
        assert_eq!(printed, twin(&text), "{text}");
    }
    let fault = referee.judge(std::slice::from_ref(case), &printed, &printed);
    assert!(matches!(fault, Ok(None)), "the checker refuses {printed} for\n{text}");
    assert_routes_agree(&AsSolver(problem), case, answer.map(|answer| unit.of(&answer)), &text);
}

/// Tests that every method's route agrees with the `number` that `solve` gave for the case in
/// `text`.
fn assert_routes_agree(solver: &dyn Solver, case: &Case, number: Option<usize>, text: &str) {
    if !solver.has_route() {
        return;
    }
    let tracer = solver.tracer().expect("a problem that has a route has a tracer");
    let trace = |method| (tracer.trace)(case, method, &mut |_| {}).unwrap();
    let length = |route: &PackedRoute| solver.wording().unit.length(route.moves().len());
    let route = (tracer.route)(case, &mut Search::new());
    assert_eq!(
        route.as_ref().map(length),
        number,
        "the tracer's route (left) and `solve` (right) disagree: mend `tracer` or remove it, or \
         use `Unit::Other` if the answer is not the length of a route\n{text}"
    );
    if let Some(Answer::Route(solved)) = solver.solve(case, &mut Search::new()) {
        assert_eq!(Some(solved), route, "`solve` takes another route than the tracer\n{text}");
    }
    assert_eq!(trace(Method::Bfs), route, "breadth-first search takes another route\n{text}");
    if case.board.cell_count() <= TWIN_CELLS {
        assert_eq!(trace(Method::Backtrack), route, "backtracking takes another route\n{text}");
        let deep = trace(Method::Dfs).as_ref().map(length);
        assert!(deep.is_some() == number.is_some() && deep >= number, "depth-first: {text}");
    }
}

/// The cases, or the rendered error.
fn read(format: &dyn Format, bytes: &[u8], rng: &mut Rng) -> Result<Vec<Case>, String> {
    let source = Trickle { bytes, most: rng.pick(&[1, 7, 100, usize::MAX]) };
    let mut cases = Vec::new();
    let mut input = Reader::new("input", source, |warning| drop(warning.render()));
    let result = format.read_all(&mut input, &mut |case| {
        cases.push(case);
        Ok(())
    });
    result.map(|()| cases).map_err(|error| match error.downcast::<Box<Diagnostic>>() {
        Ok(diagnostic) => diagnostic.render(),
        Err(other) => other.to_string(),
    })
}

/// The same input in a random mix of the forms in which people save it.
fn disguise(format: &dyn Format, mut text: &str, separators: &[&str], rng: &mut Rng) -> Vec<u8> {
    match format.framing() {
        Framing::Terminated(line) if rng.percent(30) => text = &text[..text.len() - line.len() - 1],
        Framing::Counted if format.may_omit_count() && rng.percent(50) => {
            text = text.strip_prefix("1\n").unwrap_or(text)
        }
        _ => {}
    }
    let line_end = rng.pick(&["\n", "\r\n", "\r", " ", " \t\n\n\u{a0}", "\r\n\u{3000}"]);
    let space = rng.pick(separators);
    // Each of these is the chance, in a hundred, that a glyph is changed in that way.
    let [spaced, wide, lower] = [(); 3].map(|()| rng.pick(&[0, 0, 0, 5, 100]));
    let mut out = rng.pick(&["", "", "\n ", "Sample Input 1\n", "样例输入\r\n\r\n"]).to_owned();
    let mut glyphs = text.trim_end().chars().peekable();
    while let Some(glyph) = glyphs.next() {
        let glyph = if rng.percent(lower) { glyph.to_ascii_lowercase() } else { glyph };
        match glyph {
            '\n' => out += line_end,
            ' ' => out += space,
            _ if rng.percent(wide) => out.extend(char::from_u32(u32::from(glyph) + 0xfee0)),
            _ => out.push(glyph),
        }
        let is_number = glyph.is_ascii_digit() || glyphs.peek().is_some_and(char::is_ascii_digit);
        if glyph.is_ascii_graphic() && !is_number && rng.percent(spaced) {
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
