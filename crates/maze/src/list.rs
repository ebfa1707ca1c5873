//! Splitting a list in some programming language, or in JSON, into rows.
//!
//! In a list of lists, each inner list is a row. In a list of strings, each string is a row. In a
//! flat list of values, a row ends at the end of a line or at a semicolon.

use std::borrow::Cow;

use itertools::Itertools;
use maze_text::Result;

use crate::advice::GIVE_ROWS;
use crate::fields::{QUOTES, is_packed, is_packed_string, push_row, unquoted};
use crate::lines::offset;
use crate::options::{FileFormat, GlyphFlags};
use crate::source::Source;
use crate::table::{Row, Table};
use crate::tokens::{CLOSERS, OPENERS, Tokens};

/// Whether `line` declares or opens a list of lists or of strings.
pub(crate) fn opens(line: &str, next: &str) -> bool {
    let is_assigned = line.split_once('=').is_some_and(|(name, value)| {
        let value = value.trim();
        let is_on_next_line = value.is_empty() && next.trim_start().starts_with(OPENERS);
        name.contains(char::is_alphabetic) && (value.starts_with(['[', '{']) || is_on_next_line)
    });
    let holds_rows = |(token, after): (&str, &str)| {
        let is_string = token != "(" && after.starts_with(QUOTES);
        token.starts_with(OPENERS) && (after.starts_with(OPENERS) || after == "\n" || is_string)
    };
    let code =
        [" #", " %"].iter().fold(line, |code, comment| code.split(comment).next().unwrap_or(code));
    is_assigned
        || line.starts_with('[') && line.contains(QUOTES)
        || Tokens::of(code).chain(["\n"]).tuple_windows().any(holds_rows)
}

/// Whether the flags allow a list. They do not if they make cells of its brackets or its quotes.
pub(crate) fn is_allowed(format: Option<FileFormat>, flags: &GlyphFlags) -> bool {
    !FileFormat::is_glyphs(format)
        && !flags.all_names().any(|name| name.contains(OPENERS) || name.contains(QUOTES))
}

/// Whether these two lines are the beginning of a list. A line that is one quoted string counts as
/// the beginning of a list that has no brackets.
pub(crate) fn begins(first: &str, next: &str) -> bool {
    let has_values = first.contains(|glyph: char| glyph.is_ascii_digit() || glyph == ',');
    // A bracket inside quotes is part of a CSV field.
    let has_bracket = first.split('"').step_by(2).any(|part| part.contains(OPENERS));
    opens(first, next) || has_bracket && has_values || unquoted(first.trim()).is_some()
}

/// Reads the rows of a list. The second result says whether the file also seems to give its ends,
/// in a JSON member that is not read.
pub(crate) fn read<'a>(source: Source<'a>, text: &'a str) -> Result<(Table<'a>, bool)> {
    let mut text = text.trim();
    let mut declaration = None;
    if let Some((left, value)) = text.split_once('=')
        && is_declaration(left)
    {
        declaration = Some(left);
        text = value.trim();
    }
    // Square brackets that come before a brace belong to a type, as in `new int[2,2] {`.
    if let Some((type_name, _)) = text.split_once('{')
        && type_name.starts_with(char::is_alphabetic)
        && !type_name.contains(['\n', '"', '\'', '#', '/'])
    {
        text = &text[type_name.len()..];
    }
    let (tokens, has_other_ends) = grid_member(source, Tokens::of(text))?;
    let mut table = rows(source, tokens)?;
    if let Some(declaration) = declaration {
        fit_to_declaration(&mut table, declaration)?;
    }
    Ok((table, has_other_ends))
}

/// Whether the text before an `=` declares a name. It does not if that `=` stands inside the list,
/// in a comment after it, or on a later line.
fn is_declaration(text: &str) -> bool {
    let is_in_comment = ["#", "%", "//"].iter().any(|mark| text.contains(mark))
        || text.matches("/*").count() > text.matches("*/").count();
    !is_in_comment
        && !text.contains('\n')
        && text.matches(OPENERS).count() == text.matches(CLOSERS).count()
}

/// If the text is a JSON object, picks the one member that is a grid. The second result says
/// whether other members seem to give the ends.
fn grid_member<'a>(source: Source<'a>, all: Tokens<'a>) -> Result<(Tokens<'a>, bool)> {
    let tokens = all.clone().filter(|&token| token != "\n");
    if !matches!(tokens.clone().next_tuple(), Some(("{", _, ":"))) {
        return Ok((all, false));
    }
    let mut grid = None;
    let mut skipped = Vec::new();
    for (name, colon, value, item) in tokens.tuple_windows() {
        if colon != ":" {
            continue;
        }
        if value != "[" || item != "[" && !item.starts_with(QUOTES) {
            skipped.push(name);
        } else if grid.replace(value).is_some() {
            return Err(source.error(name, "expected one grid, but this is a second"));
        }
    }
    let grid = grid
        .ok_or_else(|| source.ends_early("a member that is a list of rows").with_help(GIVE_ROWS))?;
    if let Some(first) = skipped.first() {
        source.warn(first, "only the grid is read: this member and any others are skipped");
    }
    let ends = ["start", "end", "goal", "exit", "entr", "from", "target", "finish", "source"];
    let is_end = |name: &&str| ends.iter().any(|end| name.to_lowercase().contains(end));
    Ok((all.list_at(grid), skipped.iter().any(is_end)))
}

