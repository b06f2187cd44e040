//! The local judge's tests for this problem.
//!
//! Each test is a [`Round`]: the input for one run of a solution, with a few cases in one of
//! several whitespace layouts. This file writes that input, checks the solution's output, and
//! shrinks a failing test. Start at [`rounds`], which chooses the cases. After a failure,
//! [`explain`] says why an answer is wrong, and [`causes`] checks whether the input's format is to
//! blame.

mod causes;
mod explain;
mod leads;
mod rounds;

pub use rounds::sample;

use crate::practice::limit::MAX_CASES;
use anyhow::Result;
use bowling_helper::internal::{Case, GIVEN_FRAMES};
use bowling_score::internal::{card_of, random};
use bowling_score::{PERFECT_SCORE, Scorecard};
use std::fmt;
use std::str::FromStr;
use std::time::Duration;
use tooling::practice::judge::{Failure, FileTest, Limits, Solution, Test};

/// One case in a test input: the opponent's final score, and the balls of our first eight frames.
#[derive(Clone)]
struct Question {
    opponent: u16,
    card: Scorecard,
}

impl Question {
    /// Parses `numbers` as an opponent's score followed by the pins of exactly eight legal frames.
    /// Returns `None` if they are anything else.
    fn of(numbers: &[u16]) -> Option<Self> {
        let (&opponent, pins) = numbers.split_first()?;
        let card = card_of(pins.iter().map_while(|&pins| u8::try_from(pins).ok()));
        let is_whole = card.game().frame() > GIVEN_FRAMES
            && card.balls().all(|ball| ball.before.frame() <= GIVEN_FRAMES);
        (is_whole && card.pins().len() == pins.len() && opponent <= PERFECT_SCORE)
            .then_some(Self { opponent, card })
    }

    fn numbers(&self) -> Vec<u16> {
        [self.opponent]
            .into_iter()
            .chain(self.card.pins().map(u16::from))
            .collect()
    }

    /// Returns the correct output line for this case, labelled `Case {number}`, without a newline.
    fn answer(&self, number: usize) -> String {
        let mut answer = Vec::new();
        let case = Case {
            opponent: self.opponent,
            game: self.card.game(),
        };
        let _ = case.write_answer(&mut answer); // A `Vec` takes every write.
        format!(
            "Case {number}{}",
            String::from_utf8_lossy(answer.trim_ascii_end())
        )
    }

    /// Returns simpler versions of this case, for shrinking a failing test. In each version one
    /// frame is replaced by misses, and the opponent's score is lowered by the points that this
    /// loses.
    fn simpler(&self) -> impl Iterator<Item = Self> {
        random::each_frame_missed(&self.card).map(|card| {
            let lost = self.card.game().score() - card.game().score();
            Self {
                opponent: self.opponent.saturating_sub(lost),
                card,
            }
        })
    }
}

/// A way to place spaces and line breaks between the numbers of a test input.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Layout {
    /// Each case is on a line of its own.
    CasePerLine,
    /// The layout of the published sample: the opponent's score on its own line, about six balls on
    /// each following line, and a blank line after the case.
    AsInSample,
    /// The whole input is on one line, with no newline at the end.
    OneLine,
    /// Each number is on a line of its own.
    NumberPerLine,
    /// The numbers are separated by irregular runs of spaces and line breaks.
    Ragged,
}

impl Layout {
    /// All the whitespace layouts that test inputs are written in.
    const ALL: [Self; 5] = [
        Self::CasePerLine,
        Self::AsInSample,
        Self::OneLine,
        Self::NumberPerLine,
        Self::Ragged,
    ];

    /// Returns the whitespace to write after the number at `index` in a case of `count` numbers.
    fn gap(self, index: usize, count: usize) -> &'static str {
        let is_last = index + 1 == count;
        match self {
            Self::CasePerLine if is_last => "\n",
            Self::AsInSample if is_last => "\n\n",
            Self::AsInSample if breaks_in_sample(index, count) => "\n",
            Self::CasePerLine | Self::AsInSample | Self::OneLine => " ",
            Self::NumberPerLine => "\n",
            Self::Ragged => ["  ", " ", " \n", "   ", "\n\n  ", " ", "\n"][(index + count) % 7],
        }
    }
}

/// Returns whether the problem's published sample input would have a line break after the number at
/// `index` in a case of `count` numbers.
fn breaks_in_sample(index: usize, count: usize) -> bool {
    let breaks: &[usize] = match count {
        9 => &[0, 4],
        16 => &[0, 6, 11],
        _ => &[0, 6, 12],
    };
    breaks.contains(&index)
}

/// One test of the local judge: the cases that a solution receives in one run, and how they are
/// formatted.
#[derive(Clone)]
pub struct Round {
    questions: Vec<Question>,
    layout: Layout,
    /// The negative number that ends the input.
    closing: i32,
}

impl Round {
    fn laid_out(&self, layout: Layout) -> Self {
        Self {
            layout,
            ..self.clone()
        }
    }

    fn ended_by(&self, closing: i32) -> Self {
        Self {
            closing,
            ..self.clone()
        }
    }

    /// Returns whether this test input is within the problem package's limit on the number of
    /// cases.
    pub fn fits_package(&self) -> bool {
        self.questions.len() <= MAX_CASES
    }

