//! Limits the size of a workbook, which unlike a text file is held in memory as a whole.

use anyhow::{Result, bail};
use std::io::{self, Read, Seek};
use tooling::cli::Message;
use zip::ZipArchive;

const MIB: u64 = 1 << 20;

/// An upper limit on some measure of a workbook's size, with its description for the error message.
#[derive(Clone, Copy)]
pub struct Limit {
    most: u64,
    in_words: &'static str,
}

const FILE: Limit = Limit {
    most: 16 * MIB,
    in_words: "16 MiB",
};
pub const UNPACKED: Limit = Limit {
    most: 128 * MIB,
    in_words: "128 MiB when it is unpacked",
};
pub const TEXT: Limit = Limit {
    most: 64 * MIB,
    in_words: "64 MiB of text in a sheet",
};
pub const CELLS: Limit = Limit {
    most: 4_000_000,
    in_words: "4 million cells in a sheet",
};
/// The limit on the cells of all sheets of an `.ods` file together, including the empty cells
/// between filled ones. `calamine` holds all of those in memory at once.
pub const ODS_CELLS: Limit = Limit {
    most: CELLS.most,
    in_words: "4 million cells from A1 to the last filled ones",
};
/// The maximum total number of cells in an `.xls` file, all of which `calamine` holds in memory at
/// once. A sheet in that format has at most 65,536 rows of 256 cells. The limit allows one sheet of
/// that full size, plus some ordinary sheets.
pub const XLS_CELLS: usize = 65_536 * 256 + CELLS.most as usize;

impl Limit {
    /// Fails with a "workbook is too large" error if `amount` exceeds this limit.
    pub fn check(self, amount: u64) -> Result<()> {
        if amount > self.most {
            let text = format!("the workbook is too large: the limit is {}", self.in_words);
            bail!(Message::error(text).with_hint("save the sheet as CSV, which may have any size"));
        }
        Ok(())
    }
}

/// Reads all of `input` into memory. Fails if it exceeds the size limit for a workbook file.
pub fn read_file(input: impl Read) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    input.take(FILE.most + 1).read_to_end(&mut bytes)?;
    FILE.check(bytes.len() as u64)?;
    Ok(bytes)
}

/// Fails if the contents of a ZIP archive are too large when decompressed. The sizes recorded in
/// the archive may be false, or missing if it was written as a stream. So this decompresses every
/// entry and counts the bytes, without storing them.
pub fn check_unpacked(archive: &mut ZipArchive<impl Read + Seek>) -> Result<()> {
    let mut unpacked = 0;
    for index in 0..archive.len() {
        // A damaged entry is left for `calamine` to report, since it may not need the entry at all.
        let Ok(part) = archive.by_index(index) else {
            continue;
        };
        let room = UNPACKED.most + 1 - unpacked;
        let mut part = part.take(room);
        let _ = io::copy(&mut part, &mut io::sink());
        unpacked += room - part.limit();
        UNPACKED.check(unpacked)?;
    }
    Ok(())
}