/// Makes a table of the items between the brackets, and refuses anything else that stands there.
fn rows<'a>(source: Source<'a>, tokens: Tokens<'a>) -> Result<Table<'a>> {
    let mut after_first = tokens.clone().skip_while(|token| !token.starts_with(CLOSERS));
    let is_nested = after_first.any(|token| token.starts_with(OPENERS));
    let mut table = Table::new(source);
    // These are the items of the row that is being read.
    let mut items: Vec<&str> = Vec::new();
    let stray = |item| source.error(item, "expected only brackets and commas between rows");
    let mut depth = 0;
    // This counts the closing brackets since the last opening one.
    let mut closed = 0;
    let mut previous = "";
    for token in tokens {
        match token {
            "[" | "{" | "(" => {
                if closed > 1 && !table.rows.is_empty() {
                    return Err(
                        source.error(token, "expected one list of rows, but another begins")
                    );
                }
                // A name may stand before a bracket, as `np.array`, `new int` and `vec!` do.
                let is_name = |it: &&str| {
                    (it.len() > 1 || previous == *it && table.rows.is_empty())
                        && it.starts_with(char::is_alphabetic)
                };
                if let Some(item) = items.drain(..).find(|item| !is_name(item)) {
                    return Err(stray(item));
                }
                depth += 1;
                closed = 0;
            }
            "]" | "}" | ")" => {
                if closed > 0
                    && let Some(item) = items.first()
                {
                    return Err(stray(item));
                }
                end_row(&mut table, &mut items)?;
                depth -= 1;
                closed += 1;
            }
            // An empty line outside all brackets may separate two grids, so it is kept as a row.
            "\n" if previous == "\n" && depth == 0 && items.is_empty() => {
                table.push(&token[..0], [].into_iter())?
            }
            "\n" | ";" if !is_nested && closed == 0 => end_row(&mut table, &mut items)?,
            // Two commas have an empty cell between them.
            "," if previous == "," && closed == 0 => items.push(&token[..0]),
            "," | ";" | "\n" => {}
            "..." => {
                let error = source.error(token, "cells were left out here when this was printed");
                return Err(error.with_help("save the whole array, with numpy.savetxt"));
            }
            _ if closed > 0 && token.starts_with("dtype=") => {}
            _ => {
                items.push(token);
                if !is_nested && closed == 0 && is_packed_string(&unescaped(token)) {
                    end_row(&mut table, &mut items)?;
                }
            }
        }
        previous = token;
    }
    match items.first() {
        _ if depth > 0 => Err(source.ends_early("a closing bracket")),
        Some(item) if closed > 0 => Err(stray(item)),
        _ => end_row(&mut table, &mut items).map(|()| table),
    }
}

/// Moves the `items`, if there are any, into a new row of the table.
fn end_row<'a>(table: &mut Table<'a>, items: &mut Vec<&'a str>) -> Result<()> {
    let (Some(first), Some(last)) = (items.first(), items.last()) else { return Ok(()) };
    let text = table.source.text;
    let row = &text[offset(text, first)..offset(text, last) + last.len()];
    let fields = items.drain(..).map(unescaped).collect_vec();
    push_row(table, row, &fields.iter().map(|field| &**field).collect_vec(), is_packed)
}

/// Replaces the escapes in a string, such as `\u2588`, with the glyphs that they stand for.
fn unescaped(token: &str) -> Cow<'_, str> {
    if token.contains('\\')
        && let Ok(text) = serde_json::from_str::<String>(token)
    {
        let quote = if text.contains('"') { '\'' } else { '"' };
        return format!("{quote}{text}{quote}").into();
    }
    token.into()
}

/// Checks the rows against a declaration such as `int maze[3][4]`. C allows a flat list to fill
/// such an array, so a flat list is cut into rows of the declared width.
fn fit_to_declaration<'a>(table: &mut Table<'a>, declaration: &'a str) -> Result<()> {
    let sides = declaration.split('[').skip(1).map(|it| it.trim_end().strip_suffix(']'));
    let Some([Some(rows), Some(cols)]) = sides.collect_array() else { return Ok(()) };
    let [rows, cols] =
        [rows, cols].map(|it| it.trim().parse().ok().filter(|&side: &usize| side > 0));
    let Some(&Row { text, ref cells }) = table.rows.first() else { return Ok(()) };
    let width = cells.len();
    let source = table.source;
    let is_string = text.starts_with('"');
    let mut rest = Tokens::of(&source.text[offset(source.text, text)..]);
    let is_flat = !is_string && !rest.any(|token| token.starts_with(OPENERS));
    if is_flat && let Some(cols) = cols {
        let cells = table.rows.iter().flat_map(|row| row.cells.iter().copied()).collect_vec();
        if cells.len() % cols == 0 && rows.is_none_or(|rows| rows == cells.len() / cols) {
            table.rows =
                cells.chunks(cols).map(|row| Row { text, cells: row.to_vec().into() }).collect();
            return Ok(());
        }
    }
    // A string may be shorter than its declared width, because C needs room for a zero byte after
    // it.
    let is_wrong = |cols| cols < width || cols > width && !is_string;
    if rows.is_some_and(|rows| rows != table.rows.len()) || cols.is_some_and(is_wrong) {
        let message = format!(
            "this size does not fit the list, which is read as {}×{width}",
            table.rows.len()
        );
        source.warn(declaration, message);
    }
    Ok(())
}
