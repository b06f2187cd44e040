//! Generates seeded seasons in the layouts that secretaries use, together with their true figures.

use crate::recaps::Figures;
use common::joined;
use fastrand::Rng;

/// How a sheet is laid out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Layout {
    /// Known titles, and a row of sums below each team of two.
    Doubles,
    /// Numbered games under unknown titles, perhaps with their sum, their mean and a row for the team.
    Numbered,
    /// A column for each bowler, perhaps with their sum.
    Friends,
    /// As [`Layout::Numbered`], beside a handicap and the games that include it.
    WithHandicap,
    /// Games whose titles are words, beside any of those columns.
    Worded,
    /// No header, and any of those columns.
    Headless,
    /// The titles of the games are bare numbers, and there are too many for a night.
    BareNumbers,
    /// A tournament, with a running total and a rank after each stage.
    Stages,
    /// Each week has a header of its own, with a team's name above the bowlers' names.
    TeamAsTitle,
    /// Two bowlers in each row.
    SideBySide,
}

impl Layout {
    pub const ALL: [Self; 10] = [
        Self::Doubles,
        Self::Numbered,
        Self::Friends,
        Self::WithHandicap,
        Self::Worded,
        Self::Headless,
        Self::BareNumbers,
        Self::Stages,
        Self::TeamAsTitle,
        Self::SideBySide,
    ];
}

/// A generated sheet.
pub struct Season {
    /// The header with its line end, or nothing.
    pub header: String,
    pub weeks: Vec<Week>,
}

/// The rows of one week.
#[derive(Default)]
pub struct Week {
    pub text: String,
    /// Each game that was bowled, with its bowler.
    games: Vec<(String, u64)>,
}

impl Season {
    /// Generates a season of so many `weeks`. The last bowler stays away for the first `late` of them.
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

    /// Returns the sheet with only the weeks from `first` on.
    pub fn text_from(&self, first: usize) -> String {
        let weeks = self.weeks[first..].iter().map(|week| week.text.as_str());
        self.header.clone() + &weeks.collect::<String>()
    }

    /// Returns each bowler's true games and pins.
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

/// What a column of numbers holds.
#[derive(Clone, Copy)]
enum Holds {
    Game(usize),
    Handicap,
    WithHandicap(usize),
    /// The sum of so many games.
    Sum(usize),
    SumWithHandicap,
    Mean,
    Rank,
}

impl Holds {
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

/// Returns the columns of one bowler's games, and some that a secretary makes of them.
fn columns(layout: Layout, rng: &mut Rng) -> Vec<Holds> {
    let games = match layout {
        Layout::BareNumbers => rng.usize(7..30),
        Layout::Stages => 4 * rng.usize(2..=3),
        _ => rng.usize(2..=4),
    };
    let scratch = (0..games).map(Holds::Game);
    let has_handicap = layout == Layout::WithHandicap
        || (matches!(layout, Layout::Worded | Layout::Headless) && rng.bool());
    let mut columns = Vec::new();
    if layout == Layout::Stages {
        for end in (4..=games).step_by(4) {
            columns.extend((end - 4..end).map(Holds::Game));
            columns.extend([Holds::Sum(end), Holds::Rank]);
        }
        return columns;
    } else if has_handicap {
        columns.extend(rng.bool().then_some(Holds::Handicap));
        match rng.u8(..3) {
            0 => columns.extend(scratch.chain((0..games).map(Holds::WithHandicap))),
            1 => columns
                .extend((0..games).flat_map(|game| [Holds::Game(game), Holds::WithHandicap(game)])),
            _ => columns.extend(scratch),
        }
    } else {
        columns.extend(scratch);
    }
    columns.extend(rng.bool().then_some(Holds::Sum(games)));
    columns.extend((has_handicap && rng.bool()).then_some(Holds::SumWithHandicap));
    columns.extend(rng.bool().then_some(Holds::Mean));
    columns
}

/// The bowlers of a season, and the way their games are written down.
struct League<'a> {
    layout: Layout,
    averages: Vec<u64>,
    columns: Vec<Holds>,
    /// Whether the sheet adds up the bowlers, in a row of its own or in the friends' last column.
    has_sums: bool,
    rng: &'a mut Rng,
}

/// Returns a name without digits for any number.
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
            Layout::Headless => String::new(),
            Layout::BareNumbers => format!("Name,{titles}\n"),
            Layout::TeamAsTitle => format!("{team},{titles}\n"),
            Layout::SideBySide => format!("Heim,{titles},Gast,{titles}\n"),
            _ => format!("Wer ist's,{titles}\n"),
        }
    }

    /// Bowls the week with this `number`, to which the first `present` bowlers come.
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

    /// Writes a row for each of the `members`, and their sums if those have a `label`. Each row begins with `start`.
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

    /// Bowls one series, and returns the value of each column.
    fn bowl(&mut self, bowler: usize, week: &mut Week) -> Vec<u64> {
        let count = self
            .columns
            .iter()
            .filter(|column| matches!(column, Holds::Game(_)))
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
