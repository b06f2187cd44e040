//! Generates seeded seasons in the layouts that league secretaries use, together with each bowler's
//! true number of games and pins.

use crate::recaps::Figures;
use common::joined;
use fastrand::Rng;

/// The arrangement of rows and columns in a generated score sheet.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Layout {
    /// A sheet with column titles that the reader recognizes, and a row of totals below each team
    /// of two bowlers.
    Doubles,
    /// A sheet whose game columns have numbered titles that the reader does not recognize, such as
    /// `Spiel 1`. It may also have columns for the sum and the mean, and a row of team totals.
    Numbered,
    /// A sheet with a column of scores for each bowler, and sometimes a last column with their sum.
    Friends,
    /// A sheet like [`Layout::Numbered`] that may also have columns for a handicap (bonus pins for
    /// weaker bowlers) and for the scores with the handicap added.
    WithHandicap,
    /// A sheet whose game columns are titled with words, such as `Eins` and `Zwei`. It may also
    /// have columns for a handicap, sums and a mean.
    Worded,
    /// A sheet without a header row. Besides the games, it may have columns for a handicap, sums
    /// and a mean.
    NoHeaderRow,
    /// A sheet whose game columns are titled `1`, `2`, `3` and so on. It has more such columns than
    /// anyone bowls games in one night.
    BareNumbers,
    /// A tournament sheet, with columns for a running total and a rank after every four games.
    Stages,
    /// A sheet in which each week has its own header row, and the column of bowlers' names is
    /// titled with the team's name.
    TeamAsTitle,
    /// A sheet in which each row has two bowlers, each with a name and scores.
    SideBySide,
}

impl Layout {
    pub const ALL: [Self; 10] = [
        Self::Doubles,
        Self::Numbered,
        Self::Friends,
        Self::WithHandicap,
        Self::Worded,
        Self::NoHeaderRow,
        Self::BareNumbers,
        Self::Stages,
        Self::TeamAsTitle,
        Self::SideBySide,
    ];
}

/// A generated score sheet for one season, which also records the games that were really bowled.
pub struct Season {
    /// The sheet's header row including its newline, or an empty string if the sheet has none.
    pub header: String,
    pub weeks: Vec<Week>,
}

/// One week of a generated score sheet: its CSV rows, and the games that they contain.
#[derive(Default)]
pub struct Week {
    pub text: String,
    /// The bowler's name and the score of each game bowled in this week.
    games: Vec<(String, u64)>,
}

impl Season {
    /// Generates a random season that is `weeks` weeks long. The last bowler is absent for the
    /// first `late` weeks.
    pub fn new(layout: Layout, weeks: usize, late: usize, rng: &mut Rng) -> Self {
        let bowlers = match layout {
            Layout::Doubles => 2 * rng.usize(2..=30),
            Layout::SideBySide => 6,
            _ => rng.usize(3..=6),
        };
        let mut league = League {
            averages: (0..bowlers).map(|_| rng.u64(110..=190)).collect(),
            columns: columns(layout, rng),
            has_sums: rng.bool(),
            layout,
            rng,
        };
        let header = league.header("Owls");
        let weeks = (0..weeks).map(|week| league.week(week, bowlers - usize::from(week < late)));
        Self {
            header,
            weeks: weeks.collect(),
        }
    }

    /// Returns the sheet as CSV text, leaving out the weeks before the index `first`.
    pub fn text_from(&self, first: usize) -> String {
        let weeks = self.weeks[first..].iter().map(|week| week.text.as_str());
        self.header.clone() + &weeks.collect::<String>()
    }

    /// Returns each bowler's true number of games and total pins, which the program should report.
    pub fn figures(&self) -> Figures {
        let mut figures = Figures::new();
        for (name, score) in self.weeks.iter().flat_map(|week| &week.games) {
            let (games, pins) = figures.entry(name.clone()).or_default();
            *games += 1;
            *pins += score;
        }
        figures
    }
}

/// The meaning of a numeric column in a generated score sheet.
#[derive(Clone, Copy)]
enum ColumnKind {
    Game(usize),
    Handicap,
    WithHandicap(usize),
    /// A column with the sum of the first `n` games in its row, where `n` is the field's value.
    Sum(usize),
    SumWithHandicap,
    Mean,
    Rank,
}

