//! From a source file to a command that runs it.

use std::ffi::OsString;
use std::fs;
use std::path::{self, Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use maze_text::{printable, to_text};

use super::runner::{Budget, Ending, Runner};

pub struct Program {
    words: Vec<OsString>,
    /// Where it runs. A command runs where it was given.
    folder: Option<PathBuf>,
    /// Whether it was compiled to machine code here, and so starts and runs quickly.
    pub is_native: bool,
    /// The memory that its runtime takes beside the program's own.
    pub overhead: u64,
}

const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

impl Program {
    pub fn given(words: Vec<OsString>) -> Self {
        Self { words, folder: None, is_native: false, overhead: 0 }
    }

    /// Builds `source` in the runner's folder, with the options that judges commonly use.
    pub fn build(source: &Path, memory: u64, runner: &Runner) -> Result<Self> {
        let name: String = source.to_string_lossy().chars().map(printable).collect();
        let bytes = fs::read(source).with_context(|| format!("cannot open {name}"))?;
        // An absolute path cannot be taken for an option.
        let source = &path::absolute(source)?;
        let folder = runner.folder().join("build");
        fs::create_dir(&folder)?;
        let binary = folder.join("main").with_extension(std::env::consts::EXE_EXTENSION);
        let compile = |command: &mut Command| {
            let budget =
                Budget { time: Duration::from_secs(120), memory: 4 << 30, output: 1 << 20 };
            let run = runner.run(command.current_dir(&folder), "", budget)?;
            match run.ending {
                Ending::Exited(status) if status.success() => Ok(()),
                Ending::Exited(_) => {
                    bail!("{name} does not compile:\n{}{}", run.stdout, run.stderr.trim_end())
                }
                _ => bail!("{name} does not compile: the compiler ran out of time or memory"),
            }
        };
        let gnu = |compiler: &str, language: &str| {
            let flags = ["-O2", "-DONLINE_JUDGE", "-fmax-errors=5", "-x", language];
            compile(
                Command::new(compiler).args(flags).arg(source).arg("-o").arg(&binary).arg("-lm"),
            )
        };
        let native = Self { is_native: true, ..Self::given(vec![binary.clone().into()]) };

        let ending = source.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let program = match &ending[..] {
            "c" => gnu("gcc", "c").map(|()| native)?,
            "cpp" | "cc" | "cxx" => gnu("g++", "c++").map(|()| native)?,
            "rs" => {
                let flags = ["-O", "--edition=2021", "--crate-name=main", "-Awarnings", "-o"];
                compile(Command::new("rustc").args(flags).arg(&binary).arg(source))
                    .map(|()| native)?
            }
            "py" => {
                let check = "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";
                compile(Command::new(PYTHON).args(["-c", check]).arg(source))?;
                Self::given(vec![PYTHON.into(), "-B".into(), source.into()])
            }
            "java" => {
                let text = to_text(&bytes);
                let file = format!("{}.java", public_class(&text).unwrap_or_else(|| "Main".into()));
                fs::write(folder.join(&file), text)?;
                compile(Command::new("javac").args(["-encoding", "UTF-8", "-d", ".", &file]))?;
                let class = main_class(&folder, "")
                    .with_context(|| format!("{name} has no main method"))?;
                let heap = format!("-Xmx{}m", (memory >> 20).max(8));
                let words = [
                    "java",
                    &heap,
                    "-Xss64m",
                    "-XX:+UseSerialGC",
                    "-XX:-UsePerfData",
                    "-DONLINE_JUDGE=true",
                    "-cp",
                    ".",
                    &class,
                ];
                Self { overhead: 256 << 20, ..Self::given(words.map(OsString::from).to_vec()) }
            }
            _ => bail!(
                "{name} is not a .c, .cpp, .java, .py or .rs file: to run a command, put -- before it"
            ),
        };
        Ok(Self { folder: Some(folder), ..program })
    }

    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.words[0]);
        command
            .args(&self.words[1..])
            .current_dir(self.folder.as_deref().unwrap_or(Path::new(".")));
        command
    }
}

/// The public top-level class, after which Java insists that the file be named.
fn public_class(mut source: &str) -> Option<String> {
    let (mut depth, mut top_level) = (0_i32, String::new());
    while let Some(glyph) = source.chars().next() {
        let quoted = [("//", "\n"), ("/*", "*/"), ("\"\"\"", "\"\"\""), ("\"", "\""), ("'", "'")];
        if let Some((open, close)) = quoted.into_iter().find(|(open, _)| source.starts_with(open)) {
            source = &source[open.len()..];
            while !source.starts_with(close) {
                let is_escape = open == close && source.starts_with('\\');
                source = &source[source.char_indices().nth(1 + usize::from(is_escape))?.0..];
            }
            source = &source[close.len()..];
            top_level.push(' ');
            continue;
        }
        depth += i32::from(glyph == '{') - i32::from(glyph == '}');
        let is_word = glyph.is_alphanumeric() || "_$".contains(glyph);
        top_level.push(if depth == 0 && is_word { glyph } else { ' ' });
        source = &source[glyph.len_utf8()..];
        if glyph == '{' && depth == 1 {
            let mut words = top_level.split_whitespace().skip_while(|&word| word != "public");
            if words.any(|word| word == "class") {
                return words.next().map(str::to_owned);
            }
            top_level.clear();
        }
    }
    None
}

/// The compiled class with a `main` method, with its package. `Main` wins if there are several.
fn main_class(folder: &Path, package: &str) -> Option<String> {
    let named = |entry: fs::DirEntry| {
        let name = format!("{package}{}", entry.file_name().to_str()?);
        if entry.path().is_dir() {
            return main_class(&entry.path(), &format!("{name}."));
        }
        let class = String::from_utf8_lossy(&fs::read(entry.path()).ok()?).into_owned();
        let has_main = class.contains("\u{4}main") && class.contains("([Ljava/lang/String;)V");
        Some(name.strip_suffix(".class").filter(|_| has_main)?.to_owned())
    };
    let classes = fs::read_dir(folder).ok()?.flatten().filter_map(named);
    classes.min_by_key(|name| (!name.ends_with("Main"), name.clone()))
}

#[cfg(test)]
mod tests {
    use super::public_class;

    #[test]
    fn only_a_public_class_at_the_top_names_the_file() {
        let found = |source| public_class(source);
        assert_eq!(found("import a.b;\npublic final class Maze<T> {}"), Some("Maze".into()));
        assert_eq!(found("class Main { public class Inner {} }"), None);
        assert_eq!(found("// public class Old {\n/* public class 旧 { */ class Main {}"), None);
        assert_eq!(
            found("class A { char c = '{'; String s = \"\\\"{\"; } public class B {}"),
            Some("B".into())
        );
        assert_eq!(found("/* never closed"), None);
    }
}
