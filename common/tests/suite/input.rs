//! Tests the features that `input!` adds to `proconio`'s macro, and its error messages.

use crate::inputs::Trickle;
use common::marker::{Digits, Line, Usize1};
use common::source::auto::AutoSource;
use common::{Reader, input, read_value};

#[test]
fn lines_and_digits_however_they_arrive() {
    let long = "word ".repeat(60_000);
    for (end, size) in [("\n", 1 << 20), ("\r\n", 1 << 20), ("\r\n", 1), ("\r", 7)] {
        let text = format!("3 \n a b \n\n{long}\n0912 Ann Lee\n\n last").replace('\n', end);
        let mut io = Reader::new(Trickle {
            bytes: text.as_bytes(),
            size,
        });
        input! { from &mut io, lines: [Line], digits: Digits, name: Line }
        assert_eq!(lines, [" a b ", "", &long]);
        assert_eq!((digits, name.as_str()), (vec![0, 9, 1, 2], "Ann Lee"));
        assert!(!io.is_at_end().unwrap());
        assert_eq!(read_value!(from &mut io, [Line; 2]), ["", " last"]);
        assert!(io.is_at_end().unwrap() && io.read_line().is_err());
    }
}

#[test]
fn bad_input_panics_with_its_place_and_cause() {
    macro_rules! assert_message {
        ($text:expr, $kind:tt, $message:expr) => {
            let panic = std::panic::catch_unwind(|| drop(read_value!(from AutoSource::from($text), $kind)));
            assert_eq!(panic.unwrap_err().downcast_ref::<String>().unwrap(), $message);
        };
    }
    assert_message!(
        "2\n1 0\n",
        [Usize1],
        r#"line 2, column 3: "0" is not a number that counts from 1"#
    );
    assert_message!(
        "9999999999999999 1",
        [u64],
        "line 1, column 19: the input ends too early"
    );
    assert_message!(
        "1 12x",
        [Digits],
        r#"line 1, column 3: "12x" is not digits"#
    );
    assert_message!(
        "1\n\n yes ",
        [bool],
        r#"line 3, column 2: "yes" is not bool"#
    );
    assert_message!("1 256 ", [u8], "line 1, column 3: the number 256 overflows");
}
