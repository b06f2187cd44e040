//! Tests that `read` and `write_line` agree with `std`, however the input is split into reads and
//! however full the buffers are.

use crate::inputs::{Trickle, seeded};
use common::{ReadError, Readable, Reader, VALUE_LIMIT, Writable, fixed};
use proptest::prelude::*;
use std::fmt::{Debug, Display};
use std::io::{self, Read};
use std::str::FromStr;

fn written(values: impl Writable) -> String {
    let mut output = Vec::new();
    Reader::tied(io::empty(), &mut output)
        .write_line(values)
        .unwrap();
    String::from_utf8(output).unwrap()
}

/// Asserts that reading `words`, separated by `gap`, agrees with `str::parse` wherever the input is
/// split into two reads. Also asserts that each parsed value is written as `Display` writes it.
fn agrees_with_std<T: Readable + Writable + FromStr + Display + PartialEq + Debug>(
    words: &[String],
    gap: &str,
) {
    let wanted: Vec<_> = words.iter().map(|word| word.parse::<T>().ok()).collect();
    let text = format!("{gap}{}{gap}", words.join(gap));
    for (front, back) in (0..=text.len()).map(|cut| text.as_bytes().split_at(cut)) {
        let mut io = Reader::new(front.chain(back));
        assert_eq!(
            words.iter().map(|_| io.read().ok()).collect::<Vec<_>>(),
            wanted,
            "{text:?}"
        );
        assert!(matches!(io.read::<T>(), Err(ReadError::End(_))));
    }
    for value in wanted.iter().flatten() {
        assert_eq!(written(value), format!("{value}\n"));
    }
}

macro_rules! for_each_integer {
    ($check:ident $arguments:tt) => {
        for_each_integer!($check $arguments: u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize)
    };
    ($check:ident $arguments:tt: $($type:ty)*) => {{ $($check::<$type> $arguments;)* }};
}

#[test]
fn every_integer_type_at_its_extremes_and_at_each_power_of_ten() {
    let powers = [7, 8, 15, 16, 31, 32, 63, 64, 127].map(|bits| 1_u128 << bits);
    for edge in (0..39)
        .map(|power| 10_u128.pow(power))
        .chain(powers)
        .chain([u128::MAX - 1])
    {
        let words = [edge - 1, edge, edge + 1]
            .map(|size| [format!("{size}"), format!("-{size}")])
            .concat();
        for_each_integer!(agrees_with_std(&words, " "));
    }
    for_each_integer!(agrees_with_std(
        &[format!("{}0", u128::MAX), format!("+{:0>90}", 7)],
        "\n"
    ));
}

#[test]
fn numbers_cross_the_edges_of_both_buffers() {
    let mut rng = fastrand::Rng::with_seed(1);
    let numbers: Vec<_> = (0..30_000).map(|_| rng.i64(..) >> rng.u32(..64)).collect();
    let line = numbers
        .iter()
        .map(i64::to_string)
        .collect::<Vec<_>>()
        .join(" ")
        + "\n";
    for padding in 1..=33 {
        let text = format!("{} {line}", "x".repeat(padding));
        assert_eq!(written((&text[..padding], &numbers)), text);
        let mut io = Reader::new(text.as_bytes());
        assert_eq!(io.read::<String>().unwrap(), text[..padding]);
        assert_eq!(io.read_vec::<i64>(numbers.len()).unwrap(), numbers);
        assert_eq!((io.place().line, io.place().column), (1, text.len() as u64));
    }
    for length in [(1 << 16) - 1, 1 << 16, (1 << 16) + 1] {
        assert_eq!(written("x".repeat(length)), "x".repeat(length) + "\n");
    }
}

#[test]
fn each_kind_of_value() {
    let mut io = Reader::new(&b"-1.5e3 \xEA\xB9\x80 #.# \xFF 1 2 3 4"[..]);
    let values: (f64, char, String, Vec<u8>, [(u8, i8); 2]) = io.read().unwrap();
    assert_eq!(
        values,
        (
            -1500.0,
            '김',
            "#.#".to_owned(),
            vec![0xFF],
            [(1, 2), (3, 4)]
        )
    );
    assert_eq!(
        written((&values, format_args!("{:.2}", 0.5), "")),
        "-1500 김 #.# 255 1 2 3 4 0.50 \n"
    );
    assert_eq!(
        [written([0; 0]), written((0, Vec::<u8>::new()))],
        ["\n", "0\n"]
    );
}

#[test]
fn errors_name_the_place_and_what_was_wanted() {
    fn error<T: Readable + Debug>(text: &[u8]) -> String {
        Reader::new(text).read::<T>().unwrap_err().to_string()
    }
    assert_eq!(
        error::<(u8, f64)>(b"1\r\n 1,5"),
        r#"line 2, column 2: "1,5" is not a number"#
    );
    assert_eq!(
        error::<char>(b"ab"),
        r#"line 1, column 1: "ab" is not one character"#
    );
    assert_eq!(
        error::<String>(b"\xFF"),
        "line 1, column 1: \"\u{FFFD}\" is not UTF-8"
    );
    assert_eq!(
        error::<[u32; 2]>(b"1 -5 "),
        "line 1, column 3: the number -5 is negative, and too low for its type"
    );
    assert!(error::<u8>(&[b'9'; 100_000]).len() < 200);
}

