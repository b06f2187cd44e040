//! Benchmarks for the token I/O. They compare `common` with `proconio`, `easy_io` and the standard
//! library at reading and writing the same seeded numbers.

use crate::timing::{group, row};
use common::Reader;
use criterion::Criterion;
use std::hint::black_box;
use std::io::{BufWriter, Write, read_to_string};

const COUNT: usize = 100_000;

type Reading = fn(&[u8]) -> i64;
type Writing = fn(&[i64], &mut Vec<u8>);

fn checksum(mut next: impl FnMut() -> i64) -> i64 {
    (0..COUNT).fold(0, |sum, _| sum.wrapping_add(next()))
}

/// Expands to a closure that reads an array of numbers with the `input!` macro of the crate
/// `$library`, and returns their sum.
macro_rules! with_input {
    ($library:ident, $($source:ident)::+) => {
        |text| {
            let source = $library::source::$($source)::+::new(text);
            $library::input! { from source, numbers: [i64; COUNT] }
            numbers.into_iter().fold(0, i64::wrapping_add)
        }
    };
}

const READERS: [(&str, Reading); 5] = [
    ("plain split_whitespace", |text| {
        let text = read_to_string(text).unwrap();
        let mut words = text.split_whitespace();
        checksum(|| words.next().unwrap().parse().unwrap())
    }),
    ("common's input!", with_input!(common, line::LineSource)),
    ("proconio's input!", with_input!(proconio, line::LineSource)),
    (
        "proconio's input_once!",
        with_input!(proconio, once::OnceSource),
    ),
    ("easy_io", |text| {
        let mut input = easy_io::InputReader::from_reader(text);
        checksum(|| input.next())
    }),
];

/// The output libraries that the benchmark compares, each as a name and a function that writes
/// numbers. `proconio` is left out, because its output is just a `BufWriter`, like the first entry.
const WRITERS: [(&str, Writing); 3] = [
    ("plain BufWriter", |numbers, output| {
        let mut output = BufWriter::new(output);
        numbers
            .iter()
            .for_each(|number| writeln!(output, "{number}").unwrap());
    }),
    ("common's write_line", |numbers, output| {
        let mut io = Reader::tied(std::io::empty(), output);
        numbers
            .iter()
            .for_each(|number| io.write_line(number).unwrap());
    }),
    ("easy_io", |numbers, output| {
        let mut output = easy_io::OutputWriter::from_writer(output);
        numbers.iter().for_each(|number| output.println(number));
    }),
];

pub fn run(criterion: &mut Criterion) {
    let billion = 1_000_000_000;
    for (size, range) in [
        ("0 to 10", 0..=10),
        ("-1e9 to 1e9", -billion..=billion),
        ("0 to 1e18", 0..=billion * billion),
    ] {
        let mut rng = fastrand::Rng::with_seed(1);
        let numbers: Vec<i64> = (0..COUNT).map(|_| rng.i64(range.clone())).collect();
        let text: String = numbers.iter().map(|number| format!("{number}\n")).collect();
        let mut each = numbers.iter().copied();
        let sum = checksum(|| each.next().unwrap());

        let things = format!("numbers from {size}");
        let mut rows = group(criterion, "reading", COUNT, &things);
        for (name, read) in READERS {
            assert_eq!(read(text.as_bytes()), sum);
            rows.bench_function(name, |bencher| {
                bencher.iter(|| read(black_box(text.as_bytes())))
            });
        }
        rows.finish();

        let mut rows = group(criterion, "writing", COUNT, &things);
        for (name, write) in WRITERS {
            row(&mut rows, name, text.as_bytes(), |output| {
                write(black_box(&numbers), output)
            });
        }
        rows.finish();
    }
}
