//! Tests how the real binary handles Excel and OpenDocument workbooks, with and without the
//! `workbooks` feature.

use tooling::testing::{Outcome, Program};

fn score(arguments: &str, file: &[u8]) -> Outcome {
    Program::at(env!("CARGO_BIN_EXE_bowling-score"))
        .args(arguments.split_whitespace())
        .run(file)
}

/// Returns the bytes of the sample season, saved by LibreOffice in the format `extension`. The
/// workbook has a cover sheet, formulas, dates, and a sheet with a column for each frame.
fn saved(extension: &str) -> Vec<u8> {
    std::fs::read(format!("tests/data/workbooks/season.{extension}")).unwrap()
}

#[cfg(not(feature = "workbooks"))]
#[test]
fn a_build_without_workbooks_suggests_csv_or_the_feature() {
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
    use crate::xlsx::{self, Cell, Xlsx, cells};

    /// Runs `stats --csv` with `flags` on the workbook `file`. Returns each bowler's name, games
    /// and pins, such as `Ann,2,310 Bo,4,480`, and the program's standard error.
    fn figures(flags: &str, file: &[u8]) -> (String, String) {
        let outcome = score(&format!("stats --csv {flags}"), file);
        let start = |row: &str| row.split(',').take(3).collect::<Vec<_>>().join(",");
        let rows: Vec<_> = outcome.out.lines().skip(1).map(start).collect();
        (rows.join(" "), outcome.err)
    }

    #[track_caller]
    fn assert_said(said: &str, phrases: &[&str]) {
        assert!(phrases.iter().all(|phrase| said.contains(phrase)), "{said}");
    }

    /// Runs the program on `file`. On Linux, it is limited to 1 GB of memory and a minute of CPU
    /// time.
    fn score_within_limits(file: &[u8]) -> Outcome {
        if !cfg!(target_os = "linux") {
            return score("", file);
        }
        let script = r#"ulimit -v 1000000 && ulimit -t 60 && exec "$0""#;
        Program::at("sh")
            .args(["-c", script, env!("CARGO_BIN_EXE_bowling-score")])
            .run(file)
    }

    fn fixture(name: &str) -> Vec<u8> {
        std::fs::read(format!("tests/data/workbooks/{name}")).unwrap()
    }

    fn small_table_with(cells: &[Cell<'_>]) -> Vec<u8> {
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
            assert_said(
                &season.err,
                &[
                    "took \"Scores\", and found no known games on \"Cover\"",
                    "there are games on \"Frames\" too",
                ],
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
    fn each_sheet_of_a_season_is_read_or_named() {
        let season = Xlsx::default()
            .sheet("Roster", cells("Name,Team,Avg|Ann,Owls,150|Bo,Elks,140"))
            .sheet("Standings", cells("Name,Total|Ann,2345|Bo,1900"))
            .sheet(
                "Week 1",
                cells("Name,Team,G1,G2|Ann,Owls,150,160|Bo,Elks,100,110"),
            )
            .sheet("Week 2", cells("Team,Name,G1,G2|Elks,Bo,120,oops"))
            .sheet("Week 3", cells("Name,Team,G1,G2|Bo,Elks,130,140"))
            .sheet("Week 4", cells("Name,Team,G1,G2|Ann,Owls|Bo,Elks"))
            .sheet("Last year", cells("Name,G1,G2|Ann,90,80"))
            .hidden()
            .bytes();
        let (games, said) = figures("--all-sheets", &season);
        assert_eq!(games, "Ann,2,310 Bo,4,480");
        assert_said(
            &said,
            &[
                "no known games on \"Roster\", \"Standings\", \"Week 4\"",
                "error: sheet \"Week 2\": cell D2",
                "warning: hidden sheets hold games",
                "--sheet 'Last year'",
            ],
        );

        let owls = ["--all-sheets", "--where", "Team=Owls"];
        let program = Program::at(env!("CARGO_BIN_EXE_bowling-score"));
        let outcome = program
            .args([
                "--sheet",
                "week 1",
                "--sheet",
                "Week 1",
                "--sheet",
                "Last year",
            ])
            .run(&season);
        assert_eq!(outcome.success().out, "150\n160\n100\n110\n90\n80\n");
        assert_eq!(program.args(owls).run(&season).success().out, "150\n160\n");
        score("--all-sheets --where Team=Bats", &season).fails(1, "", "holds no game");
        score("--all-sheets --sheet Roster", &season).fails(2, "", "cannot be used with");
    }

    /// Builds an `.xlsx` workbook with a sheet for each of twelve weeks. `titles` are the column
    /// titles after `Name`. Each sheet has a heading, a bowler who missed two games, and a row of
    /// totals.
    fn weeks(titles: &str) -> Vec<u8> {
        let sheet = |week| {
            format!(
                "Week {week}|Name,{titles}|Ann,{},160,170|Bo,ABS,ABS,120|Total,1,2,3",
                140 + week
            )
        };
        let sheets: Vec<_> = (1..=12)
            .map(|week| (format!("Week {week}"), sheet(week)))
            .collect();
        let add = |book, (name, rows)| Xlsx::sheet(book, name, cells(rows));
        let sheets = sheets.iter().map(|(name, rows)| (&name[..], &rows[..]));
        sheets.fold(Xlsx::default(), add).bytes()
    }

    #[test]
    fn a_sound_season_gets_a_line_for_each_cause() {
        let (games, said) = figures("--all-sheets", &weeks("G1,G2,G3"));
        assert_eq!(games, "Ann,36,5718 Bo,12,1440");
        assert!(
            said.lines().count() == 5 && !said.contains("warning"),
            "{said}"
        );
    }

    #[test]
    fn a_hint_keeps_the_sheets_that_its_flags_fit() {
        let flags =
            |given, file: &[u8]| crate::hints::proposed_flags(&figures(given, file).1).join(" ");
        let season = weeks("1,2,");
        assert_eq!(
            flags("--sheet Week*", &season),
            "--column name=Name --column score=B:D --sheet Week*"
        );
        let unlike = Xlsx::default()
            .sheet("-old", cells("Name,1,2,|Ann,150,160,170"))
            .sheet("New", cells("Name,G1,G2,Avg|Ann,120,130,125"))
            .bytes();
        assert_eq!(
            flags("--all-sheets", &unlike),
            "--column name=Name --column score=B:D --sheet=-old"
        );
    }

    #[test]
    fn no_sheet_is_dropped_for_long_standings_above_its_games() {
        let rows = format!("Name,Total|{}Name,G1,G2|Ann,150,160", "Bo,900|".repeat(200));
        let long = Xlsx::default()
            .sheet("One", cells("Name,G1,G2|Ann,100,110"))
            .sheet("Two", cells(&rows));
        assert_eq!(figures("--all-sheets", &long.bytes()).0, "Ann,4,520");
        assert_said(
            &figures("", &long.bytes()).1,
            &["there are games on \"Two\" too"],
        );
    }

    #[test]
    fn the_last_games_without_dates_are_named_by_their_sheets() {
        let said = score("stats --all-sheets --bowler Ann", &weeks("G1,G2,G3"))
            .success()
            .out;
        assert_said(
            &said,
            &["(sheet \"Week 9\": line 3 to sheet \"Week 12\": line 3)"],
        );
    }

    #[test]
    fn an_ods_has_times_of_day_and_formulas_that_were_never_worked_out() {
        let ods = xlsx::ods(
            r#"<row><cell office:string-value="Squad"/><cell office:string-value="Score"/></row>
            <row><cell office:time-value="PT18H30M00S"/><cell office:value="150"/></row>
            <row><cell office:time-value="PT18H30M00S"/><cell table:formula="of:=1"/></row>"#,
        );
        score("--where Squad=18:30:00", &ods).fails(1, "150\n", "recalculate");
    }

    #[test]
    fn an_ods_loses_its_shapes_and_its_links() {
        let rows = r#"<row><cell office:string-value="Name"/><cell office:string-value="Score"/></row>
            <row><cell office:value-type="string"><draw:custom-shape><text:p>late</text:p></draw:custom-shape>
            <text:p>Ann &amp; Bo</text:p></cell><cell office:value="150"/></row>"#;
        let link = r#"</table:table><table:table table:name="'file:///old.ods'#Week"><table:table-source/>"#;
        let (games, said) = figures("", &xlsx::ods(&format!("{rows}{link}{rows}")));
        assert_eq!(games, "Ann & Bo,1,150");
        assert!(!said.contains("warning"), "{said}");
    }

    #[test]
    fn a_formula_that_gives_no_text_is_an_empty_cell() {
        let book = xlsx::workbook(cells(r#"Name,G1,G2,G3|Ann,150,160,="""#));
        let (games, said) = figures("", &book);
        assert_eq!(games, "Ann,2,310");
        assert!(!said.contains("formula"), "{said}");
    }

    #[test]
    fn a_date_keeps_its_time_and_a_listed_row_its_sheet() {
        for file in ["times.xlsx", "times.ods"] {
            let page = score("stats --bowler Ann", &fixture(file)).success().out;
            assert_said(
                &page,
                &["High series  480", "(2026-03-05 to 2026-03-05 20:15:00)"],
            );
            let rows = score("stats --rows --csv", &fixture(file)).success().out;
            assert_said(&rows, &["\n,Nights,3,Ann,'2026-03-05 18:30:00,160,,\n"]);
        }
    }

    #[test]
    fn a_saved_0_is_a_result_only_beside_other_results() {
        let table = |rows| xlsx::workbook(cells(rows));
        let (games, said) = figures("", &table("Name,G1,G2,Series|Ann,150,160,=0|Bo,120,=0,=0"));
        assert_eq!(games, "Ann,2,310");
        assert_said(
            &said,
            &[
                "cell C3, under \"G2\": this formula has no saved value",
                "a sum is a formula",
                "and save it",
            ],
        );

        let (games, said) = figures(
            "",
            &table("Name,G1,G2,Series|Ann,150,160,=310|Bo,120,=0,=120"),
        );
        assert_eq!(games, "Ann,2,310 Bo,1,120");
        assert!(!said.contains("formula"), "{said}");

        let (games, said) = figures("", &table("Name,Marks,Total|Ann,XXXXXXXXXXXX,=|Bo,,="));
        assert_eq!(games, "Ann,1,300");
        assert!(
            said.contains("a sum is a formula") && !said.contains("error"),
            "{said}"
        );
    }

    #[test]
    fn a_merge_applies_to_its_rows_and_makes_no_new_ones() {
        let tall_rows = Xlsx::default()
            .sheet("Sheet1", cells("Name,Score|Ann,150||,160"))
            .merged(&["A2:A1048576", "B2:B3"]);
        assert_eq!(figures("", &tall_rows.bytes()).0, "Ann,2,310");

        let ods = xlsx::ods(
            r#"<row><cell office:string-value="Name"/><cell office:string-value="Score"/></row>
            <row><cell office:string-value="Ann" table:number-rows-spanned="3"/><cell office:value="150"/></row>
            <row table:number-rows-repeated="2"><table:covered-table-cell/><cell office:value="160"/></row>"#,
        );
        assert_eq!(figures("", &ods).0, "Ann,3,470");
    }

    #[test]
    fn a_score_past_the_header_gets_a_warning_however_far_down() {
        let rows = format!("Name,G1,G2|{}Bo,120,130,140", "Ann,150,160|".repeat(70));
        for file in [
            xlsx::workbook(cells(&rows)),
            rows.replace('|', "\n").into_bytes(),
        ] {
            assert_said(&figures("", &file).1, &["warning: ", "--column"]);
        }
    }

    #[test]
    fn the_binary_format_is_read() {
        let file = xlsx::xlsb(&cells("Name,G1,G2|Ann,150,159.99999999999997"));
        assert_eq!(figures("", &file).0, "Ann,2,310");
    }

    /// Checks that the empty cells of an `.xls` file do not use up memory. The file was written by
    /// the Python library `xlwt`, and has merged cells for a team, formulas for the sums, and one
    /// cell far from the rest.
    #[test]
    fn the_empty_cells_of_an_xls_do_not_count() {
        let file = fixture("scripted.xls");
        let outcome = score_within_limits(&file).success();
        assert_eq!(outcome.out, "150\n160\n120\n110\n");
        assert_said(&outcome.err, &["a sum is a formula with no saved value"]);
    }

    #[test]
    fn a_small_file_that_would_fill_the_memory_is_refused() {
        // This archive states each file's size only after its data, and its sheet has 129 MiB of
        // spaces.
        score_within_limits(&fixture("streamed.xlsx")).fails(1, "", "128 MiB when it is unpacked");

        let ods = |rows: &str| score_within_limits(&xlsx::ods(rows));
        let cell = r#"<cell office:value="1"/>"#;
        let far_down = r#"<row table:number-rows-repeated="90000"/>"#;
        let far_right = r#"<cell table:number-columns-repeated="1000"/>"#;
        ods(&format!(
            "<row>{cell}</row>{far_down}<row>{far_right}{cell}</row>"
        ))
        .fails(1, "", "4 million cells");
        let repeated = |times: u64, value: &str| {
            ods(&format!(
                r#"<row table:number-rows-repeated="{times}"><cell table:number-columns-repeated="1000" office:string-value="{value}"/></row>"#
            ))
        };
        repeated(99_999_999_999, "x").fails(1, "", "4 million cells");
        repeated(1000, &"x".repeat(10_000)).fails(1, "", "128 MiB when it is unpacked");
    }

    #[test]
    fn a_cell_in_the_far_corner_is_one_more_row() {
        let outcome =
            score_within_limits(&small_table_with(&[(1_048_575, 16_383, "stray")])).success();
        assert!(
            outcome.out == "150\n" && outcome.err.contains("(line 1048576)"),
            "{}",
            outcome.err
        );
    }

    #[test]
    fn a_workbook_that_is_too_large_damaged_or_encrypted_is_refused() {
        let mut large = small_table_with(&[]);
        large.resize(17 << 20, 0);
        score("", &large).fails(1, "", "the limit is 16 MiB");
        let long = "x".repeat(32_000);
        score(
            "",
            &small_table_with(&(2..2200).map(|row| (row, 2, &long[..])).collect::<Vec<_>>()),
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
                let mut damaged = file.clone();
                let at = rng.usize(4..file.len());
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
