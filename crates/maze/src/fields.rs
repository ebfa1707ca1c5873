//! Splitting lines into values: at commas, semicolons, tabs or spaces. The text of a grid goes in,
//! and a table comes out, without the header and the row numbers that a spreadsheet may have added.

use std::borrow::Cow;
use std::io::Cursor;

use csv::StringRecord;
use itertools::Itertools;
use maze_text::Result;

use crate::lines::{SEPARATORS, below, filled_lines, lines_with_content, trim_separators};
use crate::options::GlyphFlags;
use crate::source::Source;
use crate::table::{Table, glyphs, number};

pub(crate) const QUOTES: [char; 2] = ['"', '\''];

/// The separator of `line`, or `None` if its fields are separated by spaces.
fn separator(line: &str) -> Option<char> {
    let trimmed = trim_separators(line);
    let is_between_fields =
        |&it: &char| trimmed.split('"').step_by(2).any(|unquoted| unquoted.contains(it));
    let is_one_value = !trimmed.contains(' ') || unquoted(trimmed).is_some();
    let is_at_an_end = |&it: &char| is_one_value && line.contains(it);
    SEPARATORS.into_iter().find(is_between_fields).or(SEPARATORS.into_iter().find(is_at_an_end))
}

/// Removes what people add to a CSV line by hand, and a CSV reader would take for content: spaces
/// around the separators, and another kind of separator at the end.
fn tidied(line: &str, separator: char) -> Cow<'_, str> {
    let line = line.trim_end_matches(|it| it != separator && SEPARATORS.contains(&it) || it == ' ');
    if !line.contains(|it| it != separator && (it == ' ' || it == '\t')) {
        return line.into();
    }
    // Every other part lies between quotes, and stays as it is.
    let tidy = |(index, part): (usize, &str)| {
        if index % 2 == 0 {
            part.split(separator).map(str::trim).join(&separator.to_string())
        } else {
            part.to_owned()
        }
    };
    line.split('"').enumerate().map(tidy).join("\"").into()
}

/// Each line of `text` with its fields. The first lines that have content set the separator.
fn records(text: &str) -> impl Iterator<Item = (&str, StringRecord)> {
    let mut reader = lines_with_content(text).take(2).find_map(separator).map(|separator| {
        let lines = text.lines().map(|line| tidied(line, separator)).join("\n");
        let mut builder = csv::ReaderBuilder::new();
        builder.delimiter(separator as u8).has_headers(false).flexible(true);
        (separator, builder.from_reader(Cursor::new(lines)).into_records())
    });
    text.lines().map(move |line| match &mut reader {
        None => (line, trim_separators(line).split_whitespace().collect()),
        // The CSV reader passes over empty lines, but here they may be rows.
        Some((separator, _)) if tidied(line, *separator).is_empty() => (line, StringRecord::new()),
        Some((_, records)) => (line, records.next().and_then(|it| it.ok()).unwrap_or_default()),
    })
}

/// The fields of each line of `text` that has content.
fn filled_records(text: &str) -> impl Iterator<Item = StringRecord> {
    records(text).filter(|(line, _)| !trim_separators(line).is_empty()).map(|(_, fields)| fields)
}

/// The fields of one line.
fn split(line: &str) -> StringRecord {
    filled_records(line).next().unwrap_or_default()
}

/// What stands between the quotes of `field`, if it is one string.
pub(crate) fn unquoted(field: &str) -> Option<&str> {
    let quote = field.chars().next().filter(|glyph| QUOTES.contains(glyph))?;
    let inside = field[1..].strip_suffix(quote)?;
    (!inside.contains(quote)).then_some(inside)
}

/// `field` without its quotes, if it has any.
fn bare(field: &str) -> &str {
    unquoted(field).unwrap_or(field)
}

/// Whether a field can be one cell, rather than several glyphs.
fn is_value(field: &str) -> bool {
    let is_word = field.chars().all(char::is_alphabetic) && !field.chars().all_equal();
    field.len() <= 1
        || glyphs(field).count() <= 1
        || number(field).is_some()
        || unquoted(field).is_some()
        || is_word
}

fn has_only_0_and_1(word: &str) -> bool {
    word.bytes().all(|it| b"01".contains(&it))
}

/// Whether `word` is a number of several glyphs, such as `-1` or `0.0`, and not a run of 0 and 1.
fn is_long_number(word: &str) -> bool {
    word.len() > 1 && !has_only_0_and_1(word) && number(word).is_some()
}

/// Whether the lines of `text` hold separated values, rather than a cell for each glyph.
pub(crate) fn is_separated(text: &str, flags: &GlyphFlags) -> bool {
    let lines = || lines_with_content(text);
    let Some(first) = lines().next() else { return false };
    let has_values = |fields: StringRecord| fields.iter().all(is_value);
    if first.contains([',', ';']) {
        // A comma is a glyph if a flag names it. In `--wall W,X` it only separates the two names.
        let is_glyph = flags.all_names().any(|name| name.trim_matches([',', ';']) != name);
        return first.contains(|it: char| it.is_ascii_digit() || QUOTES.contains(&it))
            || !is_glyph && has_values(split(first));
    }
    if lines().all(|line| line.contains('\t'))
        && lines().any(|line| trim_separators(line).contains('\t'))
    {
        return text.contains('"') || filled_records(text).skip(1).all(has_values);
    }
    // Spaces may be open cells. They are taken for separators only if the file also has a header,
    // quotes, or a long number.
    let is_column =
        || filled_lines(text).all(|line| matches!(number(line.trim()), Some(0.0 | 1.0)));
    (trim_separators(first).contains(' ') || is_column())
        && (is_header(first, below(text, first), flags)
            || first.contains(QUOTES)
            || text.split_ascii_whitespace().any(is_long_number))
        && filled_records(text).all(has_values)
}

