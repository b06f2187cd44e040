//! Tests `--column bowlers=`, which reads a sheet that has a column for each bowler.

use crate::hints::proposed_flags;
use crate::plans::score;

const SHEET: &str = "\
Friday friends,,,,
Date,Ann,GG,Vacant,Lane
2026-03-05,150,121,120,7
2026-03-05,160,,120,7
2026-03-05,170,-,120,7
2026-03-12,,,,
Total,480,121,360,
";

#[test]
fn every_command_takes_bowler_columns() {
    let run = |arguments: &[&str]| {
        score()
            .args(arguments)
            .args(["--column", "bowlers=B:D"])
            .run(SHEET)
            .success()
    };
    assert_eq!(run(&[]).out, "150\n121\n120\n160\n120\n170\n120\n");
    let stats = run(&["stats", "--csv"]);
    let rows: Vec<_> = stats
        .out
        .lines()
        .skip(1)
        .map(|row| row.trim_end_matches(','))
        .collect();
    assert_eq!(rows, ["Ann,3,480,160,170,480", "GG,1,121,121,121"]);
    assert!(!stats.err.contains("warning"), "{}", stats.err);
    assert_eq!(
        run(&["stats", "--rows", "--bowler", "GG"]).out,
        "\
Line  Name  Date        Counted  Left out
   3  GG    2026-03-05  121
   5  GG    2026-03-05  -        blind: -
"
    );
}

#[test]
fn a_bowler_is_named_by_her_title_and_excludes_other_names() {
    let ann = score().args(["--column", "bowlers=ann"]);
    assert_eq!(ann.run(SHEET).success().out, "150\n160\n170\n");
    ann.args(["--column", "name=A"])
        .run(SHEET)
        .fails(2, "", "cannot go with --column name=");
}

#[test]
fn a_hint_finds_the_bowlers_beside_their_total_and_drops_a_flag_that_excludes_them() {
    for (sheet, given) in [
        (
            "Date,Ann,Bo,Total\n2026-03-05,150,160,310\n2026-03-12,171,144,315\n",
            &[][..],
        ),
        ("Nr,Ann,Bo\n1,150,160\n2,171,144\n", &["--column", "name=A"]),
    ] {
        let said = score().args(given).run(sheet).err;
        assert_eq!(proposed_flags(&said), ["--column", "bowlers=B:C"]);
    }
}

#[test]
fn a_bad_cell_loses_only_its_own_game() {
    let outcome = score()
        .args(["--keep-going", "--column", "bowlers=A:C"])
        .run("Ann,Bo,Cy\n150,sick,98\n");
    outcome.fails(1, "150\n98\n", "under \"Bo\": \"sick\" is not a score");
}
