//! The web page that replays the student's search beside a right one.

use anyhow::{Result, ensure};
use maze_core::Maze;
use maze_draw::page::{self, Page, StudentSearch};
use maze_judge::AsSolver;

use super::right::Conclusion;
use super::{Following, Reading};

impl Following<'_> {
    /// The page.
    pub fn page(&self, file_name: Option<&str>) -> Result<Vec<u8>> {
        ensure!(
            self.case.board.cell_count() <= page::MAX_CELLS,
            "a page holds at most {} cells: use a smaller input",
            page::MAX_CELLS
        );
        let Reading { notation, cells, right_steps, conclusion, .. } = &self.reading;
        let (goes_wrong, wrong_cell) = match *conclusion {
            // The rest of the lines have not been read, so nothing is known of them.
            Conclusion::StopsBefore(_) if self.is_cut => (false, None),
            Conclusion::StopsBefore(missed) => (true, Some(missed)),
            conclusion if conclusion.is_right() => (false, None),
            _ => (true, cells[*right_steps]),
        };
        let student = StudentSearch {
            cells: cells[..*right_steps].iter().flatten().copied().collect(),
            goes_wrong,
            wrong_cell,
            finding: format!("{} {}", self.sentence(), self.how_read().unwrap_or_default()),
            notation: *notation,
        };
        let page = Page {
            file_name,
            solver: &AsSolver(self.problem),
            cases: &[(self.case_number as u64, self.case.clone())],
            shows_backtracking: false,
            has_numbers: true,
            student: Some(student),
        };
        let mut html = Vec::new();
        page::write(&page, &mut html)?;
        Ok(html)
    }
}
