//! Tests that the reader returns the same tokens and positions however the input is split into
//! reads.

use crate::inputs::{Trickle, seeded};
use common::{LINE_LIMIT, Place, ReadError, Reader, TOKEN_LIMIT};
use proptest::prelude::*;
use std::cell::RefCell;
use std::io::{self, Read, Write};

type Seen = (Vec<u8>, u64, u64);

fn seen(bytes: impl AsRef<[u8]>, place: Place) -> Seen {
    (bytes.as_ref().to_vec(), place.line, place.column)
}

fn at(text: &str, line: u64, column: u64) -> Seen {
    seen(text, Place { line, column })
}

/// Returns every token of `input` with its line and column, followed by the error that ended the
/// reading.
fn tokens(input: impl Read) -> Vec<Seen> {
    let mut reader = Reader::new(input);
    let mut all = Vec::new();
    loop {
        match reader.token() {
            Ok(token) => all.push(seen(token.bytes, token.place)),
            Err(error) => {
                all.push(seen(error.reason(), error.place().unwrap()));
                return all;
            }
        }
    }
}

/// Calls `Reader::int` 40 times on `input`, and returns each result with the reader's position
/// after it.
fn numbers(input: impl Read) -> Vec<Seen> {
    let mut reader = Reader::new(input);
    let attempt = |_| seen(format!("{:?}", reader.int::<i32>()), reader.place());
    (0..40).map(attempt).collect()
}

fn lines(input: impl Read) -> Vec<Seen> {
    let mut reader = Reader::new(input);
    let mut all = Vec::new();
    while let Some(line) = reader.line().unwrap() {
        all.push(seen(line.bytes, line.place));
    }
    all
}

const MIXED: &[u8] = "12 -3\r\n\n\t김민아 x\r\rend".as_bytes();

#[test]
fn every_split_gives_the_same_tokens_and_places() {
    let wanted = [
        at("12", 1, 1),
        at("-3", 1, 4),
        at("김민아", 3, 2),
        at("x", 3, 6),
        at("end", 5, 1),
        at("the input ends too early", 5, 4),
    ];
    for (front, back) in (0..=MIXED.len()).map(|cut| MIXED.split_at(cut)) {
        assert_eq!(tokens(front.chain(back)), wanted);
    }
}

#[test]
fn every_split_gives_the_same_lines() {
    let texts = ["12 -3", "", "\t김민아 x", "", "end"];
    let wanted: Vec<_> = (1..)
        .zip(texts)
        .map(|(line, text)| at(text, line, 1))
        .collect();
    for (front, back) in (0..=MIXED.len()).map(|cut| MIXED.split_at(cut)) {
        assert_eq!(lines(front.chain(back)), wanted);
    }
}

#[test]
fn tokens_cross_the_edge_of_the_buffer() {
    let blanks = vec![b' '; 1 << 22];
    let mut reader = Reader::new(&blanks[..]);
    reader.peek(0).unwrap();
    let edge = reader.unread().len();
    for padding in edge - 70..edge + 2 {
        let token = "7".repeat(TOKEN_LIMIT);
        let input = format!("{}{token}\r\n8", " ".repeat(padding));
        let wanted = [at(&token, 1, padding as u64 + 1), at("8", 2, 1)];
        assert_eq!(tokens(input.as_bytes())[..2], wanted);
    }
}

#[test]
fn numbers_fill_their_types() {
    let mut reader = Reader::new(&b"-9223372036854775808 18446744073709551615 +7 -0 007"[..]);
    assert_eq!(reader.int::<i64>().unwrap(), i64::MIN);
    assert_eq!(reader.int::<u64>().unwrap(), u64::MAX);
    assert_eq!([(); 3].map(|()| reader.int::<u8>().unwrap()), [7, 0, 7]);
}

