//! Writes the output of `stats --rows`, which shows for each input row the games that were counted
//! or why it was left out. The output is text, JSON or CSV, and is written as the rows arrive.

use bowling_score::internal::{LeftOut, ListedRow};
use common::joined;
use std::borrow::Cow;
use std::io::{self, Write};
use tooling::cli::{self, Document, clip, json_text, printable, spaced, text_cell, width};

/// How many rows `stats --rows` buffers before it prints any, in order to choose the widths of its
/// columns.
const MEASURED_ROWS: usize = 256;

/// The maximum width of a column in the output of `stats --rows`. A wider cell shifts the rest of
/// its own line to the right, without widening the column.
const MAX_WIDTH: usize = 36;

const TITLES: [&str; 6] = ["Line", "Name", "Date", "Counted", "Left out", "Warning"];
const CSV_HEADER: &str = "file,sheet,line,name,date,score,left_out,warning";

/// The output format of the `stats --rows` listing.
#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    Text,
    Json,
    Csv,
}

/// The JSON object that `stats --rows --json` prints for one input row.
#[derive(serde::Serialize)]
struct Json<'a> {
    file: Option<&'a str>,
    sheet: Option<&'a str>,
    line: u64,
    name: Option<Cow<'a, str>>,
    date: Option<Cow<'a, str>>,
    games: &'a [u16],
    left_out: Option<&'static str>,
    warning: Option<&'a str>,
}

/// One line of the `stats --rows` listing in text format.
enum Line {
    /// A line that names the file or sheet that the following rows come from.
    Document(String),
    Cells([String; 6]),
}

/// Writes the `stats --rows` listing, one input row at a time.
pub struct Listing {
    form: Form,
    /// Whether `stats --rows` prints each file's name above its rows. The sheets of a workbook with
    /// several sheets are always named.
    names_files: bool,
    /// The file or sheet of the previous row, or `None` before the first row.
    document: Option<Document>,
    /// The lines that are buffered until the column widths are chosen, or `None` once they have
    /// been printed.
    waiting: Option<Vec<Line>>,
    widths: [usize; 6],
}

impl Listing {
    pub fn new(form: Form, file_count: usize) -> Self {
        Self {
            form,
            names_files: file_count > 1,
            document: None,
            waiting: Some(Vec::new()),
            widths: [0; 6],
        }
    }

    /// Writes one `row`, which comes from the file or sheet `document`. In text format the row may
    /// be buffered until [`Listing::finish`] is called.
    pub fn write(
        &mut self,
        document: &Document,
        row: &ListedRow,
        output: &mut dyn Write,
    ) -> io::Result<()> {
        let last = self.document.replace(document.clone());
        match self.form {
            Form::Json => cli::write_json(&mut &mut *output, &json(document, row)),
            Form::Csv => {
                if last.is_none() {
                    writeln!(output, "{CSV_HEADER}")?;
                }
                write_csv(document, row, output)
            }
            Form::Text => {
                if last.is_none() {
                    self.add(Line::Cells(TITLES.map(str::to_owned)), output)?;
                }
                if last.as_ref() != Some(document)
                    && (self.names_files || document.is_one_of_several_sheets())
                {
                    self.add(Line::Document(joined(document.parts(), ", ")), output)?;
                }
                self.add(Line::Cells(cells(row)), output)
            }
        }
    }

    /// Writes any lines that were buffered in order to measure the column widths.
    pub fn finish(&mut self, output: &mut dyn Write) -> io::Result<()> {
        let mut waiting = self.waiting.take().unwrap_or_default();
        // The last column has its title only if one of these rows has a warning.
        let has_warning =
            |line: &Line| matches!(line, Line::Cells([.., warning]) if !warning.is_empty());
        if let [Line::Cells([.., title]), rows @ ..] = &mut waiting[..]
            && !rows.iter().any(has_warning)
        {
            title.clear();
        }
        waiting
            .iter()
            .try_for_each(|line| self.write_line(line, output))
    }

    fn add(&mut self, line: Line, output: &mut dyn Write) -> io::Result<()> {
        if let Line::Cells(cells) = &line {
            for (widest, cell) in self.widths.iter_mut().zip(cells) {
                *widest = width(cell).clamp(*widest, MAX_WIDTH);
            }
        }
        let Some(waiting) = &mut self.waiting else {
            return self.write_line(&line, output);
        };
        waiting.push(line);
        if waiting.len() > MEASURED_ROWS {
            self.finish(output)?;
        }
        Ok(())
    }

    fn write_line(&self, line: &Line, output: &mut dyn Write) -> io::Result<()> {
        let [number, rest @ ..] = match line {
            Line::Document(name) => return writeln!(output, "{name}:"),
            Line::Cells(cells) => cells,
        };
        let mut text = format!("{number:>0$}  ", self.widths[0]);
        for (cell, widest) in rest.iter().zip(&self.widths[1..]) {
            text += cell;
            text += &" ".repeat(widest.saturating_sub(width(cell)) + 2);
        }
        writeln!(output, "{}", text.trim_end())
    }
}

fn cells(row: &ListedRow) -> [String; 6] {
    let counted = match row.left_out {
        Some(LeftOut::Header | LeftOut::Heading) => String::new(),
        _ if row.games.is_empty() => "-".to_owned(),
        _ => spaced(&row.games),
    };
    let left_out = match row.left_out {
        Some(reason) if row.detail.is_empty() => reason.word().to_owned(),
        Some(reason) => format!("{}: {}", reason.word(), row.detail),
        None => String::new(),
    };
    let shown = |text| clip(&printable(text), MAX_WIDTH);
    [
        row.line.to_string(),
        shown(&row.name),
        shown(&row.date),
        counted,
        left_out,
        row.warning.unwrap_or_default().to_owned(),
    ]
}

fn json<'a>(document: &'a Document, row: &'a ListedRow) -> Json<'a> {
    Json {
        file: document.file_name(),
        sheet: document.sheet_name(),
        line: row.line,
        name: json_text(&row.name),
        date: json_text(&row.date),
        games: &row.games,
        left_out: row.left_out.map(LeftOut::word),
        warning: row.warning,
    }
}

/// Writes one CSV line for each score in `row`. A row without scores gets a single line with an
/// empty score.
fn write_csv(document: &Document, row: &ListedRow, output: &mut dyn Write) -> io::Result<()> {
    let place = [document.file_name(), document.sheet_name()];
    let [file, sheet] = place.map(|part| text_cell(part.unwrap_or_default().as_bytes()));
    let start = format!(
        "{file},{sheet},{},{},{}",
        row.line,
        text_cell(&row.name),
        text_cell(&row.date)
    );
    let left_out = row.left_out.map_or("", LeftOut::word);
    let warning = text_cell(row.warning.unwrap_or_default().as_bytes());
    if row.games.is_empty() {
        return writeln!(output, "{start},,{left_out},{warning}");
    }
    row.games
        .iter()
        .try_for_each(|score| writeln!(output, "{start},{score},{left_out},{warning}"))
}
