//! The files that people have put in a folder or a `.zip` archive.

use std::fs::{self, File};
use std::io::{self, BufReader, Read};
use std::path::{Component, Path, PathBuf};

use anyhow::{Result, ensure};
use zip::ZipArchive;

/// Folders that hold nobody's own work, wherever they are.
const INSTALLED: [&str; 6] =
    ["node_modules", "site-packages", "dist-packages", "__pycache__", "__macosx", "cmakefiles"];

/// The most that is unpacked from one archive.
pub struct ArchiveLimit {
    pub files: usize,
    pub megabytes: u64,
}

/// Whether a file or a folder of this name is hidden, or was put there by a tool.
fn is_ignored(name: &std::ffi::OsStr) -> bool {
    let name = name.to_string_lossy().to_lowercase();
    name.starts_with('.') || INSTALLED.contains(&&name[..])
}

/// What lies directly in `folder`, in order.
pub fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        if !is_ignored(&entry.file_name()) {
            paths.push(entry.path());
        }
    }
    paths.sort();
    Ok(paths)
}

/// The files at or below `path`, in order. A link is never followed, since it could lead to the
/// answers. It counts as a file, and so does a folder that cannot be read.
pub fn all_files(path: &Path) -> Vec<PathBuf> {
    match entries(path) {
        Ok(entries) if !path.is_symlink() => entries.iter().flat_map(|it| all_files(it)).collect(),
        _ => vec![path.into()],
    }
}

/// Whether `path` has this ending, in capitals or not.
pub fn has_ending(path: &Path, ending: &str) -> bool {
    path.extension().is_some_and(|it| it.eq_ignore_ascii_case(ending))
}

/// Writes `content` to a file, and makes any folders on the way to it. Returns its length.
pub fn put(mut content: impl Read, path: &Path) -> io::Result<u64> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    io::copy(&mut content, &mut File::create(path)?)
}

/// Unpacks the `.zip` file `archive` into `folder`.
pub fn unpack(archive: &Path, folder: &Path, limit: ArchiveLimit) -> Result<()> {
    let mut archive = ZipArchive::new(BufReader::new(File::open(archive)?))?;
    let too_large = format!("it holds more than {} MB", limit.megabytes);
    let mut bytes_left = limit.megabytes << 20;
    let mut files = 0;
    fs::create_dir_all(folder)?;
    for index in 0..archive.len() {
        let entry = archive.by_index(index)?;
        // PowerShell writes backslashes, which on other systems would be part of a file's name.
        let path = PathBuf::from(entry.name().replace('\\', "/"));
        let path: PathBuf = path.components().filter(|part| *part != Component::CurDir).collect();
        let is_inside = path.components().all(|part| matches!(part, Component::Normal(_)));
        ensure!(is_inside, "`{}` would lie outside its folder", entry.name());
        if entry.is_symlink() || path.iter().any(is_ignored) {
            continue;
        }
        files += 1;
        ensure!(files <= limit.files, "it holds more than {} files", limit.files);
        ensure!(entry.size() <= bytes_left, too_large);
        if entry.is_dir() {
            fs::create_dir_all(folder.join(path))?;
            continue;
        }
        // The size that an entry claims may be false.
        let written = put(entry.take(bytes_left + 1), &folder.join(path))?;
        ensure!(written <= bytes_left, too_large);
        bytes_left -= written;
    }
    Ok(())
}
