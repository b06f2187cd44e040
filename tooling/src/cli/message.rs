//! Defines [`Message`], a note, warning or error for the user, and formats it as text.
//!
//! The wording may change, so no code may depend on it.

use super::display::{printable_os, quoted};
use common::joined;
use std::fmt::{self, Display};
use std::path::Path;
use std::sync::Arc;

/// The maximum number of line numbers that one message lists.
const MAX_LINES: usize = 5;
/// The maximum number of files or sheets for which one message lists line numbers.
const MAX_DOCUMENTS: usize = 3;

/// Whether a message is a note, a warning or an error.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Severity {
    /// A message that only informs, for example about how the input was interpreted.
    Note,
    /// A message that says why a result may be wrong. It does not change the exit code.
    Warning,
    Error,
}

/// Identifies a source of input in messages: a file, or one sheet of a workbook. The default value
/// means standard input.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Document {
    file: Option<Arc<str>>,
    sheet: Option<Arc<str>>,
    /// Whether this is the only sheet in its workbook, in which case messages omit the sheet's
    /// name.
    is_only_sheet: bool,
}

impl Document {
    pub fn file(path: &Path) -> Self {
        Self {
            file: Some(printable_os(path).into()),
            ..Self::default()
        }
    }

    /// Returns a `Document` for the sheet called `name` in this file.
    pub fn sheet(&self, name: &str) -> Self {
        Self {
            file: self.file.clone(),
            sheet: Some(name.into()),
            is_only_sheet: false,
        }
    }

    /// Returns a `Document` for the sheet called `name`, marked as the only sheet in this file so
    /// that messages omit its name.
    pub fn only_sheet(&self, name: &str) -> Self {
        Self {
            is_only_sheet: true,
            ..self.sheet(name)
        }
    }

    /// Returns the file's path in printable form, or `None` for standard input.
    pub fn file_name(&self) -> Option<&str> {
        self.file.as_deref()
    }

    /// Returns the sheet's name exactly as the workbook spells it, or `None` if this is not a
    /// sheet.
    pub fn sheet_name(&self) -> Option<&str> {
        self.sheet.as_deref()
    }

    /// Returns whether this is a sheet of a workbook that has others.
    pub fn is_one_of_several_sheets(&self) -> bool {
        self.sheet.is_some() && !self.is_only_sheet
    }

    /// Returns the labels that identify this document in a message, such as `a.xlsx` and
    /// `sheet "One"`. Standard input has no label, and neither does a workbook's only sheet.
    pub fn parts(&self) -> impl Iterator<Item = String> {
        let sheet = self
            .sheet_name()
            .filter(|_| !self.is_only_sheet)
            .map(|name| format!("sheet {}", quoted(name)));
        self.file_name().map(str::to_owned).into_iter().chain(sheet)
    }

    /// Returns the part of the location that `self` and `other` share: the file and the sheet, only
    /// the file, or nothing.
    fn shared_with(&self, other: &Self) -> Self {
        if self == other {
            self.clone()
        } else {
            let file = if self.file == other.file {
                self.file.clone()
            } else {
                None
            };
            Self {
                file,
                ..Self::default()
            }
        }
    }

    /// Returns a copy without the file or sheet name that `outer` already supplies, so that a
    /// message does not repeat that name.
    fn within(&self, outer: &Self) -> Self {
        let mut inner = self.clone();
        if outer.file.is_some() {
            inner.file = None;
        }
        if outer.sheet.is_some() {
            inner.sheet = None;
        }
        inner
    }

    /// Returns a shortened copy of this file and sheet name, for a message that already names
    /// `other`. The file name is omitted if it is the same as that of `other`.
    pub fn beside(&self, other: &Self) -> Self {
        let mut own = self.clone();
        if self.file == other.file {
            own.file = None;
        }
        own
    }
}

/// Formats the document as the prefix of a message, such as `a.xlsx: sheet "One": `.
impl Display for Document {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.parts().try_for_each(|part| write!(f, "{part}: "))
    }
}

/// The input locations at which the same problem occurs. Counts all of them, but stores only the
/// first few to list in a message.
#[derive(Clone, Debug, Default)]
pub struct Places {
    count: u64,
    /// The first few files or sheets that a note or warning applies to, each with its first few
    /// line numbers.
    first: Vec<(Document, Vec<u64>)>,
    last: Option<(Document, u64)>,
    /// The file, or file and sheet, that contains all the lines that a note or warning applies to.
    shared: Document,
}