#[test]
fn the_end_a_bad_token_and_overflow_are_distinct() {
    let error = |text: &str| Reader::new(text.as_bytes()).int::<u8>().unwrap_err();
    assert!(matches!(
        error(" \n"),
        ReadError::End(Place { line: 2, column: 1 })
    ));
    for text in ["x", "-", "1x", "1.0", "--1", "99999999999999999999999x"] {
        assert!(matches!(error(text), ReadError::BadToken(_, token) if token == text));
    }
    for text in ["256", "-1", "18446744073709551616"] {
        assert!(matches!(error(text), ReadError::Overflow(_, token) if token == text));
    }
    let escaped = r#"line 1, column 2: "\u{1b}c" is not a whole number"#;
    assert_eq!(error(" \x1bc").to_string(), escaped);
}

#[test]
fn endless_tokens_and_lines_are_refused() {
    let endless = || Reader::new(io::repeat(b'1'));
    assert!(matches!(endless().token(), Err(ReadError::LongToken(_))));
    assert!(matches!(endless().line(), Err(ReadError::LongLine(_))));

    let longest = "1".repeat(LINE_LIMIT);
    let bytes = longest.as_bytes();
    assert_eq!(lines(Trickle { bytes, size: 7 }), [at(&longest, 1, 1)]);
    assert!(Reader::new(bytes.chain(&b"1\n"[..])).line().is_err());
    assert!(Reader::new(&bytes[..=TOKEN_LIMIT]).token().is_err());
}

/// A test stream that logs each read and write. Every other read fails with `Interrupted`.
struct Logged<'a> {
    log: &'a RefCell<Vec<String>>,
    /// Whether the previous read failed with `Interrupted`, so that the next one succeeds.
    was_interrupted: bool,
}

impl Read for Logged<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.was_interrupted = !self.was_interrupted;
        if self.was_interrupted {
            return Err(io::ErrorKind::Interrupted.into());
        }
        self.log.borrow_mut().push("read".to_owned());
        (&b"5\r"[..]).read(buffer)
    }
}

impl Write for Logged<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.log
            .borrow_mut()
            .push(String::from_utf8_lossy(bytes).into());
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[test]
fn it_flushes_before_it_waits_and_reads_no_further_than_it_must() {
    let log = RefCell::default();
    let logged = || Logged {
        log: &log,
        was_interrupted: false,
    };
    let mut reader = Reader::tied(logged(), logged());
    assert_eq!(reader.line().unwrap().unwrap().bytes, b"5");
    write!(reader.output(), "pending").unwrap();
    assert_eq!(reader.int::<u8>().unwrap(), 5);
    reader.reply(format_args!("{} {}", 1, 0)).unwrap();
    assert_eq!(*log.borrow(), ["read", "pending", "read", "1 0\n"]);
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn arbitrary_bytes_read_alike_in_any_pieces(
        bytes in prop::collection::vec(prop_oneof![any::<u8>(), 9..14_u8, 45..58_u8], 0..400),
        size in 1..20_usize,
    ) {
        let bytes = &bytes[..];
        prop_assert_eq!(tokens(Trickle { bytes, size }), tokens(bytes));
        prop_assert_eq!(lines(Trickle { bytes, size }), lines(bytes));
    }

    #[test]
    fn numbers_read_as_std_reads_them(text in "[-+]?[0-9]{0,21}[-x/:é]?") {
        for padding in [0, 20] {
            let input = format!("{text}{:padding$}", "");
            prop_assert_eq!(
                Reader::new(input.as_bytes()).int::<i64>().ok(),
                text.parse().ok()
            );
        }
    }

    /// Checks the fast integer parser against the general one. When input arrives one byte at a
    /// time, no number is ever complete in the buffer, so the general parser reads them all.
    #[test]
    fn numbers_read_alike_in_any_pieces(text in "(-?[0-9]{0,17}[ \r\n\t]{1,2}|[-/:x]){0,30}") {
        let bytes = text.as_bytes();
        prop_assert_eq!(numbers(bytes), numbers(Trickle { bytes, size: 1 }));
    }
}