#[test]
fn long_values_are_read_up_to_their_limit() {
    let mut io = Reader::new(
        io::repeat(b'a')
            .take(VALUE_LIMIT as u64)
            .chain(&b" "[..])
            .chain(io::repeat(b'b')),
    );
    assert_eq!(io.read::<Vec<u8>>().unwrap().len(), VALUE_LIMIT);
    assert!(
        matches!(io.read::<String>(), Err(ReadError::LongValue(place)) if place.column == VALUE_LIMIT as u64 + 2)
    );
    let huge = Reader::new(&b"1 2"[..]).read_vec::<u128>(usize::MAX);
    assert!(matches!(huge, Err(ReadError::End(_))));
}

#[test]
fn short_decimals_are_read_bit_for_bit() {
    let mut rng = fastrand::Rng::with_seed(1);
    let word = |_| {
        let near_limit = (1_u64 << 53) - 2 + rng.u64(..5);
        let digits =
            [rng.u64(..) >> rng.u32(..64), near_limit, 0][rng.usize(..10).saturating_sub(7)];
        let mut word = format!("{digits:0>0$}", rng.usize(1..24));
        if rng.u8(..8) > 0 {
            word.insert(rng.usize(..=word.len()), '.');
        }
        ["", "-", "+"][rng.usize(..5) / 2].to_owned() + &word
    };
    let words: Vec<_> = (0..300_000).map(word).collect();
    let text = words.join(" ");
    let mut io = Reader::new(text.as_bytes());
    for word in words {
        assert_eq!(
            io.read::<f64>().unwrap().to_bits(),
            word.parse::<f64>().unwrap().to_bits(),
            "{word}"
        );
    }
}

#[test]
fn fixed_floats_are_written_as_format_has_them() {
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..100_000 {
        let places = rng.usize(..22);
        // The divisor is 2^(places + 1), so an odd numerator is an exact rounding tie at the last
        // place.
        let tie = f64::from(rng.i32(..) >> rng.u32(..32)) / f64::from(2 << places);
        let usual = (rng.f64() - 0.5) * 10_f64.powi(rng.i32(-25..22));
        let special = [
            0.0,
            -0.0,
            f64::NAN,
            f64::NEG_INFINITY,
            5e-324,
            0.5,
            1e15,
            9.9999999,
        ][rng.usize(..8)];
        for number in [
            tie,
            tie.next_up(),
            tie.next_down(),
            usual,
            special,
            f64::from_bits(rng.u64(..)),
        ] {
            assert_eq!(
                fixed(number, places).to_string(),
                format!("{number:.places$}"),
                "{number:e}"
            );
        }
    }
    assert_eq!(
        written((fixed(0.25, 3), format!("{:7}", fixed(-1.0, 2)))),
        "0.250   -1.00\n"
    );
}

#[test]
fn fixed_floats_follow_the_flags_of_a_format() {
    for x in [1.255, -1.5, 0.0, -0.0, 1e20, f64::INFINITY, f64::NAN] {
        assert_eq!(
            format!("{0:<9}|{0:+}|{0:09}|{0:*^+9}|{0:>+09}", fixed(x, 2)),
            format!("{x:<9.2}|{x:+.2}|{x:09.2}|{x:*^+9.2}|{x:>+09.2}")
        );
    }
}

#[test]
fn an_error_reads_as_a_sentence_and_int_takes_all_of_i128() {
    let mut io = Reader::new(&b"-100000000000000000000000 300"[..]);
    assert_eq!(io.int::<i128>().unwrap(), -(10_i128.pow(23)));
    assert_eq!(
        format!("{:?}", io.read::<u8>()),
        "Err(line 1, column 27: the number 300 overflows)"
    );
}

#[test]
fn a_reader_can_still_be_shared() {
    fn is_shareable(_: &(impl Send + Sync + std::panic::RefUnwindSafe)) {}
    let reader = Reader::new(&b"1"[..]);
    is_shareable(&reader);
    assert_eq!(
        std::thread::scope(|scope| scope.spawn(|| reader.place().line).join().unwrap()),
        1
    );
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn integers_read_and_write_as_std_has_them(
        words in prop::collection::vec("[-+]?[0-9]{1,21}|-?[0-9]{20,40}[:/]?[0-9]{0,3}|-?[0-9]{1,3}|[-0-9/:\0é]{1,12}", 1..4),
        gap in "[ \t\r\n]{1,3}",
    ) {
        for_each_integer!(agrees_with_std(&words, &gap));
    }

    #[test]
    fn floats_read_and_write_as_std_has_them(
        words in prop::collection::vec("-?[0-9]{0,20}[.,][0-9]{0,20}(e-?[0-9]{1,3})?", 1..4),
    ) {
        agrees_with_std::<f64>(&words, " ");
        agrees_with_std::<f32>(&words, "\n");
    }

    #[test]
    fn places_are_alike_in_any_pieces(text in "(-?[0-9]{0,20}[ \r\n\t]{1,3}|[xé]){0,30}") {
        let attempts = |size| {
            let mut io = Reader::new(Trickle {
                bytes: text.as_bytes(),
                size,
            });
            (0..30)
                .map(|_| (format!("{:?}", io.read::<i64>()), io.place()))
                .collect::<Vec<_>>()
        };
        prop_assert_eq!(attempts(1), attempts(usize::MAX));
    }
}
