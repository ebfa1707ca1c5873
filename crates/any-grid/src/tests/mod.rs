//! Tests of descriptions and drafts. `testdata/any-grid` holds those of the commands.

mod beyond;
mod descriptions;
mod drafts;
mod limits;
mod properties;
mod witness;
mod witness_parts;

use crate::description::Description;
use crate::draft::Samples;

/// Here `/` stands for a line break, and `|` parts the samples.
fn samples(texts: &str) -> anyhow::Result<Samples> {
    let named = texts.split('|').map(|text| ("sample".into(), text.replace('/', "\n")));
    Samples::read(&named.collect::<Vec<_>>())
}

/// The number of cases in `input`, or the error in one line.
fn validate(description: &Description, input: &str) -> Result<usize, String> {
    maze_judge::validate(description, "in", &mut input.as_bytes())
        .map_err(|error| error.to_string())
}

fn examples() -> Vec<String> {
    let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/examples")).unwrap();
    let mut paths: Vec<_> = folder.map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths.iter().map(|path| std::fs::read_to_string(path).unwrap()).collect()
}
