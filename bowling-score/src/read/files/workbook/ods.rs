//! Scans the XML of an `.ods` file before `calamine` opens it, to check its size and to collect
//! information that `calamine` discards.
//!
//! The format can say "repeat this cell a thousand times". `calamine` expands every repeat as it
//! opens the file, and stores every empty cell between the filled ones, so a tiny file could use
//! all memory. `calamine` also ignores merged cells, and cannot distinguish a formula whose result
//! is the empty string from one that was never calculated.

use super::damage::unreadable;
use super::grid::Position;
use super::limits;
use anyhow::Result;
use calamine::Dimensions;
use quick_xml::events::{BytesStart, Event};
use std::collections::{HashMap, HashSet};
use std::io::{BufReader, Read};
use std::ops::Range;

/// The information about an `.ods` file that `calamine` discards, such as merged cells, keyed by
/// sheet name.
pub type Extras = HashMap<String, SheetExtras>;

#[derive(Default)]
pub struct SheetExtras {
    pub merges: Vec<Dimensions>,
    /// Whether this sheet only mirrors a sheet of another, linked file.
    pub has_source: bool,
    /// The positions of the formulas whose calculated result is the empty string. LibreOffice saves
    /// such a result as an empty `<text:p>` element.
    pub empty_results: HashSet<Position>,
}

/// The current position while scanning the XML of one sheet, and the sheet's size so far. Row and
/// column numbers saturate at `u32::MAX`.
#[derive(Default)]
struct SheetCursor {
    name: String,
    row: u32,
    column: u32,
    row_repeats: u32,
    /// How many cells the current XML cell element expands to, counting repeated rows and columns.
    copies: u64,
    /// The columns of the current cell and its repeats, if that cell is a formula without a saved
    /// value. For any other cell, the range is empty.
    valueless_formulas: Range<u32>,
    /// The number of rows from the top of the sheet to the last row with a filled cell.
    height: u32,
    /// The number of columns from column A to the last column with a filled cell.
    width: u32,
}

/// Scans the `content.xml` of an `.ods` file, and returns the information that `calamine` discards,
/// such as merged cells. Fails if the sheets would be too large in memory.
pub fn check_size_and_find_extras(content: impl Read) -> Result<Extras> {
    let mut xml = quick_xml::Reader::from_reader(BufReader::new(content));
    xml.config_mut().expand_empty_elements = true;
    xml.config_mut().check_end_names = false;

    let mut extras = Extras::new();
    let mut cursor = SheetCursor::default();
    let mut earlier_cells = 0;
    let mut text_bytes: u64 = 0;
    let mut buffer = Vec::new();
    loop {
        buffer.clear();
        let mut bytes = 0;
        match xml.read_event_into(&mut buffer).map_err(unreadable)? {
            Event::Start(tag) => match tag.name().as_ref() {
                "table:table" => {
                    earlier_cells += cursor.cells();
                    cursor = SheetCursor {
                        name: attribute(&tag, "table:name").unwrap_or_default(),
                        ..SheetCursor::default()
                    };
                }
                "table:table-source" => {
                    extras.entry(cursor.name.clone()).or_default().has_source = true
                }
                "table:table-row" => cursor.start_row(&tag),
                "table:table-cell" | "table:covered-table-cell" => {
                    if let Some(merge) = cursor.merge_at(&tag) {
                        extras
                            .entry(cursor.name.clone())
                            .or_default()
                            .merges
                            .push(merge);
                    }
                    bytes = cursor.start_cell(&tag);
                }
                "text:p" if !cursor.valueless_formulas.is_empty() => {
                    let sheet = extras.entry(cursor.name.clone()).or_default();
                    for column in std::mem::take(&mut cursor.valueless_formulas) {
                        sheet
                            .empty_results
                            .extend((cursor.row..cursor.height).map(|row| (row, column)));
                    }
                }
                // This element is a run of spaces, and `text:c` is their number.
                "text:s" => bytes = count(&tag, "text:c") as usize,
                _ => bytes = 1,
            },
            Event::Text(text) => bytes = text.len(),
            Event::GeneralRef(name) => bytes = name.len(),
            Event::End(tag) if tag.name().as_ref().ends_with("table-cell") => cursor.copies = 0,
            Event::Eof => return Ok(extras),
            _ => {}
        }
        text_bytes = text_bytes.saturating_add(cursor.copies.saturating_mul(bytes as u64));
        limits::ODS_CELLS.check(cursor.cells().saturating_add(earlier_cells))?;
        limits::UNPACKED.check(text_bytes)?;
    }
}

impl SheetCursor {
    fn cells(&self) -> u64 {
        u64::from(self.height) * u64::from(self.width)
    }

    fn start_row(&mut self, tag: &BytesStart<'_>) {
        self.row = self.row.saturating_add(self.row_repeats);
        self.row_repeats = count(tag, "table:number-rows-repeated");
        self.column = 0;
    }

    /// Returns the merged range that starts at the cell element `tag`, if the cell spans several
    /// rows.
    fn merge_at(&self, tag: &BytesStart<'_>) -> Option<Dimensions> {
        let rows = count(tag, "table:number-rows-spanned");
        let bottom = self.row.saturating_add(rows - 1);
        (rows > 1).then(|| Dimensions::new((self.row, self.column), (bottom, self.column)))
    }

    /// Moves past the cell that the XML element `tag` describes, and returns the length in bytes of
    /// its value and formula. One element can stand for many identical cells, each of which will
    /// use that much memory.
    fn start_cell(&mut self, tag: &BytesStart<'_>) -> usize {
        let repeats = count(tag, "table:number-columns-repeated");
        let first = self.column;
        self.column = first.saturating_add(repeats);
        let has = |name| matches!(tag.try_get_attribute(name), Ok(Some(_)));
        let is_valueless = has("table:formula") && !has("office:value-type");
        self.valueless_formulas = if is_valueless {
            first..self.column
        } else {
            0..0
        };
        let attributes = tag.attributes().flatten();
        let mut contents = attributes
            .filter(|attribute| {
                attribute.key.as_ref().contains("value")
                    || attribute.key.as_ref() == "table:formula"
            })
            .peekable();
        if contents.peek().is_none() {
            return 0;
        }
        self.copies = u64::from(repeats) * u64::from(self.row_repeats);
        self.height = self.row.saturating_add(self.row_repeats);
        self.width = self.width.max(self.column);
        contents.map(|attribute| attribute.value.len()).sum()
    }
}

fn attribute(tag: &BytesStart<'_>, name: &str) -> Option<String> {
    let attribute = tag.try_get_attribute(name).ok()??;
    Some(
        quick_xml::escape::unescape(&attribute.value)
            .ok()?
            .into_owned(),
    )
}

/// Returns the value of a count attribute of `tag`, such as `table:number-rows-repeated`. Returns 1
/// if the attribute is missing or invalid.
fn count(tag: &BytesStart<'_>, name: &str) -> u32 {
    let count = attribute(tag, name).and_then(|text| text.parse::<u64>().ok());
    u32::try_from(count.unwrap_or(1).max(1)).unwrap_or(u32::MAX)
}
