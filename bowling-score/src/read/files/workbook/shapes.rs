//! Removes drawing shapes, such as text boxes, from an `.ods` file. Otherwise `calamine` would
//! append the text of a shape to the text of the cell that it is anchored to.

use anyhow::Result;
use quick_xml::events::Event;
use std::io::{BufReader, Cursor, Read, Seek, Write};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

/// The name of the file within an `.ods` archive that contains the cells.
pub const CONTENT: &str = "content.xml";

/// Returns the `content.xml` of an `.ods` archive with all drawing shapes removed.
pub fn content_without_shapes(archive: &mut ZipArchive<impl Read + Seek>) -> Result<Vec<u8>> {
    let mut xml = quick_xml::Reader::from_reader(BufReader::new(archive.by_name(CONTENT)?));
    xml.config_mut().check_end_names = false;
    let mut kept = quick_xml::Writer::new(Vec::new());
    let mut buffer = Vec::new();
    loop {
        match xml.read_event_into(&mut buffer)? {
            Event::Eof => return Ok(kept.into_inner()),
            Event::Start(tag) if tag.name().as_ref().starts_with("draw:") => {
                xml.read_to_end_into(tag.name(), &mut Vec::new())?;
            }
            event => kept.write_event(event)?,
        }
        buffer.clear();
    }
}

/// Returns a copy of an `.ods` archive in which `content.xml` is replaced by `content`.
pub fn with_content(archive: &mut ZipArchive<impl Read + Seek>, content: &[u8]) -> Result<Vec<u8>> {
    let mut copy = ZipWriter::new(Cursor::new(Vec::new()));
    for index in 0..archive.len() {
        if Some(index) != archive.index_for_name(CONTENT) {
            copy.raw_copy_file(archive.by_index_raw(index)?)?;
        }
    }
    copy.start_file(
        CONTENT,
        SimpleFileOptions::default().compression_method(CompressionMethod::Stored),
    )?;
    copy.write_all(content)?;
    Ok(copy.finish()?.into_inner())
}
