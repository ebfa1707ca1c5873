//! The pictures of a problem that has said nothing about them except its question.

use maze_core::{Cell, Direction, Search, Size3};
use maze_draw::page::{self, Page};
use maze_draw::terminal::Text;
use maze_draw::{Scene, svg};
use maze_model::{Answer, Board, Case, FewestMoves, Legend, Solver, Statement, Wording};
use maze_text::text_of;

const STATEMENT: Statement = Statement {
    name: "<b>leap",
    about: "",
    question: "Is 1 < 2 </script> & why?",
    manual: "",
    megabytes: 256,
    seconds: None,
    wording: Wording::MOVES,
    legend: Legend::MAZE,
};

struct NoTracer;

impl Solver for NoTracer {
    fn statement(&self) -> &Statement {
        &STATEMENT
    }

    fn solve(&self, _: &Case, _: &mut Search) -> Option<Answer> {
        Some(Answer::Number(1))
    }
}

/// A row of three open cells, with the start at one end and the goal at the other.
fn corridor() -> Case {
    let size = Size3 { levels: 1, rows: 1, cols: 3 };
    let board = Board::from_bits(size, &[0b111], &Direction::ALL[..4]).unwrap();
    Case::between(board, Cell::new(0, 0), Cell::new(0, 2))
}

#[test]
fn without_a_tracer_no_legend_speaks_of_a_search() {
    let case = corridor();
    let scene = Scene::new(&NoTracer, &case, "Case 1".into(), None);
    let text = text_of(|out| Text::new(&scene, 80).write(out));
    assert!(text.contains("S start  E end  cells are (row,col)"), "{text}");
    let picture = text_of(|out| svg::write(&scene, out));
    assert!(!picture.contains("moves from S") && !picture.contains("cut off"), "{picture}");
}

#[test]
fn a_worksheet_has_the_name_and_the_question_as_text() {
    let case = corridor();
    let sheet = text_of(|out| svg::write(&Scene::unsolved(&NoTracer, &case, "Case 1".into()), out));
    for text in
        [">&lt;b&gt;leap<", ">Is 1 &lt; 2 &lt;/script&gt; &amp; why?<", ">Name<", ">Answer<"]
    {
        assert!(sheet.contains(text), "{text} is not in {sheet}");
    }
}

#[test]
fn a_page_has_the_name_and_the_question_as_text() {
    let page = Page {
        file_name: None,
        solver: &FewestMoves(STATEMENT),
        cases: &[(1, corridor())],
        shows_backtracking: false,
        has_numbers: false,
        student: None,
    };
    let html = text_of(|out| page::write(&page, out));
    assert!(html.contains("<h1>&lt;b&gt;leap</h1>"));
    assert!(html.contains(r"Is 1 \u003c 2 \u003c/script> & why?"));
}
