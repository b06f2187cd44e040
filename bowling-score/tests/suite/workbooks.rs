//! Workbooks through the real binary, in a build that reads them and in one that does not.

use common::internal::testing::{Outcome, Program};

fn score(arguments: &str, file: &[u8]) -> Outcome {
    Program::at(env!("CARGO_BIN_EXE_bowling-score"))
        .args(arguments.split_whitespace())
        .run(file)
}

/// One season as LibreOffice saves it, with a cover, formulas, dates and a sheet of frames.
fn saved(extension: &str) -> Vec<u8> {
    std::fs::read(format!("tests/data/workbooks/season.{extension}")).unwrap()
}

#[cfg(not(feature = "workbooks"))]
#[test]
fn a_build_without_them_names_both_ways_out() {
    for extension in ["xlsx", "xls", "ods"] {
        score("stats", &saved(extension)).fails(
            1,
            "",
            "as CSV, or install with --features workbooks",
        );
    }
}

#[cfg(feature = "workbooks")]
mod read {
    use super::*;
    use crate::xlsx::{self, Cell};

    fn written(cells: &[Cell<'_>]) -> Vec<u8> {
        let table = [
            (0, 0, "Name"),
            (0, 1, "Score"),
            (1, 0, "Ann"),
            (1, 1, "150"),
        ];
        xlsx::workbook(table.iter().chain(cells).copied())
    }

    #[test]
    fn each_format_gives_the_same_season() {
        for file in ["xlsx", "xls", "ods"].map(saved) {
            let season = score("stats --csv", &file).success();
            assert!(
                season.out.contains("\nMina Park,6,1021,170,201,530,")
                    && season.out.contains("\nJun Lee,2,290,145,150,,"),
                "{}",
                season.out
            );
            assert!(
                season
                    .err
                    .contains("took the sheet \"Scores\", and not \"Cover\", \"Frames\"")
                    && !season.err.contains("warning"),
                "{}",
                season.err
            );
            assert!(
                score("card --csv", &file)
                    .success()
                    .out
                    .contains("\nMina Park,'2026-03-05,")
            );
            let frames = score("--sheet frames", &file);
            assert!(
                frames.err.contains("format the cells as text"),
                "{}",
                frames.err
            );
            frames.fails(
                1,
                "167\n",
                "sheet \"Frames\": cell L3, under \"Total\": the recorded score is 167",
            );
            score("--sheet Week", &file).fails(
                1,
                "",
                "there are \"Cover\", \"Scores\", \"Frames\"",
            );
        }
        score("--sheet Week", b"Name,Score\nAnn,150").fails(1, "", "no workbook");
    }

    #[test]
    fn a_cell_in_the_far_corner_is_one_more_row() {
        let outcome = score("", &written(&[(1_048_575, 16_383, "stray")])).success();
        assert!(
            outcome.out == "150\n" && outcome.err.contains("(line 1048576)"),
            "{}",
            outcome.err
        );
    }

    #[test]
    fn one_that_is_too_large_damaged_or_encrypted_is_refused() {
        let mut large = written(&[]);
        large.resize(17 << 20, 0);
        score("", &large).fails(1, "", "the limit is 16 MiB");
        let long = "x".repeat(32_000);
        score(
            "",
            &written(&Vec::from_iter((2..2200).map(|row| (row, 2, &long[..])))),
        )
        .fails(1, "", "64 MiB of text");
        score("", &saved("encrypted.xlsx")).fails(1, "", "password protected");
        // This makes `calamine` panic.
        let mut cut_record = saved("xls");
        cut_record[5453] = 0;
        score("", &cut_record).fails(1, "", "cannot read the workbook");
        let mut rng = fastrand::Rng::with_seed(1);
        for file in ["xlsx", "xls", "ods"].map(saved) {
            score("", &file[..file.len() / 2]).fails(1, "", "cannot read the workbook");
            for _ in 0..30 {
                let (mut damaged, at) = (file.clone(), rng.usize(4..file.len()));
                damaged[at] = rng.u8(..);
                let outcome = score("", &damaged);
                assert!(
                    matches!(outcome.code, Some(0 | 1)) && !outcome.err.contains("panicked"),
                    "{}",
                    outcome.err
                );
            }
        }
    }
}
