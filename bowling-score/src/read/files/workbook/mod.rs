//! Turns a workbook's sheet into the rows of a table, one line for each. `calamine` does the reading.

use super::settings::Settings;
use crate::notation::Purpose;
use crate::notation::parser::Parser;
use crate::read::entry::name_key;
use crate::read::table::Table;
use crate::read::table::choices::Choices;
use anyhow::{Context, Error, Result, anyhow, bail, ensure};
use calamine::{Data, Ods, Reader, SheetVisible, Sheets, Xls, XlsOptions, Xlsx};
use common::internal::cli::{WORKBOOK_STARTS, note, printable, quoted};
use common::joined;
use std::io::{Cursor, Read};
use std::panic;

/// The limits in MiB: on the file, on what it unpacks to, and on a sheet as CSV.
const MAX_FILE: usize = 16;
const MAX_UNPACKED: usize = 128;
const MAX_TEXT: usize = 64;

/// The most cells that are held at once.
const MAX_CELLS: usize = 4_000_000;

/// Each row gets at least this many of the sheet's columns, so that one stray cell far to the right
/// does not lengthen them all.
const USUAL_WIDTH: u32 = 256;

/// The filled rows among which a header and its first game are looked for.
const TOP_ROWS: usize = 64;

type Book<'a> = Sheets<Cursor<&'a [u8]>>;

/// One sheet as CSV.
pub struct Sheet {
    pub name: String,
    pub csv: Vec<u8>,
    /// The names of the other sheets, unless the user has picked this one.
    pub others: Vec<String>,
}

/// The sheet that the user has named, or else the first with a header of games.
pub fn read(input: impl Read, settings: &Settings) -> Result<Sheet> {
    // `calamine` panics on some damaged `.xls` files, and a release build cannot catch that.
    let usual = panic::take_hook();
    panic::set_hook(Box::new(|_| {
        note(format_args!("error: {}", unreadable("a record is damaged")));
        std::process::exit(1);
    }));
    let sheet = choose(input, settings);
    panic::set_hook(usual);
    sheet
}

fn choose(input: impl Read, settings: &Settings) -> Result<Sheet> {
    let mut bytes = Vec::new();
    input
        .take((MAX_FILE << 20) as u64 + 1)
        .read_to_end(&mut bytes)?;
    ensure!(bytes.len() <= MAX_FILE << 20, too_large(MAX_FILE, "MiB"));
    let mut book = open(&bytes)?;
    let names = book.sheet_names();
    if let Some(wanted) = &settings.sheet {
        let name = names
            .iter()
            .find(|name| name_key(name.as_bytes()) == name_key(wanted.as_bytes()));
        let name = name.with_context(|| {
            format!(
                "no sheet is called {}: there are {}",
                quoted(wanted),
                listed(&names)
            )
        })?;
        return Ok(Sheet {
            csv: csv(&mut book, name)?,
            name: name.clone(),
            others: Vec::new(),
        });
    }
    let (mut chosen, sheets) = (None, book.sheets_metadata().to_vec());
    for sheet in sheets
        .into_iter()
        .filter(|sheet| sheet.visible == SheetVisible::Visible)
    {
        let csv = csv(&mut book, &sheet.name)?;
        if has_games(&csv, settings) {
            chosen = Some((sheet.name, csv));
            break;
        }
        // Without any header, the first that is not empty may hold typed games.
        chosen = chosen.or(Some((sheet.name, csv)).filter(|(_, csv)| !csv.is_empty()));
    }
    let (name, csv) = chosen.context("the workbook holds no game: its sheets are empty")?;
    let others = names.into_iter().filter(|other| *other != name).collect();
    Ok(Sheet { name, csv, others })
}

/// The first few of `names`.
pub fn listed(names: &[String]) -> String {
    let more = if names.len() > 12 { ", …" } else { "" };
    joined(names.iter().take(12).map(quoted), ", ") + more
}

fn too_large(limit: usize, unit: &str) -> String {
    format!(
        "the workbook is too large: the limit is {limit} {unit}\nhint: save the sheet as CSV, which may have any size"
    )
}

fn unreadable(error: impl std::fmt::Display) -> Error {
    let hint = "if it has a password, save it without; if it is damaged or too large, save the sheet as CSV";
    anyhow!(
        "cannot read the workbook: {}\nhint: {hint}",
        printable(error.to_string())
    )
}

