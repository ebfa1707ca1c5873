//! Who the students of a class are, and which of their files get a row.

use std::fs;
use std::io::{Cursor, Write};
use std::path::Path;

use maze_run::Runner;
use maze_stress::grade::Class;
use zip::write::SimpleFileOptions;

const PROGRAM: &str = "print(input())";

fn zipped<T: AsRef<[u8]>>(files: &[(&str, T)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(content.as_ref()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Each row of the class at `path`, as `student: file`.
fn rows_at(path: &Path) -> Vec<String> {
    let class = Class::read(path, &[&path.join("suite")], &[], &Runner::new().unwrap()).unwrap();
    let rows = class.submissions.iter().map(|it| format!("{}: {}", it.student, it.path.display()));
    rows.map(|row| row.replace('\\', "/")).collect()
}

/// The rows of a folder of these files. A name that ends in a slash is an empty folder.
fn rows<T: AsRef<[u8]>>(files: &[(&str, T)]) -> Vec<String> {
    let root = tempfile::tempdir().unwrap();
    for (name, content) in files {
        let (folder, file) = name.rsplit_once('/').unwrap_or(("", name));
        fs::create_dir_all(root.path().join(folder)).unwrap();
        if !file.is_empty() {
            fs::write(root.path().join(name), content).unwrap();
        }
    }
    rows_at(root.path())
}

#[test]
fn parts_tests_and_what_tools_put_there_get_no_row() {
    let files = [
        ("ann/main.py", "import search\nprint(input())"),
        ("ann/search.py", "if __name__ == '__main__':\n    print('fine')"),
        ("ann/unused.py", "def show(a):\n    print(a)"),
        ("ann/any name/Scripts/tool.py", PROGRAM),
        ("ann/node_modules/a/index.js", "console.log(1)"),
        ("ann/cmake-build-debug/a.c", "int main() {}"),
        ("ann/tests/run.py", PROGRAM),
        ("ann/test_main.py", "import unittest, main\nprint(input())"),
        ("ann/check_test.py", "assert input()\nprint('fine')"),
        ("ann/setup.py", PROGRAM),
        ("__MACOSX/ann/main.py", PROGRAM),
        ("index.html", ""),
        ("suite/1.in", ""),
    ];
    assert_eq!(rows(&files), ["ann: ann/main.py"]);
}

#[test]
fn a_program_is_not_lost_for_its_name_or_its_place() {
    let files = [
        ("ann/test.py", "assert input()\nprint(1)"),
        ("bo/build/main.py", PROGRAM),
        ("build/main.py", PROGRAM),
        ("cy/main.py", PROGRAM),
        ("cy/test.py", PROGRAM),
        ("di/demo.py", "import solve\nsolve.run()"),
        ("di/solve.py", "if __name__ == '__main__':\n    print(input())"),
        ("ed.py", "import queue\nprint(input())"),
        ("queue.py", PROGRAM),
    ];
    let all = files.map(|(path, _)| format!("{}: {path}", path.split(['/', '.']).next().unwrap()));
    assert_eq!(rows(&files), all);
}

#[test]
fn everyone_has_a_row() {
    let files = [
        ("ann/", ""),
        ("bo/hw.zip", "not an archive"),
        ("di.kt", ""),
        ("ed.txt", "I was ill."),
        ("ivy.pdf", ""),
        ("ivy.py", PROGRAM),
    ];
    assert_eq!(rows(&files), ["ann: ann", "bo: bo", "di: di.kt", "ed: ed.txt", "ivy: ivy.py"]);
}

#[test]
fn a_course_systems_name_tells_whose_a_file_is() {
    // Each file with a student gets that row. The others belong to the student above them.
    let files = [
        ("Ann Lee_5100_assignsubmission_file_main.py", "Ann Lee (5100)"),
        ("Ann Lee_5100_assignsubmission_onlinetext_onlinetext.html", ""),
        ("Bo_5101_assignsubmission_file_/main.py", "Bo (5101)"),
        ("Bo_5101_assignsubmission_onlinetext/onlinetext.html", ""),
        ("Cy_5102_assignsubmission_onlinetext_onlinetext.html", "Cy (5102)"),
        ("HW 3_di_attempt_2026-03-01-09-30-00_main.py", "di (2026-03-01-09-30-00)"),
        ("HW 3_di_attempt_2026-03-01-09-30-00.txt", ""),
        ("HW 3_ed_attempt_2026-03-01-10-00-05.txt", "ed (2026-03-01-10-00-05)"),
        ("anon_Xk3fQ_9001_main.py", "anon (Xk3fQ)"),
        ("anon_Xk3fQ_9002_notes.pdf", ""),
        ("anon_b7TTa_9003_main.py", "anon (b7TTa)"),
        ("leeann_LATE_4100_900100_main-1.py", "leeann (4100)"),
        ("leeann_LATE_4100_900101_report.pdf", ""),
        ("leeann_4101_link.html", "leeann (4101)"),
    ];
    let with_rows = files.iter().filter(|(_, student)| !student.is_empty());
    let mut wanted: Vec<_> =
        with_rows.map(|(file, student)| format!("{student}: {file}")).collect();
    let mut found = rows(&files.map(|(file, _)| (file, PROGRAM)));
    wanted.sort();
    found.sort();
    assert_eq!(found, wanted);

    let regrade = [("export/ann_101_9001_main.py", PROGRAM), ("export/ann_101_9002_a.pdf", "")];
    assert_eq!(rows(&regrade), ["ann (101): ann_101_9001_main.py"]);
}

#[test]
fn archives_are_unpacked_and_so_is_a_class() {
    let work = zipped(&[("hw/main.py", PROGRAM), ("__MACOSX/hw/main.py", PROGRAM)]);
    let files = [
        ("class/ann.ZIP", &work[..]),
        ("class/bo/hw.zip", &work),
        ("class/cy.zip", &work),
        ("class/cy/main.py", PROGRAM.as_bytes()),
    ];
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("all.zip"), zipped(&files)).unwrap();
    let wanted = ["ann: ann.ZIP/hw/main.py", "bo: bo/hw.zip/hw/main.py", "cy: cy/main.py"];
    assert_eq!(rows_at(&folder.path().join("all.zip")), wanted);
}

#[test]
fn an_archive_that_leaves_its_folder_or_holds_too_much_gives_no_program() {
    let main = ("main.py", PROGRAM);
    let names: Vec<_> = (0..5000).map(|number| format!("{number}")).collect();
    let many: Vec<_> = names.iter().map(|name| (&name[..], "")).chain([main]).collect();
    // The size of the only entry stands in the directory at the end, and is changed to 200 MB.
    let mut huge = zipped(&[main]);
    let directory = huge.windows(4).position(|bytes| bytes == b"PK\x01\x02").unwrap();
    huge[directory + 24..][..4].copy_from_slice(&(200_u32 << 20).to_le_bytes());
    let files = [
        ("ann.zip", zipped(&[main, ("../bo/main.py", PROGRAM)])),
        ("bo.zip", zipped(&[main, ("/main.c", "")])),
        ("cy.zip", zipped(&many)),
        ("di.zip", huge),
    ];
    assert_eq!(rows(&files), ["ann: ann.zip", "bo: bo.zip", "cy: cy.zip", "di: di.zip"]);
}
