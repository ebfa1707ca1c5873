//! Saving a file so that it is either whole or as it was, even after a failed write or Ctrl-C.

use std::fs::{self, File};
use std::io::{self, BufWriter, Read, Write};
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::{Context, Result};

use super::name_of;

/// Replaces the file at `path` with what `write` writes, or leaves it as it was.
pub fn save(path: &Path, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
    let fill = |file: &File| {
        let mut out = BufWriter::new(file);
        write(&mut out).and_then(|()| out.flush())
    };
    let attempt = || {
        // If the path is a link, the file behind it is replaced, and the link stays.
        let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        let permissions = match File::options().append(true).open(&target) {
            // A pipe or a device cannot be replaced, so it is written to directly.
            Ok(old) if !old.metadata()?.is_file() => return fill(&old),
            Ok(old) => Some(old.metadata()?.permissions()),
            Err(error) if error.kind() == io::ErrorKind::NotFound => None,
            Err(error) => return Err(error),
        };
        // The content goes to a draft, which replaces the target only once it is whole. The draft
        // is opened here so that it has the usual permissions: `tempfile` would make it private.
        let folder = target.parent().unwrap_or(Path::new("."));
        let draft = tempfile::Builder::new()
            .prefix(".draft")
            .make_in(folder, |path| File::create_new(path))?;
        if let Some(permissions) = permissions {
            // Some file systems have no permissions to set, and the content matters more.
            let _ = draft.as_file().set_permissions(permissions);
        }
        fill(draft.as_file())?;
        Ok(draft.persist(&target).map(drop)?)
    };
    attempt().with_context(|| format!("cannot write {}", name_of(path)))
}

/// Saves `content` as [`save`] does, but holds back Ctrl-C until that is done, so that no draft is
/// left behind. The signal handlers are never removed, so this must be a command's last act.
pub fn save_and_finish(path: &Path, mut content: impl Read) -> Result<()> {
    // This holds the number of the signal that has come, or 0.
    let caught = Arc::new(AtomicUsize::new(0));
    // A pipe is written with no draft, and may wait for its reader for ever, so Ctrl-C must still
    // be able to stop that.
    if !path.metadata().is_ok_and(|old| !old.is_file()) {
        for &signal in signal_hook::consts::TERM_SIGNALS {
            signal_hook::flag::register_usize(signal, caught.clone(), signal as usize)?;
        }
    }
    save(path, |out| io::copy(&mut content, out).map(drop))?;
    match caught.load(Ordering::SeqCst) {
        0 => Ok(()),
        signal => Ok(signal_hook::low_level::emulate_default_handler(signal as i32)?),
    }
}
