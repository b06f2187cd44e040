//! Tests on seeded seasons that imitate a league's weekly result sheets (recaps). A clean season
//! must be read correctly and without a warning. A season with a trap in it must either be read
//! correctly or get a warning that names the trap's line.

use crate::plans::score;
use fastrand::Rng;
use serde_json::Value;
use std::collections::BTreeMap;

/// Maps each bowler's name to the bowler's number of games and total pins.
pub type Figures = BTreeMap<String, (u64, u64)>;

/// Parses the output of `stats --json` into each bowler's number of games and total pins.
pub fn figures(json: &str) -> Figures {
    let bowler = |line| {
        let bowler: Value = serde_json::from_str(line).unwrap();
        let [games, pins] = ["games", "pins"].map(|key| bowler[key].as_u64().unwrap());
        (
            bowler["name"].as_str().unwrap_or("").to_owned(),
            (games, pins),
        )
    };
    json.lines().map(bowler).collect()
}

/// A feature of a generated league sheet that could make the program report wrong figures.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Trap {
    /// The last game's column has an unrecognized title. The program could mistake that game for a
    /// handicap, since a handicap would explain the row's total equally well.
    UnknownGame,
    /// An extra game is recorded in a column that is empty until the last week.
    LateColumn,
    /// The sheet has two tables, and the first has unrecognized column titles. The program could
    /// skip that table's scores as if they were a heading.
    RowsAboveHeader,
    /// The first column has each bowler's division, in words such as `Handicap` or `High` that
    /// could also label a summary row.
    Divisions,
    /// A row has blind scores (placeholders for an absent bowler), and the only sign of that is a 0
    /// in its sum column.
    ZeroSum,
    /// A row has blind scores (placeholders for an absent bowler), and the only sign of that is the
    /// word `Blind` in its notes column.
    BlindNote,
    /// One score is mistyped without its last digit, such as 15 for 153.
    Slip,
    PastedTwice,
    Substitute,
}

const TRAPS: [Trap; 9] = [
    Trap::UnknownGame,
    Trap::LateColumn,
    Trap::RowsAboveHeader,
    Trap::Divisions,
    Trap::ZeroSum,
    Trap::BlindNote,
    Trap::Slip,
    Trap::PastedTwice,
    Trap::Substitute,
];

/// A builder for one season's league sheet, which also tracks the figures that the program should
/// report.
struct Recap {
    rng: Rng,
    trap: Option<Trap>,
    lines: Vec<String>,
    truth: Figures,
    /// The line number that a warning about the sheet's deliberate flaw should name, if there is
    /// one.
    trap_line: Option<usize>,
}

impl Recap {
    fn new(seed: u64, trap: Option<Trap>) -> Self {
        let mut recap = Self {
            rng: Rng::with_seed(seed),
            trap,
            lines: Vec::new(),
            truth: Figures::new(),
            trap_line: None,
        };
        recap.write_season();
        recap
    }

