//! What can become of a row, be it typed or a table's.

pub mod buffers;
pub mod outcome;
pub mod remark;
pub mod typed;
