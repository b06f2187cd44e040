//! Groups remarks (notes and warnings) by topic, so that a problem that affects many rows is
//! reported in one message.

use crate::read::row::remark::{About, Remark, Topic};
use std::collections::{BTreeMap, BTreeSet};
use tooling::cli::{Document, Hint, Message, Places, Sample, Severity, clip, counted, printable};

/// The maximum number of examples that are listed when many similar notes are merged into one
/// message.
const MAX_PHRASES: usize = 2;

/// A summary of all notes or warnings on one topic: how many there are, where, and some examples.
#[derive(Default)]
struct TopicSummary {
    remarks: u64,
    places: Places,
    first_row: String,
    details: Sample,
    /// The advice, such as suggested flags, that came with the first note or warning of this kind.
    hints: Vec<Hint>,
}

/// Collects the notes and warnings of one file, or of all files, grouped by topic.
#[derive(Default)]
pub struct Ledger {
    summaries: BTreeMap<Topic, TopicSummary>,
    cleared: BTreeSet<Topic>,
}

impl Ledger {
    /// Records a note or warning about a row. `row` is the row's text, which starts at line `line`
    /// of `document`. `hints` is kept only if this is the first remark on its topic.
    pub fn add(
        &mut self,
        remark: &Remark,
        (document, line): (&Document, u64),
        row: &[u8],
        hints: Vec<Hint>,
    ) {
        let summary = self
            .summaries
            .entry(remark.topic)
            .or_insert_with(|| TopicSummary {
                first_row: clip(&printable(row), 60),
                hints,
                ..TopicSummary::default()
            });
        summary.remarks += 1;
        summary.places.add(document, line);
        summary.details.extend(remark.details.iter().cloned());
    }

    /// Records a note or warning about the sheets of the workbook `file`. `sentence` is the
    /// message's text. Only the first sentence and hint on each topic are kept.
    #[cfg(feature = "workbooks")]
    pub fn add_for_file(
        &mut self,
        topic: Topic,
        file: &Document,
        sentence: String,
        hint: Option<String>,
    ) {
        let summary = self.summaries.entry(topic).or_insert_with(|| TopicSummary {
            details: [sentence].into_iter().collect(),
            hints: hint.into_iter().map(Hint::from).collect(),
            ..TopicSummary::default()
        });
        summary.places.add_whole(file);
    }

    pub fn has(&self, topic: Topic) -> bool {
        self.summaries.contains_key(&topic)
    }

    /// Cancels the current file's notes or warnings of the kind `topic`, because other rows have
    /// shown that they are false alarms. [`Ledger::absorb`] then leaves them out.
    pub fn clear(&mut self, topic: Topic) {
        self.cleared.insert(topic);
    }

    /// Adds the notes and warnings of one `file` to those of the earlier files, except any that
    /// were cancelled with [`Ledger::clear`].
    pub fn absorb(&mut self, file: Self) {
        for (topic, later) in file.summaries {
            if file.cleared.contains(&topic) {
                continue;
            }
            if let Some(summary) = self.summaries.get_mut(&topic) {
                summary.remarks += later.remarks;
                summary.places.merge(later.places);
                summary
                    .details
                    .extend(later.details.items().iter().cloned());
            } else {
                self.summaries.insert(topic, later);
            }
        }
    }

    /// Converts the collected notes or warnings, as `severity` selects, into one message for each
    /// kind, and removes them.
    ///
    /// `listing_hint` is the advice to try `stats --rows`. It is moved into the first message about
    /// rows that were left out, so that it is shown only once.
    pub fn take(&mut self, severity: Severity, listing_hint: &mut Option<Hint>) -> Vec<Message> {
        let summaries = std::mem::take(&mut self.summaries).into_iter();
        let (taken, kept): (BTreeMap<_, _>, _) =
            summaries.partition(|(topic, _)| topic.wording().severity == severity);
        self.summaries = kept;
        let mut messages = Vec::<Message>::new();
        for (topic, mut summary) in taken {
            if !summary.hints.is_empty()
                && messages
                    .iter()
                    .any(|earlier| earlier.hints.ends_with(&summary.hints))
            {
                summary.hints = vec!["the hint above holds for this too".into()];
            }
            let mut message = summary.message(topic);
            if topic.leaves_out() {
                message = message.with_hints(listing_hint.take());
            }
            messages.push(message);
        }
        messages
    }
}

impl TopicSummary {
    fn message(self, topic: Topic) -> Message {
        let wording = topic.wording();
        let subject = wording.subject;
        let count = self.places.count();
        let phrases = self.details.listed(MAX_PHRASES, "; or ");
        let of_all = |text: String, sample: Option<String>| Message {
            subject: Some(topic.first_words()),
            sample,
            ..Message::new(wording.severity, text).in_places(self.places.clone())
        };
        let rows = counted(count, "row");
        let mut message = match (topic, self.places.only()) {
            (Topic::Heading, Some((document, line))) => {
                Message::note(format!("{subject} in line {line}: {phrases}")).about(document)
            }
            (Topic::Header, Some((document, line))) => {
                Message::note(format!("{subject} in line {line} gives {phrases}")).about(document)
            }
            (Topic::Heading, _) => of_all(
                format!("skipped {count} headings"),
                Some(self.details.listed(1, ", ")),
            ),
            (Topic::Header, _) => of_all(format!("{count} headers give {phrases}"), None),
            (Topic::Letters, _) => of_all(format!("{subject} {phrases}"), None),
            (Topic::DateGuess | Topic::UnreadDate, _) => {
                of_all(subject.to_owned(), Some(self.details.listed(1, ", ")))
            }
            (Topic::Unfinished, _) => of_all(format!("left out {}", counted(count, subject)), None),
            (Topic::Unbowled, _) => {
                let games = counted(self.remarks, "game");
                of_all(format!("left out {games} {subject} in {rows}"), None)
            }
            #[cfg(feature = "workbooks")]
            (Topic::Sheets(_), _) if count == 1 => of_all(phrases, None),
            #[cfg(feature = "workbooks")]
            (Topic::Sheets(_), _) => of_all(
                format!("in the first of {count} such files, {phrases}"),
                None,
            ),
            _ if wording.about == About::Details => {
                of_all(subject.to_owned(), Some(self.details.to_string()))
            }
            _ if wording.severity == Severity::Note => of_all(format!("{subject} in {rows}"), None),
            _ => of_all(format!("{subject} in {rows}"), Some(self.first_row.clone())),
        };
        let mut words = Vec::new();
        if self.hints.is_empty() {
            words.extend(wording.advice);
        }
        if wording.about == About::Rows {
            words.extend(self.details.items().first().map(String::as_str));
        }
        if !words.is_empty() {
            message = message.with_hint(words.join(": "));
        }
        message.with_hints(self.hints)
    }
}
