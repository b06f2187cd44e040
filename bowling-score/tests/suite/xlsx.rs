//! Writes minimal workbooks for the tests. A library could do this, but as a dev-dependency it
//! would be compiled for every test run, even without the `workbooks` feature. Workbooks saved by
//! real programs are in `tests/data/workbooks`.

use std::collections::BTreeMap;
use std::io::{Cursor, Write};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

const TYPES: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

/// A spreadsheet cell: its row and column, both counted from 0, and its content. Content such as
/// `=7` stands for a formula whose saved result is 7.
pub type Cell<'a> = (u32, u32, &'a str);

/// Parses a compact description of a sheet into cells. `|` separates the rows and commas separate
/// the cells, as in `Name,Score|Ann,150`.
pub fn cells(rows: &str) -> Vec<Cell<'_>> {
    let mut cells = Vec::new();
    for (row, texts) in (0..).zip(rows.split('|')) {
        cells.extend(
            (0..)
                .zip(texts.split(','))
                .map(|(column, text)| (row, column, text)),
        );
    }
    cells
}

/// Returns the bytes of an `.xlsx` file with a single sheet that contains `cells`.
pub fn workbook<'a>(cells: impl IntoIterator<Item = Cell<'a>>) -> Vec<u8> {
    Xlsx::default().sheet("Sheet1", cells).bytes()
}

/// A builder for an `.xlsx` workbook.
#[derive(Default)]
pub struct Xlsx<'a> {
    /// For each sheet, the XML attributes of its entry in the workbook's sheet list, and the XML of
    /// its content.
    sheets: Vec<(String, String)>,
    strings: Vec<&'a str>,
}

