//! Defines the result of reading one row, whether it is a typed game or a row of a table.
//!
//! Start reading at [`outcome::Outcome`], which is a row's games, an error, or a reason to skip the
//! row. [`remark`] lists the notes and warnings that can go with it. [`typed`] turns the text of a
//! typed game into such games or an error; for a table's rows, [`table`](super::table) does that.
//! [`buffers`] holds the memory that is reused from row to row.

pub mod buffers;
pub mod outcome;
pub mod remark;
pub mod typed;