impl ColumnKind {
    fn title(self, layout: Layout) -> String {
        match (self, layout) {
            (Self::Game(game), Layout::Doubles | Layout::TeamAsTitle) => {
                format!("Game {}", game + 1)
            }
            (Self::Game(game), Layout::BareNumbers) => (game + 1).to_string(),
            (Self::Game(game), Layout::Worded) => ["Eins", "Zwei", "Drei", "Vier"][game].to_owned(),
            (Self::Game(game), _) => format!("Spiel {}", game + 1),
            (Self::Handicap, _) => "90% Vorgabe".to_owned(),
            (Self::WithHandicap(game), _) => format!("Brutto {}", game + 1),
            (Self::Sum(games), Layout::Stages) => format!("Stand nach {games}"),
            (Self::Sum(_), _) => "Netto".to_owned(),
            (Self::SumWithHandicap, _) => "Gesamt".to_owned(),
            (Self::Mean, _) => "Schnitt".to_owned(),
            (Self::Rank, _) => "Rang".to_owned(),
        }
    }

    fn value(self, games: &[u64], handicap: u64) -> u64 {
        let sum: u64 = games.iter().sum();
        let count = games.len() as u64;
        match self {
            Self::Game(game) => games[game],
            Self::Handicap => handicap,
            Self::WithHandicap(game) => games[game] + handicap,
            Self::Sum(count) => games[..count].iter().sum(),
            Self::SumWithHandicap => sum + count * handicap,
            Self::Mean => (sum + count / 2) / count,
            Self::Rank => 1 + sum % 12,
        }
    }
}

/// Picks the numeric columns of a bowler's row at random: the games, and some columns computed from
/// them, such as a sum or a mean.
fn columns(layout: Layout, rng: &mut Rng) -> Vec<ColumnKind> {
    let games = match layout {
        Layout::BareNumbers => rng.usize(7..30),
        Layout::Stages => 4 * rng.usize(2..=3),
        _ => rng.usize(2..=4),
    };
    let scratch = (0..games).map(ColumnKind::Game);
    let has_handicap = layout == Layout::WithHandicap
        || (matches!(layout, Layout::Worded | Layout::NoHeaderRow) && rng.bool());
    let mut columns = Vec::new();
    if layout == Layout::Stages {
        for end in (4..=games).step_by(4) {
            columns.extend((end - 4..end).map(ColumnKind::Game));
            columns.extend([ColumnKind::Sum(end), ColumnKind::Rank]);
        }
        return columns;
    } else if has_handicap {
        columns.extend(rng.bool().then_some(ColumnKind::Handicap));
        match rng.u8(..3) {
            0 => columns.extend(scratch.chain((0..games).map(ColumnKind::WithHandicap))),
            1 => columns.extend(
                (0..games)
                    .flat_map(|game| [ColumnKind::Game(game), ColumnKind::WithHandicap(game)]),
            ),
            _ => columns.extend(scratch),
        }
    } else {
        columns.extend(scratch);
    }
    columns.extend(rng.bool().then_some(ColumnKind::Sum(games)));
    columns.extend((has_handicap && rng.bool()).then_some(ColumnKind::SumWithHandicap));
    columns.extend(rng.bool().then_some(ColumnKind::Mean));
    columns
}

/// The state of the season generator: the bowlers' averages, the sheet's layout and the random
/// numbers.
struct League<'a> {
    layout: Layout,
    averages: Vec<u64>,
    columns: Vec<ColumnKind>,
    /// Whether the sheet has totals over all bowlers. They are in a row of their own, or in the
    /// last column if each bowler has a column.
    has_sums: bool,
    rng: &'a mut Rng,
}

/// Returns a name made of `stem` and two letters that encode `number`, such as `Annab` for 1. The
/// name contains no digits.
fn name(stem: &str, number: usize) -> String {
    let letter = |index: usize| char::from(b'a' + (index % 26) as u8);
    format!("{stem}{}{}", letter(number / 26), letter(number))
}

