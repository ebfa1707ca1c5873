//! Finding the students of a class, and the programs of each.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::{Context, Result, ensure};
use maze_run::{Language, Runner};

use super::files::{ArchiveLimit, entries, has_ending, unpack};
use super::names::{HandIn, is_exported};
use super::private::PrivateFolder;

const LIMIT_FOR_A_CLASS: ArchiveLimit = ArchiveLimit { files: 200_000, megabytes: 4_000 };

/// What a class has handed in. The paths are those that the teacher sees, within the class's folder.
#[derive(Default)]
pub struct Class {
    /// At least one for each student, in order.
    pub submissions: Vec<Submission>,
    /// The files that may be programs, but that lie beside a likelier one.
    pub passed_over: Vec<PathBuf>,
}

/// What gets a row.
pub struct Submission {
    /// Whose it is.
    pub student: String,
    /// The source to build or, if there is none, the student's file or folder.
    pub path: PathBuf,
    pub(super) work: Work,
}

pub(super) enum Work {
    /// A copy of the source, within the student's private folder `home`.
    Source { home: PathBuf, source: PathBuf },
    /// Sentences on why there is nothing to build.
    Lacking(String),
    /// Why it could not be copied, which is no fault of the student's.
    Uncopied(String),
}

impl Submission {
    pub(super) fn language(&self) -> Option<Language> {
        let Work::Source { source, .. } = &self.work else { return None };
        Language::of(source)
    }
}

impl Class {
    /// Reads a folder or a `.zip` file, but not the `teachers` own files in it. Every student gets a
    /// copy of the `shared` files. The copies last as long as `runner`.
    pub fn read(
        path: &Path,
        teachers: &[&Path],
        shared: &[&Path],
        runner: &Runner,
    ) -> Result<Self> {
        let root = &open(path, runner)?;
        let teachers: Vec<_> = teachers.iter().chain(shared).flat_map(fs::canonicalize).collect();
        let mut students = BTreeMap::<String, Vec<HandIn>>::new();
        for path in entries(root)? {
            // Moodle adds a page that lists the files.
            let is_work = !path.ends_with("index.html")
                && !path.canonicalize().is_ok_and(|real| teachers.contains(&real));
            if is_work {
                let hand_in = HandIn::at(path);
                students.entry(hand_in.student.clone()).or_default().push(hand_in);
            }
        }
        ensure!(!students.is_empty(), "nothing has been handed in to {}", path.display());

        let mut class = Self::default();
        for (student, hand_ins) in students {
            runner.check_signal()?;
            let home = runner.new_folder()?.keep();
            let mut folder = PrivateFolder { root, home, origins: BTreeMap::new() };
            let first = hand_ins[0].path.strip_prefix(root)?.to_owned();
            let mut add = |path, work| {
                class.submissions.push(Submission { student: student.clone(), path, work });
            };
            match folder.fill(&hand_ins, shared, &mut class.passed_over) {
                Ok(programs) if programs.is_empty() => add(first, Work::Lacking(folder.describe())),
                Ok(programs) => {
                    for program in programs {
                        let work = Work::Source {
                            home: folder.home.clone(),
                            source: folder.home.join(&program),
                        };
                        add(folder.origins[&program].clone(), work);
                    }
                }
                Err(error) if is_disk_full(&error) => {
                    add(first, Work::Uncopied(format!("{error:#}.")))
                }
                Err(error) => add(first, Work::Lacking(format!("{error:#}."))),
            }
        }
        class.submissions.sort_by(|a, b| a.path.cmp(&b.path));
        Ok(class)
    }
}

/// The folder in which each file or subfolder is one student's.
fn open(path: &Path, runner: &Runner) -> Result<PathBuf> {
    let name = path.display();
    let mut root = path.to_owned();
    if path.is_file() {
        ensure!(
            has_ending(path, "zip"),
            "{name} is a file: name a folder or a .zip file, or test one program with `stress`"
        );
        root = runner.new_folder()?.keep();
        unpack(path, &root, LIMIT_FOR_A_CLASS).with_context(|| format!("cannot unpack {name}"))?;
    }
    let within = entries(&root).with_context(|| format!("cannot read the folder {name}"))?;
    // Packing or unpacking a class often puts one more folder round it.
    if let [only] = &within[..]
        && !is_exported(only)
        && entries(only).is_ok_and(|inner| path.is_file() || inner.iter().any(|it| is_exported(it)))
    {
        return Ok(only.clone());
    }
    Ok(root)
}

fn is_disk_full(error: &anyhow::Error) -> bool {
    let kind = error.downcast_ref::<io::Error>().map(io::Error::kind);
    matches!(kind, Some(io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded))
}