/// Makes a row of each line of `text`. A header and a column of row numbers are left out.
pub(crate) fn read<'a>(source: Source<'a>, text: &'a str, flags: &GlyphFlags) -> Result<Table<'a>> {
    let mut table = Table::new(source);
    let mut rows = text;
    let mut skipped_columns = 0;
    if let Some(header) = lines_with_content(text).next()
        && is_header(header, below(text, header), flags)
    {
        rows = below(text, header);
        if has_row_numbers(header, rows) {
            skipped_columns = 1;
            source.warn(header, "this header and the row numbers below it are skipped");
        } else {
            source.warn(header, "this header is skipped");
        }
    }
    for (line, fields) in records(rows) {
        if fields.get(0).is_some_and(|it| it.starts_with('(') && it.contains(',')) {
            let message = "this file has a record for each cell, and is no grid";
            return Err(source.error(line, message).with_help("save a line for each row of cells"));
        }
        let fields = fields.iter().skip(skipped_columns).collect_vec();
        // The CSV reader has taken the quotes off a string.
        let is_packed_row =
            |field: &str| is_packed(field) || line.contains('"') && is_several_cells(field);
        push_row(&mut table, line, &fields, is_packed_row)?;
    }
    Ok(table)
}

/// Whether `text` is several glyphs, and no usual spelling of one cell.
fn is_several_cells(text: &str) -> bool {
    glyphs(text).count() > 1 && !["0.0", "1.0", "-1"].contains(&text)
}

/// Whether `field` is a string of several glyphs.
pub(crate) fn is_packed_string(field: &str) -> bool {
    unquoted(field).is_some_and(is_several_cells)
}

/// Whether `field` is a string of several glyphs, or a run of 0 and 1.
pub(crate) fn is_packed(field: &str) -> bool {
    field.len() > 1 && has_only_0_and_1(field) || is_packed_string(field)
}

/// Adds a row of fields. A field that stands alone and `is_packed` is a row of glyphs.
pub(crate) fn push_row<'a>(
    table: &mut Table<'a>,
    text: &'a str,
    fields: &[&str],
    is_packed: impl Fn(&str) -> bool,
) -> Result<()> {
    match fields {
        [field, rest @ ..] if rest.iter().all(|it| it.is_empty()) && is_packed(field) => {
            table.push(text, glyphs(bare(field)))
        }
        _ => table.push(text, fields.iter().copied().map(bare)),
    }
}

/// Whether `line` is a header, which names the columns `0 1 2`, or `a b c`, or with words.
pub(crate) fn is_header(line: &str, rows: &str, flags: &GlyphFlags) -> bool {
    let fields = split(trim_separators(line));
    let names = fields.iter().map(bare).filter(|it| !it.is_empty()).collect_vec();
    let Some(&last) = names.last().filter(|last| !flags.mentions(last)) else { return false };
    let is_word =
        |it: &&str| it.len() > 1 && it.starts_with(char::is_alphabetic) && number(it).is_none();
    let is_next_letter = |pair: &[&str]| match (pair[0].as_bytes(), pair[1].as_bytes()) {
        (&[one], &[next]) => one.is_ascii_alphabetic() && one + 1 == next,
        _ => false,
    };
    let is_count = counts_up(names.iter().map(|name| name.parse().ok()));
    // pandas saves a table in this way, and the names may then be values of cells too.
    if is_count && line.starts_with([',', ';']) && has_row_numbers(line, rows) {
        return true;
    }
    let are_words = names.len() > 1 && names.iter().all(is_word) && names.iter().all_unique();
    let is_series = names.len() > 2 && (is_count || names.windows(2).all(is_next_letter));
    // A name that the rows have too is the value of a cell.
    (is_series || are_words)
        && !filled_records(rows).any(|row| row.iter().skip(1).any(|field| bare(field) == last))
}

/// Whether the first column has no name and counts the rows. pandas and R save tables in that way.
pub(crate) fn has_row_numbers(header: &str, rows: &str) -> bool {
    let names = split(header);
    let is_longer =
        |row: StringRecord| row.iter().skip(names.len()).filter(|it| !it.is_empty()).count() == 1;
    let is_unnamed = names.get(0).is_some_and(|name| bare(name).is_empty())
        || filled_records(rows).all(is_longer);
    let first_number = |row: StringRecord| bare(row.get(0)?).parse().ok();
    is_unnamed && counts_up(filled_records(rows).map(first_number))
}

/// Whether the `numbers` are 0, 1, 2 and so on, or 1, 2, 3 and so on.
fn counts_up(numbers: impl Iterator<Item = Option<usize>>) -> bool {
    let mut starts = numbers.enumerate().map(|(at, number)| number?.checked_sub(at));
    matches!(starts.all_equal_value(), Ok(Some(0 | 1)))
}