fn open(bytes: &[u8]) -> Result<Book<'_>> {
    let file = Cursor::new(bytes);
    if !bytes.starts_with(WORKBOOK_STARTS[0]) {
        // An encrypted `.xlsx` has the container of an `.xls`.
        if let Err(error @ calamine::XlsxError::Password) = Xlsx::new(file.clone()) {
            bail!(unreadable(error));
        }
        let mut options = XlsOptions::default();
        options.max_cells = MAX_CELLS;
        return Xls::new_with_options(file, options)
            .map(Sheets::Xls)
            .map_err(unreadable);
    }
    let archive = zip::ZipArchive::new(file.clone()).map_err(unreadable)?;
    let unpacked = archive.decompressed_size().unwrap_or(0);
    ensure!(
        unpacked <= (MAX_UNPACKED as u128) << 20,
        too_large(MAX_UNPACKED, "MiB when it is unpacked")
    );
    match archive.index_for_name("content.xml") {
        Some(_) => Ods::new(file).map(Sheets::Ods).map_err(unreadable),
        None => Xlsx::new(file).map(Sheets::Xlsx).map_err(unreadable),
    }
}

/// The filled cells by row and column. An `.xlsx` is read cell by cell, and so never as a whole range.
fn cells(book: &mut Book<'_>, name: &str) -> Result<Vec<((u32, u32), String)>> {
    let (mut cells, mut bytes) = (Vec::new(), 0);
    let mut add = |place, data: &Data| {
        let text = text(data);
        bytes += text.len();
        cells.extend((!text.is_empty()).then_some((place, text)));
        ensure!(
            cells.len() <= MAX_CELLS,
            too_large(MAX_CELLS, "cells in a sheet")
        );
        ensure!(
            bytes <= MAX_TEXT << 20,
            too_large(MAX_TEXT, "MiB of text in a sheet")
        );
        Ok(())
    };
    if let Sheets::Xlsx(book) = book {
        let mut sheet = match book.worksheet_cells_reader(name) {
            Err(calamine::XlsxError::NotAWorksheet(_)) => return Ok(Vec::new()),
            sheet => sheet.map_err(unreadable)?,
        };
        while let Some(cell) = sheet.next_cell().map_err(unreadable)? {
            add(cell.get_position(), &cell.get_value().clone().into())?;
        }
    } else {
        let range = book.worksheet_range(name).map_err(unreadable)?;
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, data) in range.used_cells() {
            add((top + row as u32, left + column as u32), data)?;
        }
    }
    cells.sort_by_key(|&(place, _)| place);
    Ok(cells)
}

/// A cell as a person reads it. A formula gives its saved value.
fn text(data: &Data) -> String {
    match data {
        Data::DateTime(time) if time.is_datetime() => {
            let (year, month, day, ..) = time.to_ymd_hms_milli();
            format!("{year:04}-{month:02}-{day:02}")
        }
        Data::DateTimeIso(time) => time.split('T').next().unwrap_or_default().to_owned(),
        _ => data.to_string().replace(['\r', '\n'], " "),
    }
}

fn csv(book: &mut Book<'_>, name: &str) -> Result<Vec<u8>> {
    let cells = cells(book, name)?;
    let columns = cells.iter().map(|&((_, column), _)| column);
    let (mut csv, mut line, mut last_column) = (
        Vec::new(),
        0,
        columns.max().unwrap_or(0).min(USUAL_WIDTH - 1),
    );
    let pad = |csv: &mut Vec<u8>, byte, count: u32| {
        ensure!(
            csv.len() + count as usize <= MAX_TEXT << 20,
            too_large(MAX_TEXT, "MiB of text in a sheet")
        );
        csv.extend(std::iter::repeat_n(byte, count as usize));
        Ok(())
    };
    for row in cells.chunk_by(|a, b| a.0.0 == b.0.0) {
        pad(
            &mut csv,
            b'\n',
            row[0].0.0 - std::mem::replace(&mut line, row[0].0.0),
        )?;
        let mut at = 0;
        for &((_, column), ref text) in row {
            pad(&mut csv, b',', column - std::mem::replace(&mut at, column))?;
            match text.contains([',', ';', '\t', '"']) {
                true => csv.extend(format!("\"{}\"", text.replace('"', "\"\"")).bytes()),
                false => csv.extend(text.bytes()),
            }
        }
        last_column = last_column.max(at);
        pad(&mut csv, b',', last_column - at)?;
    }
    Ok(csv)
}

/// Whether a header near the top has a row of games below it.
fn has_games(csv: &[u8], settings: &Settings) -> bool {
    let parser = Parser {
        notation: settings.notation,
        purpose: Purpose::Card,
    };
    // A row that `--where` leaves out still shows the sheet to be one of games.
    let choices = Choices {
        columns: settings.choices.columns.clone(),
        conditions: Vec::new(),
    };
    let (mut table, rows) = (None::<Table>, csv.split(|&byte| byte == b'\n'));
    rows.filter(|row| !row.is_empty())
        .take(TOP_ROWS)
        .any(|row| {
            let is_game = table.as_ref().is_some_and(|table| {
                table
                    .games_in(row, parser, &mut Default::default())
                    .is_some()
            });
            if let Ok(Some(header)) = Table::starting(row, &choices) {
                table = Some(header);
            }
            is_game
        })
}
