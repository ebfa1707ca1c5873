//! The standard streams, input files and exit codes. Every program reads and prints through here,
//! so they all treat a closed pipe, a terminal and an error in the same way.

mod save;

use std::cell::RefCell;
use std::fmt::Display;
use std::fs::File;
use std::io::{self, BufWriter, IsTerminal, Read, Stdout, Write};
use std::path::Path;
use std::process::ExitCode;
use std::rc::Rc;

pub use ::console::Term;
use anstyle::AnsiColor;
use anyhow::{Context, Result};
use maze_text::{Diagnostic, Reader, printable_text};
pub use save::{save, save_and_finish};

/// The exit code for bad input or usage.
pub const FAILED: u8 = 2;

/// Buffered standard output. Clones share the buffer.
#[derive(Clone)]
pub struct Output(Rc<RefCell<BufWriter<Stdout>>>);

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.borrow_mut().write(bytes).map_err(explained)
    }

    fn write_fmt(&mut self, text: std::fmt::Arguments) -> io::Result<()> {
        self.0.borrow_mut().write_fmt(text).map_err(explained)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.borrow_mut().flush().map_err(explained)
    }
}

/// Says in an error that it came from writing. Its kind is kept, so that a closed pipe is known.
fn explained(error: io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("cannot write the output: {error}"))
}

/// Runs a command, reports its error, and gives the exit code. A closed pipe is not an error,
/// because a reader such as `head` closes it on purpose.
pub fn run(command: impl FnOnce(&mut Output) -> Result<u8>) -> ExitCode {
    let mut out = Output(Rc::new(RefCell::new(BufWriter::with_capacity(1 << 16, io::stdout()))));
    let result = command(&mut out);
    let is_closed = |error: &io::Error| error.kind() == io::ErrorKind::BrokenPipe;
    let error = match (result, out.flush()) {
        (Err(error), _) if error.downcast_ref().is_some_and(is_closed) => return ExitCode::SUCCESS,
        (Err(error), _) => error,
        (Ok(_), Err(error)) if !is_closed(&error) => error.into(),
        (Ok(code), _) => return code.into(),
    };
    report(&error);
    FAILED.into()
}

/// Prints an error to standard error.
pub fn report(error: &anyhow::Error) {
    let style = AnsiColor::BrightRed.on_default().bold();
    match error.downcast_ref::<Box<Diagnostic>>() {
        Some(diagnostic) => tell(diagnostic.render()),
        None => tell(format_args!("{style}error{style:#}: {error:#}")),
    }
}

/// Prints a line to standard error, in colour only where that suits.
pub fn tell(line: impl Display) {
    // There is nowhere to report that standard error is gone.
    let _ = writeln!(anstream::stderr(), "{line}");
}

/// The path as it is safe to print.
pub fn name_of(path: &Path) -> String {
    if path.as_os_str() == "-" { "<stdin>".into() } else { printable_text(&path.to_string_lossy()) }
}

/// Opens a file, or standard input for `-`, as bytes.
pub fn open_raw(path: &Path) -> Result<Box<dyn Read>> {
    anyhow::ensure!(!path.is_dir(), "cannot read {}: it is a folder", name_of(path));
    if path.as_os_str() == "-" {
        return Ok(Box::new(io::stdin()));
    }
    Ok(Box::new(File::open(path).with_context(|| format!("cannot open {}", name_of(path)))?))
}

/// Reads a whole file, or standard input for `-`.
pub fn read_bytes(path: &Path) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    open_raw(path)?
        .read_to_end(&mut bytes)
        .with_context(|| format!("cannot read {}", name_of(path)))?;
    Ok(bytes)
}

/// Opens a file, or standard input for `-`. The reader flushes `out` each time that it waits for
/// input, so a case is answered before the next one is typed.
pub fn open(path: &Path, out: &Output) -> Result<Reader<'static>> {
    let is_typed = announce_wait(path);
    let mut out = out.clone();
    let source = FlushBeforeRead { source: open_raw(path)?, out: out.clone() };
    let mut reader = Reader::new(&name_of(path), source, move |warning| {
        // The answers so far belong above the warning.
        let _ = out.flush();
        tell(warning.render());
    });
    reader.is_typed = is_typed;
    Ok(reader)
}

/// If the input is to be typed at a terminal, tells the user so and returns true.
pub fn announce_wait(path: &Path) -> bool {
    let is_typed = path.as_os_str() == "-" && io::stdin().is_terminal();
    if is_typed {
        let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
        tell(format!(
            "Waiting for a maze: type or paste one, and end with {end}. See --help for the format."
        ));
    }
    is_typed
}

/// An input that sends the answers so far on their way before each read, which may have to wait.
struct FlushBeforeRead {
    source: Box<dyn Read>,
    out: Output,
}

impl Read for FlushBeforeRead {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        // What cannot be sent stays in the buffer, and the next write reports it.
        let _ = self.out.flush();
        self.source.read(buffer)
    }
}

/// A writer that passes text on to `out`, and strips its ANSI colours unless standard output
/// should be coloured.
pub fn coloured(out: &Output) -> Box<dyn Write> {
    let raw: Box<dyn Write> = Box::new(out.clone());
    // Making this stream switches a Windows console to ANSI colours, if it has them.
    Box::new(match anstream::AutoStream::auto(io::stdout()).current_choice() {
        anstream::ColorChoice::AlwaysAnsi => anstream::AutoStream::always_ansi(raw),
        _ => anstream::AutoStream::never(raw),
    })
}

/// The columns and lines of the terminal behind `stream`. If there is no terminal, the columns are
/// those of `COLUMNS` or else 80, and the lines are 24.
pub fn screen(stream: Term) -> (usize, usize) {
    let columns = std::env::var("COLUMNS").unwrap_or_default().parse().unwrap_or(80);
    let (height, width) = stream.size_checked().unwrap_or((24, columns));
    (width.into(), height.into())
}