impl Places {
    /// Records that the problem occurs at `line` of `document`, unless that is the location
    /// recorded last.
    pub fn add(&mut self, document: &Document, line: u64) {
        if matches!(&self.last, Some((last, last_line)) if *last_line == line && last == document) {
            return;
        }
        self.merge(Self {
            count: 1,
            first: vec![(document.clone(), vec![line])],
            last: Some((document.clone(), line)),
            shared: document.clone(),
        });
    }

    /// Records that a note or warning applies to a whole file or sheet, and not to a particular
    /// line.
    pub fn add_whole(&mut self, document: &Document) {
        self.merge(Self {
            count: 1,
            first: vec![(document.clone(), Vec::new())],
            last: None,
            shared: document.clone(),
        });
    }

    /// Appends the locations in `later`, which come after those already recorded.
    pub fn merge(&mut self, later: Self) {
        if self.count == 0 {
            *self = later;
            return;
        }
        self.count += later.count;
        self.shared = self.shared.shared_with(&later.shared);
        self.last = later.last;
        for (document, lines) in later.first {
            match self.first.iter_mut().find(|(known, _)| *known == document) {
                Some((_, known)) => known.extend(lines.iter().take(MAX_LINES - known.len())),
                None => self.first.push((document, lines)),
            }
        }
        self.first.truncate(MAX_DOCUMENTS);
    }

    pub fn count(&self) -> u64 {
        self.count
    }

    /// Returns the first few lines that a note or warning applies to, each as its file or sheet and
    /// its line number.
    pub fn lines(&self) -> impl Iterator<Item = (&Document, u64)> {
        let documents = self.first.iter();
        documents.flat_map(|(document, lines)| lines.iter().map(move |&line| (document, line)))
    }

    /// Returns the document and line number if exactly one location was recorded and it is a line.
    pub fn only(&self) -> Option<&(Document, u64)> {
        if self.count == 1 {
            self.last.as_ref()
        } else {
            None
        }
    }
}

impl Display for Places {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // The limit on listed lines is divided among the documents.
        let most = (MAX_LINES / self.first.len().max(1)).max(1);
        let mut shown = 0;
        let mut groups = Vec::new();
        for (document, lines) in &self.first {
            let lines = &lines[..lines.len().min(most)];
            let noun = if lines.len() > 1 { "lines" } else { "line" };
            let document = document.within(&self.shared);
            groups.push(match lines {
                [] => joined(document.parts(), ": "),
                _ => format!("{document}{noun} {}", joined(lines, ", ")),
            });
            shown += lines.len().max(1) as u64;
        }
        let more = if self.count > shown { ", …" } else { "" };
        write!(f, "{}{more}", joined(groups, "; "))
    }
}

/// Advice that is printed below a message, and tells the user what to do about it.
#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    pub advice: String,
    /// Extra lines that are printed indented below the advice, such as flags to paste.
    pub lines: Vec<String>,
}

impl From<String> for Hint {
    fn from(advice: String) -> Self {
        let lines = Vec::new();
        Self { advice, lines }
    }
}

impl From<&str> for Hint {
    fn from(advice: &str) -> Self {
        advice.to_owned().into()
    }
}

/// A note, warning or error for the user, with its location and any advice. An error is returned to
/// callers inside an [`anyhow::Error`].
#[derive(Clone, Debug)]
pub struct Message {
    pub severity: Severity,
    /// The file or sheet that the message is about.
    pub document: Document,
    /// Where the problem is, if it has a single location. The parts go from coarse to fine, such as
    /// `["line 3, column 7", "frame 5"]`.
    pub place: Vec<String>,
    pub text: String,
    /// The fixed words of a message that summarises many rows, without its counts. They are used to
    /// label each of those rows.
    pub subject: Option<&'static str>,
    /// The lines that this message applies to, if it summarises many occurrences. Empty if the
    /// message has a single location, or none.
    pub places: Places,
    /// An example of the reported problem, taken from its first location.
    pub sample: Option<String>,
    /// The offending line of input, followed by a line with a caret under the error.
    pub excerpt: Option<String>,
    pub hints: Vec<Hint>,
}