    /// Describes the format of this test input, as in "all on one line, ended by -1".
    pub fn form(&self) -> String {
        let layout = match self.layout {
            Layout::CasePerLine => "a case to a line",
            Layout::AsInSample => "laid out as the sample",
            Layout::OneLine => "all on one line",
            Layout::NumberPerLine => "a number to a line",
            Layout::Ragged => "ragged blanks",
        };
        format!("{layout}, ended by {}", self.closing)
    }
}

impl FileTest for Round {
    /// Spaces at the end of an output line are wrong, because the problem statement forbids them.
    const ALLOWS_TRAILING_BLANKS: bool = false;

    fn input(&self) -> String {
        let mut text = String::new();
        for question in &self.questions {
            let numbers = question.numbers();
            for (index, number) in numbers.iter().enumerate() {
                text += &format!("{number}{}", self.layout.gap(index, numbers.len()));
            }
        }
        let line_end = if self.layout == Layout::OneLine {
            ""
        } else {
            "\n"
        };
        format!("{text}{}{line_end}", self.closing)
    }

    fn expected(&self) -> String {
        (1..)
            .zip(&self.questions)
            .map(|(number, case)| case.answer(number) + "\n")
            .collect()
    }

    fn explain(&self, given: &[&str]) -> String {
        for (index, question) in self.questions.iter().enumerate() {
            let number = index + 1;
            let line = given.get(index).copied();
            if line != Some(&question.answer(number)) {
                return format!("case {number}: {}", explain::reason(question, number, line));
            }
        }
        format!(
            "the output goes on after the last case, but {} ends the input",
            self.closing
        )
    }
}

impl Test for Round {
    const LIMITS: Limits = Limits {
        time: Duration::from_secs(3),
        megabytes: 128,
    };

    type Trace = ();

    fn run(&self, mut solution: Solution<'_>) -> Result<Result<(), Failure>> {
        if self.fits_package() {
            return self.check(solution);
        }
        let count = self.questions.len();
        solution.limits.time *= count.div_ceil(MAX_CASES) as u32;
        let note = format!(
            "It has {count} cases. The limit of {MAX_CASES} is not the original problem's."
        );
        let outcome = self.check(solution)?;
        Ok(outcome
            .map_err(|failure| failure.show("This run is longer than the package allows", &note)))
    }

    fn simpler(&self) -> Vec<Self> {
        let cases = &self.questions[..];
        let count = self.questions.len();
        let with = |questions| Self {
            questions,
            ..self.clone()
        };
        let mut simpler = Vec::new();
        if count > 1 {
            let (front, back) = cases.split_at(count / 2);
            let parts = [&cases[..1], front, back, &cases[..count - 1], &cases[1..]];
            simpler.extend(parts.map(|part| with(part.to_vec())));
        }
        if self.layout != Layout::CasePerLine {
            simpler.push(self.laid_out(Layout::CasePerLine));
        }
        if self.closing != -1 {
            simpler.push(self.ended_by(-1));
        }
        // Simplifying individual frames only helps if the input is short enough to read.
        if count > 3 {
            return simpler;
        }
        for index in 0..count {
            let around = |case| [&cases[..index], &[case], &cases[index + 1..]].concat();
            simpler.extend(cases[index].simpler().map(around).map(with));
        }
        simpler
    }

    fn probe(&self, solution: Solution<'_>) -> Result<Option<String>> {
        causes::find(self, solution)
    }
}

impl fmt::Display for Round {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}", self.layout)?;
        // Consecutive opponents' scores for the same game are written as a range: `0-300,10,…`.
        for alike in self
            .questions
            .chunk_by(|a, b| a.card == b.card && a.opponent + 1 == b.opponent)
        {
            write!(f, "/{}", alike[0].opponent)?;
            if let [_, .., last] = alike {
                write!(f, "-{}", last.opponent)?;
            }
            alike[0]
                .card
                .pins()
                .try_for_each(|pins| write!(f, ",{pins}"))?;
        }
        write!(f, "/{}", self.closing)
    }
}

/// Parses a test input from the argument of `--replay`, such as
/// `OneLine/299,10,10,10,10,10,10,10,10/-1`. This is the format that `Round`'s `Display` writes.
fn parse_round(text: &str) -> Option<Round> {
    let parts: Vec<_> = text.split('/').collect();
    let [layout, cases @ .., closing] = &parts[..] else {
        return None;
    };
    let mut questions = Vec::new();
    for case in cases {
        let (opponents, balls) = case.split_once(',')?;
        let (first, last) = opponents.split_once('-').unwrap_or((opponents, opponents));
        let pins: Vec<u16> = balls
            .split(',')
            .map(|pins| pins.parse::<u16>().ok())
            .collect::<Option<_>>()?;
        for opponent in first.parse().ok()?..=last.parse().ok()? {
            questions.push(Question::of(&[&[opponent], &pins[..]].concat())?);
        }
    }
    Some(Round {
        questions,
        layout: Layout::ALL
            .into_iter()
            .find(|known| format!("{known:?}") == *layout)?,
        closing: closing.parse().ok().filter(|&closing| closing < 0)?,
    })
}

impl FromStr for Round {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        parse_round(text).ok_or(
            "a layout, cases and a closing number, as in OneLine/299,10,10,10,10,10,10,10,10/-1",
        )
    }
}