    fn pick(&mut self, words: &[&'static str]) -> &'static str {
        words[self.rng.usize(..words.len())]
    }

    fn has(&self, trap: Trap) -> bool {
        self.trap == Some(trap)
    }

    /// Appends a CSV row made of the two `first` cells, the three `games`, `sum`, and the two
    /// `last` cells.
    fn push(&mut self, first: [&str; 2], games: [u64; 3], sum: u64, last: [&str; 2]) {
        let [a, b, c] = games;
        self.lines.push(format!(
            "{},{a},{b},{c},{sum},{}",
            first.join(","),
            last.join(",")
        ));
    }

    fn count(&mut self, name: &str, games: &[u64]) {
        let (count, pins) = self.truth.entry(name.to_owned()).or_default();
        *count += games.len() as u64;
        *pins += games.iter().sum::<u64>();
    }

    fn write_season(&mut self) {
        if self.has(Trap::RowsAboveHeader) {
            self.lines
                .push("Class,Who,Rd 1,Rd 2,Rd 3,Sum of them,Note,Extra".to_owned());
            self.write_bowler("Early Bird");
            self.trap_line = Some(2);
        }
        let third = if self.has(Trap::UnknownGame) {
            "Game 3 (late)"
        } else {
            "Game 3"
        };
        let sum = self.pick(&["Series", "SS", "Yht", "Summe", "計", ""]);
        let header = format!("Class,Bowler,Game 1,Game 2,{third},{sum},Notes,Rolloff 1");
        self.lines.push(header);
        if self.has(Trap::UnknownGame) {
            self.trap_line = Some(1);
        }
        let has_week_labels = self.rng.bool();
        let has_team_labels = self.rng.bool();
        let weeks = if self.has(Trap::LateColumn) {
            16
        } else {
            self.rng.usize(2..6)
        };
        for week in 1..=weeks {
            if has_week_labels {
                self.lines.push(format!(",Week {week},9/{week}/2026,,,,,"));
            }
            for team in ["Owls", "Foxes"] {
                if has_team_labels {
                    self.lines.push(format!(",{team},,,,,,"));
                }
                self.write_team(team, week == weeks && team == "Foxes");
            }
        }
    }

    fn write_team(&mut self, team: &str, has_trap: bool) {
        let mut sums = [0; 3];
        for bowler in 0..self.rng.usize(2..=4) {
            let name = format!("{team} {}", ["Ann", "Bo", "Cy", "Di"][bowler]);
            let games = if has_trap && bowler == 1 {
                self.write_trap(&name)
            } else {
                self.write_bowler(&name)
            };
            sums = [0, 1, 2].map(|game| sums[game] + games[game]);
        }
        let label = self.pick(&["Scratch Total", "Team Totals", "Kegel", "Yhteensä", ""]);
        self.push(["", label], sums, sums.iter().sum(), ["", ""]);
        if self.rng.bool() {
            let handicap = self.rng.u64(40..200);
            let label = self.pick(&["Handicap", "Team Hdcp"]);
            self.push(["", label], [handicap; 3], 3 * handicap, ["", ""]);
            let totals = sums.map(|sum| sum + handicap);
            let label = self.pick(&["Total w/ Hdcp", "Gesamt"]);
            self.push(["", label], totals, totals.iter().sum(), ["", ""]);
        }
        if self.rng.bool() {
            self.push(["", "Points Won"], [2, 0, 2], 4, ["", ""]);
        }
    }

    /// Returns three random scores for a new row. The first depends on the line number, so that no
    /// two rows have the same scores. They are low enough that two bowlers' scores can add up to a
    /// valid score.
    fn games(&mut self) -> [u64; 3] {
        [
            60 + self.lines.len() as u64,
            self.rng.u64(100..=220),
            self.rng.u64(100..=220),
        ]
    }

    fn write_bowler(&mut self, name: &str) -> [u64; 3] {
        let games = self.games();
        let class = if self.has(Trap::Divisions) {
            self.pick(&["Scratch", "Handicap", "High"])
        } else {
            "Senior"
        };
        let note = self.pick(&["", "", "late", "new ball"]);
        self.push([class, name], games, games.iter().sum(), [note, ""]);
        self.count(name, &games);
        games
    }

    /// Appends a row for the bowler `name` that has the flaw being tested, such as a mistyped
    /// score. Returns what the row adds to the team's total for each of the three games.
    fn write_trap(&mut self, name: &str) -> [u64; 3] {
        let games = self.games();
        let sum = games.iter().sum();
        let line = self.lines.len() + 1;
        let mut in_sum = games;
        match self.trap {
            Some(Trap::LateColumn) => {
                self.push(["", name], games, sum, ["", "200"]);
                self.count(name, &[&games[..], &[200]].concat());
            }
            Some(Trap::ZeroSum) => self.push(["", name], games, 0, ["", ""]),
            Some(Trap::BlindNote) => self.push(["", name], games, sum, ["Blind", ""]),
            Some(Trap::Slip) => {
                in_sum[1] /= 10;
                self.push(["", name], in_sum, sum, ["", ""]);
                self.count(name, &games);
            }
            Some(Trap::PastedTwice) => {
                (0..2).for_each(|_| self.push(["", name], games, sum, ["", ""]));
                self.count(name, &games);
                in_sum = games.map(|game| 2 * game);
            }
            Some(Trap::Substitute) => {
                self.push(["", &format!("{name} (sub)")], games, sum, ["", ""]);
                self.count(name, &games);
            }
            _ => return self.write_bowler(name),
        }
        // A warning about a column names the line of the header row.
        self.trap_line = Some(if self.has(Trap::LateColumn) { 1 } else { line });
        in_sum
    }
}

/// Returns the lines of a generated league sheet. Depending on `seed`, the sheet has one of the
/// deliberate flaws in `TRAPS`, or none.
pub fn any_season(seed: u64) -> Vec<String> {
    Recap::new(seed, TRAPS.get(seed as usize % (TRAPS.len() + 1)).copied()).lines
}

/// Returns whether `said`, the program's standard error, has a warning that is about the flaw
/// `trap` and that names the line number `line`.
fn warns_of(trap: Trap, line: usize, said: &str) -> bool {
    let words = match trap {
        Trap::UnknownGame => "Game 3 (late)",
        Trap::LateColumn => "Rolloff 1",
        Trap::RowsAboveHeader => "above the header",
        Trap::BlindNote => "\"Blind\" under",
        Trap::Slip => "do not add up",
        Trap::PastedTwice => "same games twice",
        Trap::Substitute => "(sub)",
        Trap::Divisions | Trap::ZeroSum => return false,
    };
    let mut warnings = said
        .lines()
        .filter(|text| text.starts_with("warning: ") && text.contains(words));
    warnings.any(|warning| {
        let places = warning.split("(line").nth(1).unwrap_or_default();
        let mut numbers = places.split(')').next().unwrap().split([' ', ',']);
        numbers.any(|number| number == line.to_string())
    })
}

fn seeds(count: u64) -> std::ops::Range<u64> {
    0..count * u64::from(tooling::testing::rounds())
}

#[test]
fn a_clean_season_is_right_and_gets_no_warning() {
    for seed in seeds(60) {
        let recap = Recap::new(seed, None);
        let text = recap.lines.join("\n");
        let outcome = score().args(["stats", "--json"]).run(&text).success();
        assert_eq!(figures(&outcome.out), recap.truth, "{text}");
        assert!(!outcome.err.contains("warning"), "{text}\n{}", outcome.err);
    }
}

#[test]
fn a_season_with_a_trap_is_right_or_gets_a_warning_at_its_place() {
    for trap in TRAPS {
        for seed in seeds(12) {
            let recap = Recap::new(seed, Some(trap));
            let text = recap.lines.join("\n");
            let outcome = score().args(["stats", "--json"]).run(&text).success();
            let is_right = figures(&outcome.out) == recap.truth;
            let is_warned = recap
                .trap_line
                .is_some_and(|line| warns_of(trap, line, &outcome.err));
            assert!(is_right || is_warned, "{trap:?}\n{text}\n{}", outcome.err);
        }
    }
}

#[test]
fn a_night_that_is_pasted_game_by_game_is_found_within_the_look_back() {
    let night = |day: u32, first: u32| {
        format!("Ann,Day {day},{first}\nAnn,Day {day},150\nAnn,Day {day},160\n")
    };
    for (nights_between, is_found) in [(0, true), (63, true), (64, false)] {
        let between: String = (1..=nights_between)
            .map(|day| night(day, 100 + day))
            .collect();
        let sheet = format!("Name,Date,Score\n{}{between}{0}", night(0, 99));
        let said = score().args(["stats"]).run(sheet).success().err;
        assert_eq!(said.contains("99 150 160 by \"Ann\""), is_found, "{said}");
    }
}

#[test]
fn a_word_for_absence_is_seen_far_down() {
    let rows = "Ann,late,XXXXXXXXXXXX\n".repeat(100);
    let sheet = format!("Name,Notes,Marks\n{rows}Ann,Vacant,XXXXXXXXXXXX\n{rows}");
    let said = score().args(["stats"]).run(sheet).success().err;
    assert!(
        said.contains("(line 102): \"Vacant\" under \"Notes\""),
        "{said}"
    );
}
