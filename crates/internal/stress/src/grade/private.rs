//! Copying one student's work into a folder of its own, where no classmate's file can touch it.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use maze_run::Program;
use maze_text::count_of;

use super::files::{ArchiveLimit, all_files, has_ending, put, unpack};
use super::names::HandIn;
use super::programs::programs;
use super::stray;

const LIMIT_FOR_A_STUDENT: ArchiveLimit = ArchiveLimit { files: 5_000, megabytes: 100 };
/// No build needs a larger file than this, so none is copied.
const LARGEST_COPY: u64 = 8 << 20;
/// How many of a student's files are described where there is no program among them.
const MOST_DESCRIBED: usize = 3;

/// One student's files, under the names that the student gave them.
pub struct PrivateFolder<'a> {
    /// The folder of the class.
    pub root: &'a Path,
    pub home: PathBuf,
    /// For the path of each file within `home`, the path that it has within `root`.
    pub origins: BTreeMap<PathBuf, PathBuf>,
}

impl PrivateFolder<'_> {
    /// Copies everything in, and gives the paths of the programs within `home`. Any other file that
    /// may be a program is added to `passed_over`.
    pub fn fill(
        &mut self,
        hand_ins: &[HandIn],
        shared: &[&Path],
        passed_over: &mut Vec<PathBuf>,
    ) -> Result<Vec<PathBuf>> {
        for hand_in in hand_ins {
            self.copy(hand_in)?;
        }
        // An archive beside a source is an old version, or it has been unpacked already.
        if !self.origins.keys().any(|file| Program::is_source(file)) {
            self.unpack_archives()?;
        }
        let files: Vec<_> = self.origins.keys().cloned().collect();
        let (programs, asides) = programs(&self.home, &files);
        if !programs.is_empty() {
            let strays = files.iter().filter(|it| stray::as_work(&self.home.join(it)).is_some());
            passed_over.extend(asides.iter().chain(strays).map(|it| self.origins[it].clone()));
        }

        // The copies below are made only now, so that none is taken for one more program.
        for HandIn { file, other_name, .. } in hand_ins {
            if let Some(other) = other_name.as_ref().map(|name| self.home.join(name))
                && let Ok(content) = File::open(self.home.join(file))
                && !other.exists()
            {
                put(content, &other)?;
            }
        }
        for program in &programs {
            for file in shared {
                let beside = program.with_file_name(file.file_name().unwrap_or_default());
                if !programs.contains(&beside) {
                    put(File::open(file)?, &self.home.join(beside))?;
                }
            }
        }
        Ok(programs)
    }

    fn copy(&mut self, HandIn { path, file: own_name, .. }: &HandIn) -> Result<()> {
        for file in all_files(path) {
            let origin = file.strip_prefix(self.root)?;
            let mut name: PathBuf =
                Path::new(own_name).iter().chain(file.strip_prefix(path)?).collect();
            // A name may be empty, or such as `..`, and two files may have had the same one.
            if name.file_name().is_none() || own_name == ".." || self.origins.contains_key(&name) {
                name = origin.into();
            }
            let is_plain =
                file.symlink_metadata().is_ok_and(|it| it.is_file() && it.len() <= LARGEST_COPY);
            if is_plain && let Ok(content) = File::open(&file) {
                put(content, &self.home.join(&name)).context("cannot copy the files")?;
            }
            self.origins.insert(name, origin.into());
        }
        Ok(())
    }

    fn unpack_archives(&mut self) -> Result<()> {
        for (name, origin) in self.origins.clone() {
            let archive = self.root.join(&origin);
            if !has_ending(&name, "zip") || archive.is_symlink() || !archive.is_file() {
                continue;
            }
            // The folder takes the place, and the name, of the archive's copy.
            let folder = self.home.join(&name);
            let _ = fs::remove_file(&folder);
            self.origins.remove(&name);
            unpack(&archive, &folder, LIMIT_FOR_A_STUDENT)
                .with_context(|| format!("{} cannot be unpacked", name.display()))?;
            for file in all_files(&folder) {
                let within = file.strip_prefix(&folder)?;
                self.origins.insert(name.join(within), origin.join(within));
            }
        }
        Ok(())
    }

    /// Sentences on the files of a student who has no program.
    pub fn describe(&self) -> String {
        if self.origins.is_empty() {
            return "Nothing was handed in.".into();
        }
        let mut files: Vec<_> =
            self.origins.keys().map(|it| (stray::as_work(&self.home.join(it)), it)).collect();
        files.sort_by_key(|(what, _)| what.is_none());
        let mut text = format!("There is no {} file.", Program::ENDINGS);
        for (what, name) in files.iter().take(MOST_DESCRIBED) {
            text += &format!(" {} {}.", name.display(), what.unwrap_or("is not a program"));
        }
        if files.len() > MOST_DESCRIBED {
            text += &format!(" There are {} in all.", count_of(files.len(), "file"));
        }
        text
    }
}
