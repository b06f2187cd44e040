//! The text encoding that the user selects with `--encoding`.

use common::Decoder;
use std::io::Read;
use std::str::FromStr;

/// The encoding of input that has no byte-order mark.
#[derive(Clone, Copy, Debug)]
pub struct Encoding(&'static encoding_rs::Encoding);

impl Default for Encoding {
    fn default() -> Self {
        Self(encoding_rs::UTF_8)
    }
}

impl Encoding {
    /// The advice to print below an error about a byte that is not valid UTF-8.
    pub const HINT: &str = "if the file is not UTF-8, name its encoding, as in --encoding cp949, windows-1252 or utf-16le";

    /// Returns the encoding's standard name, such as `EUC-KR`, which `--encoding` accepts.
    pub fn label(self) -> &'static str {
        self.0.name()
    }

    /// Returns a reader that turns `input` from this encoding into UTF-8.
    pub fn decode<R: Read>(self, input: R) -> Decoder<R> {
        Decoder::with_default(input, self.0)
    }
}

impl FromStr for Encoding {
    type Err = &'static str;

    /// Parses an encoding's name. Accepts the labels of the WHATWG Encoding Standard, and Windows
    /// code page names that the standard lacks, such as `cp949`.
    fn from_str(label: &str) -> Result<Self, Self::Err> {
        let label = match label.to_ascii_lowercase().as_str() {
            "cp874" => "windows-874",
            "cp932" => "shift_jis",
            "cp936" => "gbk",
            "cp949" => "windows-949",
            "cp950" => "big5",
            _ => label,
        };
        let encoding = encoding_rs::Encoding::for_label_no_replacement(label.as_bytes());
        encoding
            .map(Self)
            .ok_or("use a label such as cp949, windows-1252, shift_jis or utf-16le")
    }
}
