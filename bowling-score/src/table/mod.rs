//! Spreadsheets and app exports, read by their header. Nothing is guessed from the look of a row.

mod balls;
pub mod columns;
pub mod guard;
pub mod header;
pub mod records;
pub mod row;
pub mod title;
