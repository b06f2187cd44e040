//! The local judge's tests: a few cases to a run, laid out in different ways.

mod explain;
mod rounds;

pub use rounds::tests;

use anyhow::Result;
use bowling_helper::internal::Case;
use bowling_score::Scorecard;
use bowling_score::internal::random;
use common::internal::judge::{Failure, FileTest, Solution, Test};
use std::time::Duration;

/// A case with its balls.
#[derive(Clone)]
struct Question {
    opponent: u16,
    card: Scorecard,
}

impl Question {
    /// The right line for it, as case `number`, without the line end.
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

    /// The case with one frame missed, against an opponent who is as far ahead as before.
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

/// Where spaces and line breaks fall.
#[derive(Clone, Copy, PartialEq)]
enum Layout {
    CasePerLine,
    /// The opponent, six balls to a line, and a blank line.
    AsInSample,
    /// All on one line, with no line end.
    OneLine,
    NumberPerLine,
    Ragged,
}

impl Layout {
    /// What follows the number at `index` of a case that has `count`.
    fn gap(self, index: usize, count: usize) -> &'static str {
        let is_last = index + 1 == count;
        match self {
            Self::CasePerLine if is_last => "\n",
            Self::AsInSample if is_last => "\n\n",
            Self::AsInSample if index.is_multiple_of(6) => "\n",
            Self::CasePerLine | Self::AsInSample | Self::OneLine => " ",
            Self::NumberPerLine => "\n",
            Self::Ragged => ["  ", " ", " \n", "   ", "\n\n  ", " ", "\n"][(index + count) % 7],
        }
    }
}

/// The input of one run.
#[derive(Clone)]
pub struct Round {
    questions: Vec<Question>,
    layout: Layout,
    /// The negative number that ends the input.
    closing: i32,
}

impl FileTest for Round {
    fn input(&self) -> String {
        let mut text = String::new();
        for Question { opponent, card } in &self.questions {
            let numbers: Vec<_> = [*opponent]
                .into_iter()
                .chain(card.pins().map(u16::from))
                .collect();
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
            let (number, line) = (index + 1, given.get(index).copied());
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
    const TIME_LIMIT: Duration = Duration::from_secs(3);

    fn run(&self, solution: &Solution) -> Result<Option<Failure>> {
        self.check(solution)
    }

    fn simpler(&self) -> Vec<Self> {
        let (cases, count) = (&self.questions[..], self.questions.len());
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
            simpler.push(Self {
                layout: Layout::CasePerLine,
                ..self.clone()
            });
        }
        if self.closing != -1 {
            simpler.push(Self {
                closing: -1,
                ..self.clone()
            });
        }
        // Frames are worth simplifying only in an input that is short enough to read.
        for index in (0..count).filter(|_| count <= 3) {
            let around = |case| [&cases[..index], &[case], &cases[index + 1..]].concat();
            simpler.extend(cases[index].simpler().map(around).map(with));
        }
        simpler
    }
}
