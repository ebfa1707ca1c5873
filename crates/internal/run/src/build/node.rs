//! JavaScript, as Node runs it on a judge.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::Result;

use super::{Build, CompileError, Executable, Runtime, stack_field};
use crate::source::Source;

pub fn make(build: &mut Build) -> Result<Executable> {
    let folder = place_modules(build)?;
    let mut parse_as = |name| {
        build.copy_as(&format!("{folder}{name}"))?;
        build.compile(build.tool().args(["--check", &build.source.alias]))
    };
    // The ending of the copy tells Node whether it is a script or a module.
    match parse_as("main.cjs") {
        Err(error) if is_about_modules(&error) => parse_as("main.mjs")?,
        as_script => as_script?,
    };
    build.write("as-on-judge.cjs", include_str!("../../support/as-on-judge.cjs"))?;
    let mut node = build.tool();
    node.args(&build.options.flags).arg("--require").arg(build.seen_from_a_run("as-on-judge.cjs"));
    node.arg(build.seen_from_a_run(&build.source.alias));
    let runtime = Some(Runtime::Node(most_stack(build)));
    Ok(Executable { runtime, overhead: 128 << 20, ..Executable::new(&node) })
}

/// Whether Node has refused a script for what only a module may do, such as to `import`.
fn is_about_modules(error: &anyhow::Error) -> bool {
    error
        .downcast_ref::<CompileError>()
        .is_some_and(|it| it.says_any(&["module", "'export'", "await"]))
}

/// Copies the neighbours, each to the place that it has among the others. The result is the folder
/// for the copy of the entry point.
fn place_modules(build: &mut Build) -> Result<String> {
    // A program can name a file of its own only by a path that has this in it.
    if !build.source.text.contains("./") {
        build.neighbours.clear();
    }
    let within =
        |path: &Path| Path::new("copy").join(path.strip_prefix(&build.top).unwrap_or(path));
    for module in &mut build.neighbours {
        module.alias = within(&module.path).display().to_string();
    }
    for module in &build.neighbours {
        build.write(&module.alias, &module.text)?;
    }
    // Older versions of Node must be told that a .js file may use `export`.
    let has_line =
        |source: &Source, start: &str| source.text.lines().any(|it| it.starts_with(start));
    let mut scripts = build.neighbours.iter().filter(|it| it.alias.ends_with(".js"));
    let exports = has_line(&build.source, "import") && scripts.any(|it| has_line(it, "export "));
    let kind = if exports { "module" } else { "commonjs" };
    build.write("package.json", format!(r#"{{ "type": "{kind}" }}"#))?;
    Ok(within(build.source.folder()).join("").display().to_string())
}

/// The most bytes of stack that this system gives to Node.
fn most_stack(build: &Build) -> u64 {
    if !cfg!(windows) {
        return if cfg!(target_os = "linux") { u64::MAX } else { 63 << 20 };
    }
    // The size is fixed in `node.exe`. It is 8 MB from Node 19 on, and was 1 MB in older ones.
    let mut header = [0; 4096];
    let read =
        File::open(&build.toolchain.program).and_then(|mut file| file.read_exact(&mut header));
    let field = read.ok().and_then(|()| stack_field(&mut header));
    field.map_or(1 << 20, |field| u32::from_le_bytes(*field).into())
}
