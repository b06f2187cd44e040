//! Writes a plain `.xlsx`. A library for that would be built for every run of the tests, with or
//! without the feature. Workbooks that real programs have saved are in `tests/data/workbooks`.

use std::collections::BTreeMap;
use std::io::{Cursor, Write};
use zip::write::SimpleFileOptions;

/// A cell's row and column, from 0, and what is typed into it.
pub type Cell<'a> = (u32, u32, &'a str);

/// A workbook whose only sheet has these `cells`.
pub fn workbook<'a>(cells: impl IntoIterator<Item = Cell<'a>>) -> Vec<u8> {
    let mut strings = Vec::new();
    let mut rows = BTreeMap::<u32, String>::new();
    for (row, column, text) in cells.into_iter().filter(|cell| !cell.2.is_empty()) {
        let place = format!("{}{}", letters(column), row + 1);
        *rows.entry(row).or_default() += &if text.parse::<f64>().is_ok() {
            format!(r#"<c r="{place}"><v>{text}</v></c>"#)
        } else {
            if strings.last() != Some(&text) {
                strings.push(text);
            }
            format!(r#"<c r="{place}" t="s"><v>{}</v></c>"#, strings.len() - 1)
        };
    }
    let rows: String = rows
        .iter()
        .map(|(row, cells)| format!(r#"<row r="{}">{cells}</row>"#, row + 1))
        .collect();
    let strings: String = strings
        .iter()
        .map(|text| format!("<si><t>{text}</t></si>"))
        .collect();
    package(&format!("<sheetData>{rows}</sheetData>"), &strings)
}

fn letters(column: u32) -> String {
    let start = if column < 26 {
        String::new()
    } else {
        letters(column / 26 - 1)
    };
    format!("{start}{}", char::from(b'A' + (column % 26) as u8))
}

/// A workbook around the XML of one `sheet`, and that of the `strings` that it refers to.
pub fn package(sheet: &str, strings: &str) -> Vec<u8> {
    const TYPES: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let link = |kind: &str, target: &str| {
        format!(
            r#"<Relationships><Relationship Id="r1" Type="{TYPES}/{kind}" Target="{target}"/></Relationships>"#
        )
    };
    let book = format!(
        r#"<workbook xmlns:r="{TYPES}"><sheets><sheet name="Sheet1" sheetId="1" r:id="r1"/></sheets></workbook>"#
    );
    zipped(&[
        ("_rels/.rels", &link("officeDocument", "xl/workbook.xml")),
        ("xl/workbook.xml", &book),
        (
            "xl/_rels/workbook.xml.rels",
            &link("worksheet", "worksheets/sheet1.xml"),
        ),
        (
            "xl/worksheets/sheet1.xml",
            &format!("<worksheet>{sheet}</worksheet>"),
        ),
        ("xl/sharedStrings.xml", &format!("<sst>{strings}</sst>")),
    ])
}

/// An archive of these names and texts.
pub fn zipped(files: &[(&str, &str)]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        archive
            .start_file(name, SimpleFileOptions::default())
            .unwrap();
        archive.write_all(text.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}