impl League<'_> {
    fn header(&self, team: &str) -> String {
        let titles = joined(
            self.columns.iter().map(|column| column.title(self.layout)),
            ",",
        );
        match self.layout {
            Layout::Doubles => format!("Week,Name,{titles}\n"),
            Layout::Friends => {
                let names = (0..self.averages.len()).map(|bowler| name("Ann", bowler));
                let sum = if self.has_sums { ",Alle" } else { "" };
                format!("Tag,{}{sum}\n", joined(names, ","))
            }
            Layout::NoHeaderRow => String::new(),
            Layout::BareNumbers => format!("Name,{titles}\n"),
            Layout::TeamAsTitle => format!("{team},{titles}\n"),
            Layout::SideBySide => format!("Heim,{titles},Gast,{titles}\n"),
            _ => format!("Wer ist's,{titles}\n"),
        }
    }

    /// Generates the rows of the week with the index `number`. Only the first `present` bowlers
    /// take part.
    fn week(&mut self, number: usize, present: usize) -> Week {
        let mut week = Week::default();
        match self.layout {
            Layout::Friends => (0..3).for_each(|_| self.friends_row(number, present, &mut week)),
            Layout::Doubles => {
                for team in 0..self.averages.len() / 2 {
                    // In one week of three, some partners are away.
                    let is_alone = number.is_multiple_of(3) && self.rng.u8(..4) == 0;
                    let members = 2 * team..(2 * team + 2 - usize::from(is_alone)).min(present);
                    let start = format!("{},", number + 1);
                    self.team(&start, members, Some(&name("Otters ", team)), &mut week);
                }
            }
            Layout::SideBySide => {
                for home in 0..present / 2 {
                    let sides = [2 * home, 2 * home + 1].map(|bowler| {
                        format!(
                            "{},{}",
                            name("Ann", bowler),
                            joined(self.bowl(bowler, &mut week), ",")
                        )
                    });
                    week.text += &(sides.join(",") + "\n");
                }
            }
            Layout::TeamAsTitle => {
                if number > 0 {
                    week.text = self.header(&name("Foxes ", number));
                }
                self.team("", 0..present, None, &mut week);
            }
            _ => self.team(
                "",
                0..present,
                self.has_sums.then_some("Mannschaft"),
                &mut week,
            ),
        }
        week
    }

    /// Appends a row of random games to `week` for each bowler in `members`. If there is a `label`,
    /// also appends a row of the team's totals under that name. Each row begins with the text
    /// `start`.
    fn team(
        &mut self,
        start: &str,
        members: std::ops::Range<usize>,
        label: Option<&str>,
        week: &mut Week,
    ) {
        let mut sums = vec![0; self.columns.len()];
        for bowler in members {
            let values = self.bowl(bowler, week);
            sums.iter_mut()
                .zip(&values)
                .for_each(|(sum, value)| *sum += value);
            week.text += &format!("{start}{},{}\n", name("Ann", bowler), joined(values, ","));
        }
        if let Some(label) = label {
            week.text += &format!("{start}{label},{}\n", joined(sums, ","));
        }
    }

    /// Generates one night's games for `bowler` and records them in `week`. Returns the value of
    /// each numeric column in the bowler's row.
    fn bowl(&mut self, bowler: usize, week: &mut Week) -> Vec<u64> {
        let count = self
            .columns
            .iter()
            .filter(|column| matches!(column, ColumnKind::Game(_)))
            .count();
        let games: Vec<_> = (0..count).map(|_| self.game(bowler, week)).collect();
        let handicap = (220 - self.averages[bowler]) * 9 / 10;
        self.columns
            .iter()
            .map(|column| column.value(&games, handicap))
            .collect()
    }

    fn friends_row(&mut self, number: usize, present: usize, week: &mut Week) {
        let mut row = format!(
            "{}-{:02}-{:02}",
            2020 + number / 48,
            1 + number / 4 % 12,
            1 + 7 * (number % 4)
        );
        let mut sum = 0;
        for bowler in 0..self.averages.len() {
            row += ",";
            if bowler < present && self.rng.u8(..8) > 0 {
                let score = self.game(bowler, week);
                sum += score;
                row += &score.to_string();
            }
        }
        if self.has_sums {
            row += &format!(",{sum}");
        }
        week.text += &(row + "\n");
    }

    fn game(&mut self, bowler: usize, week: &mut Week) -> u64 {
        let score = self.averages[bowler] - 40 + self.rng.u64(..=40) + self.rng.u64(..=40);
        week.games.push((name("Ann", bowler), score));
        score
    }
}