impl Message {
    pub fn new(severity: Severity, text: impl Display) -> Self {
        Self {
            severity,
            document: Document::default(),
            place: Vec::new(),
            text: text.to_string(),
            subject: None,
            places: Places::default(),
            sample: None,
            excerpt: None,
            hints: Vec::new(),
        }
    }

    pub fn note(text: impl Display) -> Self {
        Self::new(Severity::Note, text)
    }

    pub fn warning(text: impl Display) -> Self {
        Self::new(Severity::Warning, text)
    }

    pub fn error(text: impl Display) -> Self {
        Self::new(Severity::Error, text)
    }

    /// Converts `error` to a message. If its outermost error is a `Message`, returns a copy of
    /// that. Otherwise the new message's text is the whole chain of causes.
    pub fn from_error(error: &anyhow::Error) -> Self {
        match error
            .chain()
            .next()
            .and_then(|outermost| outermost.downcast_ref::<Self>())
        {
            Some(message) => message.clone(),
            None => Self::error(format_args!("{error:#}")),
        }
    }

    /// Sets the file or sheet that the message is about.
    pub fn about(mut self, document: &Document) -> Self {
        self.document = document.clone();
        self
    }

    /// Appends a more precise `part`, such as `frame 5`, to the message's location. An empty `part`
    /// is ignored.
    pub fn at(mut self, part: impl Display) -> Self {
        self.place
            .extend(Some(part.to_string()).filter(|part| !part.is_empty()));
        self
    }

    /// Sets the list of locations at which the reported problem occurs. If they are all in the same
    /// file or sheet, its name is printed once, at the start of the message.
    pub fn in_places(mut self, places: Places) -> Self {
        self.document = places.shared.clone();
        self.places = places;
        self
    }

    /// Appends one piece of advice, to be printed below the message.
    pub fn with_hint(self, hint: impl Into<Hint>) -> Self {
        self.with_hints([hint])
    }

    /// Appends several pieces of advice, to be printed below the message in order.
    pub fn with_hints(mut self, hints: impl IntoIterator<Item = impl Into<Hint>>) -> Self {
        self.hints.extend(hints.into_iter().map(Into::into));
        self
    }

    /// Formats the whole message as the user sees it, starting with `note:`, `warning:` or
    /// `error:`, and without a trailing newline.
    pub fn render(&self) -> String {
        let severity = match self.severity {
            Severity::Note => "note",
            Severity::Warning => "warning",
            Severity::Error => "error",
        };
        format!("{severity}: {self}")
    }

    /// Prints the message to standard error.
    pub fn tell(&self) {
        super::tell(self.render());
    }
}

/// Formats the message without its `error:` or other severity prefix, so that `anyhow` can put
/// context in front of it.
impl Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.document)?;
        if !self.place.is_empty() {
            write!(f, "{}: ", joined(&self.place, ", "))?;
        }
        f.write_str(&self.text)?;
        let places = self.places.to_string();
        if !places.is_empty() {
            write!(f, " ({places})")?;
        }
        if let Some(sample) = &self.sample {
            write!(f, ": {sample}")?;
        }
        if let Some(excerpt) = &self.excerpt {
            write!(f, "\n{excerpt}")?;
        }
        for Hint { advice, lines } in &self.hints {
            write!(f, "\nhint: {advice}")?;
            lines.iter().try_for_each(|line| write!(f, "\n  {line}"))?;
        }
        Ok(())
    }
}

impl std::error::Error for Message {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn places_name_only_what_their_documents_do_not_share() {
        let book = Document::file("a.xlsx".as_ref());
        let said = |places: &[(&Document, u64)]| {
            let mut all = Places::default();
            places
                .iter()
                .for_each(|&(document, line)| all.add(document, line));
            Message::note("seen").in_places(all).render()
        };
        let [one, two] = ["One", "Two"].map(|name| book.sheet(name));
        assert_eq!(
            said(&[(&one, 2), (&one, 2), (&one, 3)]),
            "note: a.xlsx: sheet \"One\": seen (lines 2, 3)"
        );
        assert_eq!(
            said(&[(&one, 2), (&one, 3), (&one, 4), (&two, 2)]),
            "note: a.xlsx: seen (sheet \"One\": lines 2, 3; sheet \"Two\": line 2, …)"
        );
    }
}
