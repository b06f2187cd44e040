//! Tests that every encoding decodes to the same text, however the input is split into reads.

use crate::inputs::{Trickle, seeded, utf16};
use common::Decoder;
use proptest::prelude::*;
use std::io::{self, Read};

fn decoded(input: impl Read) -> Vec<u8> {
    let mut text = Vec::new();
    Decoder::new(input).read_to_end(&mut text).unwrap();
    text
}

#[track_caller]
fn assert_decodes(saved: &[u8], text: impl AsRef<[u8]>) {
    for (front, back) in (0..=saved.len()).map(|cut| saved.split_at(cut)) {
        assert_eq!(decoded(front.chain(back)), text.as_ref());
    }
    assert_eq!(
        decoded(Trickle {
            bytes: saved,
            size: 1
        }),
        text.as_ref()
    );
}

#[test]
fn marks_and_utf16_give_the_same_text() {
    let text = "김민아 🎳: X 7/\r\n";
    let big_end: Vec<_> = utf16(text)
        .chunks(2)
        .flat_map(|pair| [pair[1], pair[0]])
        .collect();
    assert_decodes(text.as_bytes(), text);
    assert_decodes(format!("\u{FEFF}{text}").as_bytes(), text);
    assert_decodes(&utf16(text), text);
    assert_decodes(&big_end, text);
}

#[test]
fn only_a_final_ctrl_z_is_dropped() {
    assert_decodes(b"1\n\x1A", "1\n");
    assert_decodes(b"1\r\n\x1A\r\n", "1\r\n");
    assert_decodes(&utf16("1\x1A"), "1");
    assert_decodes(b"1\x1A\n2", "1\x1A\n2");
}

#[test]
fn broken_input_is_never_dropped() {
    assert_decodes(b"\xEF\xBB", b"\xEF\xBB");
    assert_decodes(b"Zo\xEB", b"Zo\xEB");
    assert_decodes(b"\xFF\xFE1\x002", "1\u{FFFD}");
    assert_decodes(b"\xFF\xFE\x3C\xD81\x00\x3C\xD8", "\u{FFFD}1\u{FFFD}");
}

#[test]
fn it_hands_on_what_has_arrived_without_waiting() {
    struct Silent;
    impl Read for Silent {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::ErrorKind::WouldBlock.into())
        }
    }
    for saved in [b"7".to_vec(), utf16("7")] {
        let mut buffer = [0; 8];
        let count = Decoder::new(saved.chain(Silent)).read(&mut buffer).unwrap();
        assert_eq!(&buffer[..count], b"7");
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn arbitrary_bytes_decode_alike_in_any_pieces(
        mark in prop::sample::select(vec![&b""[..], b"\xFF\xFE", b"\xFE\xFF", b"\xEF\xBB\xBF"]),
        rest in prop::collection::vec(prop_oneof![any::<u8>(), 0xD8..0xE0_u8, Just(0x1A)], 0..40),
    ) {
        let saved = [mark, &rest].concat();
        assert_decodes(&saved, decoded(&saved[..]));
    }
}