impl<'a> Xlsx<'a> {
    pub fn sheet(mut self, name: &str, cells: impl IntoIterator<Item = Cell<'a>>) -> Self {
        let mut rows = BTreeMap::<u32, String>::new();
        for (row, column, text) in cells.into_iter().filter(|cell| !cell.2.is_empty()) {
            let place = format!("{}{}", letters(column), row + 1);
            *rows.entry(row).or_default() += &self.cell(&place, text);
        }
        let rows: String = rows
            .iter()
            .map(|(row, cells)| format!(r#"<row r="{}">{cells}</row>"#, row + 1))
            .collect();
        self.sheets.push((
            format!(r#"name="{name}""#),
            format!("<sheetData>{rows}</sheetData>"),
        ));
        self
    }

    fn cell(&mut self, place: &str, text: &'a str) -> String {
        if text == "=\"\"" {
            return format!(r#"<c r="{place}" t="str"><f>""</f><v></v></c>"#);
        }
        if let Some(value) = text.strip_prefix('=') {
            return format!(r#"<c r="{place}"><f>Z1</f><v>{value}</v></c>"#);
        }
        if text.parse::<f64>().is_ok() {
            return format!(r#"<c r="{place}"><v>{text}</v></c>"#);
        }
        if self.strings.last() != Some(&text) {
            self.strings.push(text);
        }
        format!(
            r#"<c r="{place}" t="s"><v>{}</v></c>"#,
            self.strings.len() - 1
        )
    }

    /// Marks the most recently added sheet as hidden.
    pub fn hidden(mut self) -> Self {
        self.sheets.last_mut().unwrap().0 += r#" state="hidden""#;
        self
    }

    /// Merges the cells of each of `ranges`, such as `B2:B3`, in the most recently added sheet.
    pub fn merged(mut self, ranges: &[&str]) -> Self {
        let merges: String = ranges
            .iter()
            .map(|range| format!(r#"<mergeCell ref="{range}"/>"#))
            .collect();
        self.sheets.last_mut().unwrap().1 += &format!("<mergeCells>{merges}</mergeCells>");
        self
    }

    pub fn bytes(&self) -> Vec<u8> {
        let mut files = Vec::new();
        let mut list = String::new();
        let mut links = String::new();
        for (id, (attributes, xml)) in (1..).zip(&self.sheets) {
            list += &format!(r#"<sheet {attributes} sheetId="{id}" r:id="r{id}"/>"#);
            links += &link(id, "worksheet", &format!("worksheets/sheet{id}.xml"));
            files.push((
                format!("xl/worksheets/sheet{id}.xml"),
                format!("<worksheet>{xml}</worksheet>"),
            ));
        }
        let strings: String = self
            .strings
            .iter()
            .map(|text| format!("<si><t>{text}</t></si>"))
            .collect();
        files.extend([
            (
                "_rels/.rels".into(),
                relationships(&link(1, "officeDocument", "xl/workbook.xml")),
            ),
            (
                "xl/workbook.xml".into(),
                format!(r#"<workbook xmlns:r="{TYPES}"><sheets>{list}</sheets></workbook>"#),
            ),
            ("xl/_rels/workbook.xml.rels".into(), relationships(&links)),
            (
                "xl/sharedStrings.xml".into(),
                format!("<sst>{strings}</sst>"),
            ),
        ]);
        zipped(&files)
    }
}

fn link(id: u32, kind: &str, target: &str) -> String {
    format!(r#"<Relationship Id="r{id}" Type="{TYPES}/{kind}" Target="{target}"/>"#)
}

fn relationships(links: &str) -> String {
    format!("<Relationships>{links}</Relationships>")
}

fn letters(column: u32) -> String {
    let start = if column < 26 {
        String::new()
    } else {
        letters(column / 26 - 1)
    };
    format!("{start}{}", char::from(b'A' + (column % 26) as u8))
}

/// Returns the bytes of an `.xlsb` (binary Excel) file with a single sheet that contains `cells`.
/// The records follow Microsoft's MS-XLSB specification.
pub fn xlsb(cells: &[Cell<'_>]) -> Vec<u8> {
    // A record's type and its length are both encoded with seven bits in each byte.
    let record = |kind: u8, body: &[u8]| {
        let kind: &[u8] = if kind < 0x80 { &[kind] } else { &[kind, 1] };
        [kind, &[body.len() as u8], body].concat()
    };
    let text = |text: &str| {
        let mut bytes = (text.len() as u32).to_le_bytes().to_vec();
        bytes.extend(text.encode_utf16().flat_map(u16::to_le_bytes));
        bytes
    };
    const ROW: u8 = 0x00;
    const NUMBER: u8 = 0x05;
    const TEXT: u8 = 0x06;
    const END_BOOK: u8 = 0x84;
    const END_SHEET_LIST: u8 = 0x90;
    const BEGIN_CELLS: u8 = 0x91;
    const END_CELLS: u8 = 0x92;
    const END_SHEET: u8 = 0x82;
    const DIMENSIONS: u8 = 0x94;
    const SHEET_IN_LIST: u8 = 0x9C;

    let mut sheet = [record(DIMENSIONS, &[0; 16]), record(BEGIN_CELLS, &[])].concat();
    for &(row, column, typed) in cells {
        let column_and_style = u64::from(column).to_le_bytes();
        sheet.extend(record(ROW, &row.to_le_bytes()));
        sheet.extend(match typed.parse::<f64>() {
            Ok(number) => record(NUMBER, &[column_and_style, number.to_le_bytes()].concat()),
            Err(_) => record(TEXT, &[&column_and_style[..], &text(typed)].concat()),
        });
    }
    sheet.extend([record(END_CELLS, &[]), record(END_SHEET, &[])].concat());
    let entry = [vec![0; 8], text("r1"), text("Sheet1")].concat();
    let book = [
        record(SHEET_IN_LIST, &entry),
        record(END_SHEET_LIST, &[]),
        record(END_BOOK, &[]),
    ];
    let links = relationships(&link(1, "worksheet", "worksheets/sheet1.bin"));
    zipped(&[
        ("xl/workbook.bin", book.concat()),
        ("xl/_rels/workbook.bin.rels", links.into_bytes()),
        ("xl/worksheets/sheet1.bin", sheet),
    ])
}

/// Returns the bytes of an `.ods` file with a single sheet. `rows` is the XML of the sheet's rows,
/// in which `<row` and `<cell` are short for `<table:table-row` and `<table:table-cell`.
pub fn ods(rows: &str) -> Vec<u8> {
    let rows = rows
        .replace("<row", "<table:table-row")
        .replace("</row", "</table:table-row")
        .replace("</cell", "</table:table-cell")
        .replace("<cell", "<table:table-cell");
    zipped(&[
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", "<manifest:manifest/>"),
        (
            "content.xml",
            &format!(r#"<table:table table:name="Sheet1">{rows}</table:table>"#),
        ),
    ])
}

/// Returns the bytes of a ZIP archive that contains `files`, each given as a name and its content.
fn zipped(files: &[(impl AsRef<str>, impl AsRef<[u8]>)]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in files {
        archive
            .start_file(name.as_ref(), SimpleFileOptions::default())
            .unwrap();
        archive.write_all(content.as_ref()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}
