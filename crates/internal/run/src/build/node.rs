//! JavaScript, as Node runs it on a judge.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::Result;

use super::{CompileError, Recipe, Runtime, Site, stack_field, words};
use crate::source::Source;

pub fn build(site: &mut Site) -> Result<Recipe> {
    let folder = place_modules(site)?;
    let mut parse = |name| {
        let file = format!("{folder}{name}");
        site.copy_as(&file)?;
        site.compile(&site.tool(["--check", &file])).map(|_| file)
    };
    let file = match parse("main.cjs") {
        Ok(file) => file,
        Err(error) if is_about_modules(&error) => parse("main.mjs")?,
        Err(error) => return Err(error),
    };
    site.write("as-on-judge.cjs", include_str!("../../support/as-on-judge.cjs"))?;
    let mut command = [site.tool([]), site.flags(), words(["--require"])].concat();
    command.extend([site.seen_from_a_run("as-on-judge.cjs"), site.seen_from_a_run(&file)]);
    let runtime = Some(Runtime::Node(most_stack(site)));
    Ok(Recipe { runtime, overhead: 128 << 20, ..Recipe::new(command) })
}

/// Whether Node has refused a script for what only a module may do, such as to `import`.
fn is_about_modules(error: &anyhow::Error) -> bool {
    error
        .downcast_ref::<CompileError>()
        .is_some_and(|it| it.says_any(&["module", "'export'", "await"]))
}

/// Copies the neighbours, each to the place that it has among the others. The result is the folder
/// for the copy of the entry point.
fn place_modules(site: &mut Site) -> Result<String> {
    if !site.source.text.contains("./") {
        site.neighbours.clear();
    }
    let within = |path: &Path| Path::new("copy").join(path.strip_prefix(&site.top).unwrap_or(path));
    for module in &mut site.neighbours {
        module.alias = within(&module.path).display().to_string();
    }
    for module in &site.neighbours {
        site.write(&module.alias, &module.text)?;
    }
    // Older versions of Node must be told that a .js file may use `export`.
    let has_line =
        |source: &Source, start: &str| source.text.lines().any(|it| it.starts_with(start));
    let mut scripts = site.neighbours.iter().filter(|it| it.alias.ends_with(".js"));
    let exports = has_line(&site.source, "import") && scripts.any(|it| has_line(it, "export "));
    let kind = if exports { "module" } else { "commonjs" };
    site.write("package.json", format!(r#"{{ "type": "{kind}" }}"#))?;
    Ok(within(site.source.folder()).join("").display().to_string())
}

/// The most bytes of stack that this system gives to Node.
fn most_stack(site: &Site) -> u64 {
    if !cfg!(windows) {
        return if cfg!(target_os = "linux") { u64::MAX } else { 63 << 20 };
    }
    // The size is fixed in `node.exe`. It is 8 MB from Node 19 on, and was 1 MB in older ones.
    let node = &site.toolchain.command[0];
    let mut header = [0; 4096];
    let read = File::open(node).and_then(|mut file| file.read_exact(&mut header));
    let field = read.ok().and_then(|()| stack_field(&mut header));
    field.map_or(1 << 20, |field| u32::from_le_bytes(*field).into())
}
