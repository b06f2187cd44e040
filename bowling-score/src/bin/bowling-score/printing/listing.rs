//! `stats --rows`: each row's fate as text, JSON or CSV, written as the rows come.

use bowling_score::internal::{LeftOut, ListedRow};
use common::joined;
use std::borrow::Cow;
use std::io::{self, Write};
use tooling::cli::{self, Document, clip, json_text, printable, spaced, text_cell, width};

/// The columns of the text are as wide as the first so many rows need. They wait until then.
const MEASURED_ROWS: usize = 256;

/// A wider cell pushes the rest of its own line aside, and no other.
const MAX_WIDTH: usize = 36;

const TITLES: [&str; 6] = ["Line", "Name", "Date", "Counted", "Left out", "Warning"];
const CSV_HEADER: &str = "file,sheet,line,name,date,score,left_out,warning";

/// How the rows are written.
#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    Text,
    Json,
    Csv,
}

/// The fields of `--json`.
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

/// A line of the text.
enum Line {
    /// The file or sheet that the next rows are from.
    Document(String),
    Cells([String; 6]),
}

/// Writes a listing.
pub struct Listing {
    form: Form,
    /// Whether the text names each file, as it always does each sheet.
    names_files: bool,
    /// Where the last row was from, once there has been one.
    document: Option<Document>,
    /// The lines of the text that wait for the widths, until those are settled.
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

    /// Writes a `row` of a `document`, at once or by the time of [`Listing::finish`].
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

    /// Writes the lines that are still waiting.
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
        row.warning.clone().unwrap_or_default(),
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
        warning: row.warning.as_deref(),
    }
}

/// Writes a line for each score of a `row`, or one without a score.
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
    let warning = text_cell(row.warning.as_deref().unwrap_or_default().as_bytes());
    if row.games.is_empty() {
        return writeln!(output, "{start},,{left_out},{warning}");
    }
    row.games
        .iter()
        .try_for_each(|score| writeln!(output, "{start},{score},{left_out},{warning}"))
}
