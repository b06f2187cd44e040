//! Writes plain workbooks. A library for that would be built for every run of the tests, with or
//! without the feature. Workbooks that real programs have saved are in `tests/data/workbooks`.

use std::collections::BTreeMap;
use std::io::{Cursor, Write};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

const TYPES: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

/// A cell's row and column, from 0, and what is typed into it. `=7` is a formula whose saved value is 7.
pub type Cell<'a> = (u32, u32, &'a str);

/// The cells of `rows`, which have `|` between them and commas between their cells.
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

/// An `.xlsx` whose only sheet has these `cells`.
pub fn workbook<'a>(cells: impl IntoIterator<Item = Cell<'a>>) -> Vec<u8> {
    Xlsx::default().sheet("Sheet1", cells).bytes()
}

/// An `.xlsx` in the making.
#[derive(Default)]
pub struct Xlsx<'a> {
    /// The attributes and the XML of each sheet.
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

    /// Hides the last sheet.
    pub fn hidden(mut self) -> Self {
        self.sheets.last_mut().unwrap().0 += r#" state="hidden""#;
        self
    }

    /// Merges these `ranges` of the last sheet.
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

/// An `.xlsb` whose only sheet has these `cells`. The records are those of Microsoft's MS-XLSB.
pub fn xlsb(cells: &[Cell<'_>]) -> Vec<u8> {
    // A record's type takes seven bits of each byte, and so does its length.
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

/// An `.ods` whose only sheet has the XML of these `rows`, in which `<row` and `<cell` are short for the
/// format's own tags.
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

/// An archive of these names and contents.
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
