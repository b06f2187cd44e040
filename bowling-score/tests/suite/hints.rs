//! Follows hints as a user would.

use crate::plans::score;
use crate::recaps::{Figures, figures};
use common::internal::testing::{Program, rounds};
use fastrand::Rng;

/// The arguments that a shell makes of each line of flags in a `message`.
pub fn all_flags(message: &str) -> Vec<Vec<String>> {
    let words = |flags| {
        let shell = Program::at("sh").args(["-c", &format!("printf '%s\\n' {flags}")]);
        shell
            .run("")
            .success()
            .out
            .lines()
            .map(str::to_owned)
            .collect()
    };
    message
        .lines()
        .filter(|line| line.starts_with("  --"))
        .map(words)
        .collect()
}

/// The first line of flags in a `message`.
#[track_caller]
pub fn proposed_flags(message: &str) -> Vec<String> {
    all_flags(message).into_iter().next().expect(message)
}

/// How a sheet that needs flags is laid out.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Kind {
    Headless,
    UnknownTitles,
    /// The titles of the games are their numbers, and there are too many for a night.
    Numbered,
    /// The last game has no title, and a row of lanes stands above the header.
    Untitled,
    /// The names stand under each team's own.
    TeamAsTitle,
    /// The names stand under each team's own, and the titles of games are unknown.
    UnknownTeams,
    /// Two bowlers to a row.
    SideBySide,
    UnknownSides,
}

const KINDS: [Kind; 8] = [
    Kind::Headless,
    Kind::UnknownTitles,
    Kind::Numbered,
    Kind::Untitled,
    Kind::TeamAsTitle,
    Kind::UnknownTeams,
    Kind::SideBySide,
    Kind::UnknownSides,
];

/// A sheet of this `kind`, and its true games.
fn sheet(kind: Kind, rng: &mut Rng) -> (String, Figures) {
    let games = if kind == Kind::Numbered {
        rng.usize(7..30)
    } else {
        rng.usize(3..=5)
    };
    let titles = |word: &str, count| -> String {
        (1..=count).map(|game| format!(",{word}{game}")).collect()
    };
    let header = |team: &str| match kind {
        Kind::Headless => String::new(),
        Kind::UnknownTitles => format!("Wer ist's{}\n", titles("Spiel ", games)),
        Kind::Numbered => format!("Name{}\n", titles("", games)),
        Kind::Untitled => format!(",5,6,7,8\nName{},\n", titles("", games - 1)),
        Kind::TeamAsTitle => format!("{team}{}\n", titles("Game ", games)),
        Kind::UnknownTeams => format!("{team}{}\n", titles("Spel ", games)),
        Kind::SideBySide => format!("Name{0},Opponent{0}\n", titles("G", games)),
        Kind::UnknownSides => format!("Heim{0},Gast{0}\n", titles("Spiel ", games)),
    };
    let sides = 1 + usize::from(matches!(kind, Kind::SideBySide | Kind::UnknownSides));
    let mut text = header("Owls");
    let mut truth = Figures::new();
    for row in 0..rng.usize(4..90) {
        if row == 2 && matches!(kind, Kind::TeamAsTitle | Kind::UnknownTeams) {
            text += &header("Foxes");
        }
        let mut cells = Vec::new();
        for side in 0..sides {
            let name = format!(
                "{} {}",
                ["Jan", "Eva"][side],
                ["Alm", "Berg", "Ek", "Holm", "Lund"][row % 5]
            );
            let (count, pins) = truth.entry(name.clone()).or_default();
            cells.push(name);
            for _ in 0..games {
                let score = rng.u64(100..=280);
                *count += 1;
                *pins += score;
                cells.push(score.to_string());
            }
        }
        text += &(cells.join(",") + "\n");
    }
    (text, truth)
}

#[test]
fn the_hints_of_any_sheet_give_its_true_games_without_a_fault() {
    for kind in KINDS {
        for seed in 0..8 * u64::from(rounds()) {
            let (text, truth) = sheet(kind, &mut Rng::with_seed(seed));
            let stats = score().args(["stats", "--json"]);
            let said = stats.run(&text).err;
            let mut read = Figures::new();
            for flags in all_flags(&said) {
                let outcome = stats.args(flags).run(&text);
                assert_eq!(
                    outcome.code,
                    Some(0),
                    "{kind:?}\n{text}\n{said}\n{}",
                    outcome.err
                );
                read.extend(figures(&outcome.out));
            }
            assert_eq!(read, truth, "{kind:?}\n{text}\n{said}");
        }
    }
}

#[test]
fn flags_that_would_fail_or_misread_are_not_given() {
    for (text, reason) in [
        (
            "Wer,Spiel 1,Spiel 2\nAnn,150,160\nBo,l50,170\nCy,120,130\n",
            "they fail in line 3: \"l50\"",
        ),
        (
            "Name,G1,G2,Extra 1\nAnn,150,160,170\nName,G1,G2,Avg\nBo,120,130,125\n",
            "would misread the table",
        ),
    ] {
        let said = score().args(["stats"]).run(text).err;
        assert!(
            all_flags(&said).is_empty() && said.contains(reason),
            "{said}"
        );
    }
}

#[test]
fn a_hint_repeats_the_flags_that_were_given() {
    let text = "Team,Name,G1,G2,Extra 1\nOwls,Ann,150,160,170\nFoxes,Bo,120,130,140\n";
    let given = ["--where", "Team!=Owls", "--encoding", "cp1252"];
    let said = score().args(["stats"]).args(given).run(text).err;
    assert_eq!(
        score().args(proposed_flags(&said)).run(text).success().out,
        "120\n130\n140\n"
    );
    assert!(
        said.contains(" --encoding windows-1252\n  that reads line 3 as Bo"),
        "{said}"
    );
}

#[test]
fn the_first_side_keeps_its_own_name_though_the_second_has_more() {
    let text = "Home,G1,G2,Away,G1,G2\nAnn,150,160,Bo,120,131\nAnn,110,100,Cy,160,153\n";
    let flags = all_flags(&score().args(["stats"]).run(text).err);
    let lines: Vec<_> = flags.iter().map(|flags| flags.join(" ")).collect();
    assert_eq!(
        lines,
        [
            "--column name=Home --column score=B:C",
            "--column name=Away --column score=E:F"
        ]
    );
}
