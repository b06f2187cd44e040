//! A message to the user as a value, and the one place where it is put into words.
//!
//! The wording may change, so no code may depend on it.

use super::display::{printable_os, quoted};
use common::joined;
use std::fmt::{self, Display};
use std::path::Path;
use std::sync::Arc;

/// How many lines a message lists.
const MAX_LINES: usize = 5;
/// Of how many documents it lists lines.
const MAX_DOCUMENTS: usize = 3;

/// How much a message matters.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Severity {
    /// It says what was taken.
    Note,
    /// It says why a result may be wrong, and leaves the exit code alone.
    Warning,
    Error,
}

/// A file, or a sheet of one. The default is standard input.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Document {
    file: Option<Arc<str>>,
    sheet: Option<Arc<str>>,
    /// Whether its workbook has no other sheet, so that messages need not name it.
    is_only_sheet: bool,
}

impl Document {
    pub fn file(path: &Path) -> Self {
        Self {
            file: Some(printable_os(path).into()),
            ..Self::default()
        }
    }

    /// The sheet with this `name` in this file.
    pub fn sheet(&self, name: &str) -> Self {
        Self {
            file: self.file.clone(),
            sheet: Some(name.into()),
            is_only_sheet: false,
        }
    }

    /// Returns the only sheet of this file, which has this `name`.
    pub fn only_sheet(&self, name: &str) -> Self {
        Self {
            is_only_sheet: true,
            ..self.sheet(name)
        }
    }

    /// Returns the file's path in printable form, unless it is standard input.
    pub fn file_name(&self) -> Option<&str> {
        self.file.as_deref()
    }

    /// Returns the sheet's name as the workbook has it.
    pub fn sheet_name(&self) -> Option<&str> {
        self.sheet.as_deref()
    }

    /// Returns whether this is a sheet of a workbook that has others.
    pub fn is_one_of_several_sheets(&self) -> bool {
        self.sheet.is_some() && !self.is_only_sheet
    }

    /// Returns the words for its file and its sheet.
    pub fn parts(&self) -> impl Iterator<Item = String> {
        let sheet = self
            .sheet_name()
            .filter(|_| !self.is_only_sheet)
            .map(|name| format!("sheet {}", quoted(name)));
        self.file_name().map(str::to_owned).into_iter().chain(sheet)
    }

    /// What it has in common with the `other`.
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

    /// What it takes to name it within the `outer` one.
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

    /// What it takes to tell it from the `other`, and its sheet in any case.
    pub fn beside(&self, other: &Self) -> Self {
        let mut own = self.clone();
        if self.file == other.file {
            own.file = None;
        }
        own
    }
}

/// Each part with a colon after it, to stand before what is said.
impl Display for Document {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.parts().try_for_each(|part| write!(f, "{part}: "))
    }
}

/// The places that one cause is found in: how many there are, and the first few.
#[derive(Clone, Debug, Default)]
pub struct Places {
    count: u64,
    /// The first few documents, with the first few lines of each.
    first: Vec<(Document, Vec<u64>)>,
    last: Option<(Document, u64)>,
    /// What the documents of all places have in common.
    shared: Document,
}

impl Places {
    /// Counts a `line` of a `document`, unless it is the last one again.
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

    /// Counts a `document` as a whole.
    pub fn add_whole(&mut self, document: &Document) {
        self.merge(Self {
            count: 1,
            first: vec![(document.clone(), Vec::new())],
            last: None,
            shared: document.clone(),
        });
    }

    /// Adds the `later` places.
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

    /// Returns the lines that have been kept, which include all that a message names.
    pub fn lines(&self) -> impl Iterator<Item = (&Document, u64)> {
        let documents = self.first.iter();
        documents.flat_map(|(document, lines)| lines.iter().map(move |&line| (document, line)))
    }

    /// The document and the line, if there is just one place.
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
        // Several documents share the room.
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

/// What the user can do about a message.
#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    pub advice: String,
    /// Lines that stand indented below it, such as flags to paste.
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

/// A note, a warning or an error. As an error it travels in an [`anyhow::Error`].
#[derive(Clone, Debug)]
pub struct Message {
    pub severity: Severity,
    /// The file or sheet that it is about.
    pub document: Document,
    /// The one place that it is about, from the line or the cell down to the frame.
    pub place: Vec<String>,
    pub text: String,
    /// The places, if it is about any number of them.
    pub places: Places,
    /// The text of the first of those.
    pub sample: Option<String>,
    /// A line of the input, and under it a caret.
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

    /// The message that an `error` is, or else one with its words.
    pub fn of_error(error: &anyhow::Error) -> Self {
        match error
            .chain()
            .next()
            .and_then(|outermost| outermost.downcast_ref::<Self>())
        {
            Some(message) => message.clone(),
            None => Self::error(format_args!("{error:#}")),
        }
    }

    /// Says which file or sheet it is about.
    pub fn about(mut self, document: &Document) -> Self {
        self.document = document.clone();
        self
    }

    /// Narrows its place down to this `part`, unless that is empty.
    pub fn at(mut self, part: impl Display) -> Self {
        self.place
            .extend(Some(part.to_string()).filter(|part| !part.is_empty()));
        self
    }

    /// Says in which `places` its cause is found.
    pub fn in_places(mut self, places: Places) -> Self {
        self.document = places.shared.clone();
        self.places = places;
        self
    }

    /// Adds a `hint` below any that it has.
    pub fn with_hint(self, hint: impl Into<Hint>) -> Self {
        self.with_hints([hint])
    }

    /// Adds each of the `hints`.
    pub fn with_hints(mut self, hints: impl IntoIterator<Item = impl Into<Hint>>) -> Self {
        self.hints.extend(hints.into_iter().map(Into::into));
        self
    }

    /// All of it as the user sees it, without the last line end.
    pub fn render(&self) -> String {
        let severity = match self.severity {
            Severity::Note => "note",
            Severity::Warning => "warning",
            Severity::Error => "error",
        };
        format!("{severity}: {self}")
    }

    /// Writes it to standard error.
    pub fn tell(&self) {
        super::tell(self.render());
    }
}

/// All of it but the severity, so that an error can be given a context.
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
