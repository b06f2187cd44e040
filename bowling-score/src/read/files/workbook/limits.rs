//! How large a workbook may be. Unlike a text file, it is held in memory.

use anyhow::{Result, bail};
use std::io::{self, Read, Seek};
use tooling::cli::Message;
use zip::ZipArchive;

const MIB: u64 = 1 << 20;

/// The most that there may be of something.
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
/// `calamine` holds all sheets of an `.ods` at once, and the empty cells between the filled ones too.
pub const ODS_CELLS: Limit = Limit {
    most: CELLS.most,
    in_words: "4 million cells from A1 to the last filled ones",
};
/// `calamine` holds all cells of an `.xls` at once, but a sheet of that format ends at 65,536 rows of 256 cells. So there
/// is room for one whose far corner is filled, beside ordinary ones.
pub const XLS_CELLS: usize = 65_536 * 256 + CELLS.most as usize;

impl Limit {
    /// Refuses an `amount` that is past the limit.
    pub fn check(self, amount: u64) -> Result<()> {
        if amount > self.most {
            let text = format!("the workbook is too large: the limit is {}", self.in_words);
            bail!(Message::error(text).with_hint("save the sheet as CSV, which may have any size"));
        }
        Ok(())
    }
}

/// Returns all of `input`, unless that is too much.
pub fn read_file(input: impl Read) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    input.take(FILE.most + 1).read_to_end(&mut bytes)?;
    FILE.check(bytes.len() as u64)?;
    Ok(bytes)
}

/// Refuses an `archive` that unpacks to too much. The sizes that it states may be missing, as they are
/// if it was written as a stream, or false. So it is unpacked, into nothing.
pub fn check_unpacked(archive: &mut ZipArchive<impl Read + Seek>) -> Result<()> {
    let mut unpacked = 0;
    for index in 0..archive.len() {
        // Damage is left to `calamine`, which may have no need of this part.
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
