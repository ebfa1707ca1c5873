//! Moving AI scenarios: a `.scen` or `.3dscen` file of queries, and the map that they are for.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;
use maze_core::{Cell3, Size3};
use maze_model::Board;
use maze_text::printable_text;

use crate::file::MazeFile;
use crate::lines::{filled_lines, offset};
use crate::source::{Source, Warn};

/// A map and the queries on it.
pub struct Scenario {
    /// The map.
    pub board: Board,
    /// Each query's start and goal, which are on the map but may be blocked.
    pub queries: Vec<[Cell3; 2]>,
}

struct Query<'a> {
    line: &'a str,
    map: &'a str,
    /// The width and height that the line claims for the map.
    size: Option<[usize; 2]>,
    ends: [Cell3; 2],
}

impl Scenario {
    /// Reads the scenario at `path`. Without a `map`, it looks for the one that the file names.
    pub fn load(
        path: &Path,
        map: Option<&Path>,
        open: fn(&Path) -> Result<MazeFile>,
        warn: Warn,
    ) -> Result<Self> {
        let mut file = open(path)?;
        let text = file.text()?;
        let source = Source { name: &file.name, text: &text, warn };
        let mut lines = filled_lines(&text).peekable();
        let version = lines.next().ok_or_else(|| source.ends_early("`version 1`"))?;
        if !matches!(version.split_whitespace().collect_array(), Some(["version", "1" | "1.0"])) {
            bail!(source.error(version, "expected a scenario, which begins with `version 1`"));
        }
        // A voxel scenario names its map on a line of its own, and a query starts with a number.
        let is_query = |line: &&str| {
            line.split_whitespace().filter(|it| it.parse::<f64>().is_ok()).count() > 2
        };
        let voxel_map = lines.next_if(|line| !is_query(line)).map(str::trim);
        let queries: Vec<_> =
            lines.map(|line| read_query(source, line, voxel_map)).try_collect()?;

        let named = voxel_map.or(queries.first().map(|query| query.map)).unwrap_or_default();
        let mut map_file = match map {
            Some(map) => open(map)?,
            None => open(&find_map(path, named)?)?,
        };
        let plan = map_file.map(warn)?;
        let map_name = map_file.name;
        ensure!(
            plan.notation().has_levels() == voxel_map.is_some(),
            "{map_name} and its scenario are not both 2D or both 3D: name the right map with --map"
        );
        let Size3 { levels, rows, cols } = plan.size;
        let is_outside = |end: &Cell3| end.level >= levels || end.row >= rows || end.col >= cols;
        for query in &queries {
            let fault = if map.is_none() && query.map != named {
                format!("this query is for another map than the first, {map_name}")
            } else if query.size.is_some_and(|size| size != [cols, rows]) {
                format!("expected a width of {cols} and a height of {rows}, as in {map_name}")
            } else if query.ends.iter().any(is_outside) {
                "this query ends outside the map".into()
            } else {
                continue;
            };
            bail!(source.error(query.line, fault).with_help("--map names the map for every query"));
        }
        let queries = queries.iter().map(|query| query.ends).collect();
        Ok(Self { board: plan.into_board()?, queries })
    }
}

fn read_query<'a>(
    source: Source,
    line: &'a str,
    voxel_map: Option<&'a str>,
) -> maze_text::Result<Query<'a>> {
    let words: Vec<_> = line.split_ascii_whitespace().collect();
    let expected = |form| source.error(line, format!("expected {form}"));
    if let Some(map) = voxel_map {
        let numbers = words.iter().map_while(|word| word.parse().ok()).next_array();
        let [x, y, z, to_x, to_y, to_z] = numbers.ok_or_else(|| expected("`sx sy sz gx gy gz`"))?;
        let ends = [Cell3::new(z, y, x), Cell3::new(to_z, to_y, to_x)];
        return Ok(Query { line, map, size: None, ends });
    }
    // The map's name may hold spaces, so the numbers are counted from the end.
    let last_words = if words.len() < 9 { &[] } else { &words[words.len() - 7..] };
    let numbers = last_words.iter().map_while(|word| word.parse().ok()).next_array();
    let [width, height, x, y, to_x, to_y] =
        numbers.ok_or_else(|| expected("`bucket map width height sx sy gx gy length`"))?;
    let map = line[offset(line, words[1])..offset(line, last_words[0])].trim_end();
    let ends = [Cell3::new(0, y, x), Cell3::new(0, to_y, to_x)];
    Ok(Query { line, map, size: Some([width, height]), ends })
}

/// Finds the map that a scenario names. The path in a scenario is often out of date, so the map is
/// also looked for in the scenario's own folder.
fn find_map(scenario: &Path, named: &str) -> Result<PathBuf> {
    let folder = scenario.parent().unwrap_or(Path::new(""));
    let bare = named.rsplit(['/', '\\']).next().unwrap_or(named);
    let places = [folder.join(named), folder.join(bare), named.into(), scenario.with_extension("")];
    let found = places.into_iter().find(|path| path.is_file() && path != scenario);
    let shown = printable_text(named);
    found.context(format!("cannot find the map {shown}: name it with --map"))
}
