//! Where a walk gets its rows from: a head that is in memory, or a file as it arrives.

use super::Plan;
use super::head::Head;
use crate::read::table::cells::Cells;
use common::LINE_LIMIT;
use std::convert::Infallible;

/// A source of rows. The next row stays unread until it is passed.
pub trait Feed {
    /// Why no more bytes can be had.
    type Error;

    /// Moves past empty lines. Returns false at the end of the input.
    fn finds_row(&mut self) -> Result<bool, Self::Error>;

    /// Returns all that has arrived, from the next row on.
    fn unread(&self) -> Head<'_>;

    /// Waits for the next line, and returns its length unless that is above [`LINE_LIMIT`].
    fn line_length(&mut self) -> Result<Option<usize>, Self::Error>;

    /// Waits for the next row of a table with this `separator`, and loads it into `cells`.
    fn load_row(&mut self, separator: u8, cells: &mut Cells) -> Result<Loaded, Self::Error>;

    /// Waits for the head that starts at the next row.
    fn head(&mut self) -> Result<Head<'_>, Self::Error>;

    /// Offers the first few rows to `plan` as they arrive, and returns the first plan that it makes of them.
    fn early_plan(
        &mut self,
        plan: impl Fn(Head<'_>) -> Option<Plan>,
    ) -> Result<Option<Plan>, Self::Error>;

    /// Moves past a row of this `length`, and past the rest of its last line.
    fn pass(&mut self, length: usize) -> Result<(), Self::Error>;
}

/// What has come of loading a row's cells.
pub enum Loaded {
    Row,
    /// The bytes are no row, for this reason.
    Broken(String),
    /// The feed ends within the row.
    Nothing,
}

impl Feed for Head<'_> {
    type Error = Infallible;

    fn finds_row(&mut self) -> Result<bool, Infallible> {
        *self = self.below(0);
        Ok(!self.text.is_empty())
    }

    fn unread(&self) -> Head<'_> {
        *self
    }

    fn line_length(&mut self) -> Result<Option<usize>, Infallible> {
        let length = self.first_line().len();
        Ok((length <= LINE_LIMIT).then_some(length))
    }

    fn load_row(&mut self, separator: u8, cells: &mut Cells) -> Result<Loaded, Infallible> {
        if cells.load(self.text, separator).is_some() {
            return Ok(Loaded::Row);
        }
        // A head may end inside a quoted cell, which is no fault of the file's.
        *self = self.below(self.text.len());
        Ok(Loaded::Nothing)
    }

    fn head(&mut self) -> Result<Head<'_>, Infallible> {
        Ok(self.first_rows())
    }

    fn early_plan(
        &mut self,
        _: impl Fn(Head<'_>) -> Option<Plan>,
    ) -> Result<Option<Plan>, Infallible> {
        Ok(None)
    }

    fn pass(&mut self, length: usize) -> Result<(), Infallible> {
        let rest = Head {
            text: &self.text[length..],
            ..*self
        };
        *self = self.below(length + rest.first_line().len());
        Ok(())
    }
}
