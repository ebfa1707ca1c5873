//! The web page that replays the student's search beside a right one.

use anyhow::{Result, ensure};
use maze_core::Maze;
use maze_draw::page::{self, Page, StudentSearch};
use maze_judge::AsSolver;

use super::Following;
use super::right::Conclusion;

impl Following<'_> {
    /// The page. `file_name` is that of the input.
    pub fn page(&self, file_name: Option<&str>) -> Result<Vec<u8>> {
        ensure!(
            self.case.board.cell_count() <= page::MAX_CELLS,
            "a page holds at most {} cells: use a smaller input",
            page::MAX_CELLS
        );
        let reading = &self.reading;
        let (goes_wrong, wrong_cell) = match reading.conclusion {
            // The rest of the lines have not been read, so nothing is known of them.
            Conclusion::StopsBefore(_) if self.is_cut => (false, None),
            Conclusion::StopsBefore(missed) => (true, Some(missed)),
            conclusion => (!conclusion.is_right(), reading.wrong_cell()),
        };
        let student = StudentSearch {
            cells: reading.right_cells().collect(),
            goes_wrong,
            wrong_cell,
            finding: format!("{} {}", self.sentence(), self.how_read().unwrap_or_default()),
            notation: reading.notation,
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
