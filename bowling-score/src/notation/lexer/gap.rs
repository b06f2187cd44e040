//! Counts the delimiters between two items of a line, to find empty cells such as the one in
//! `7,,2`.

/// Counts of the cell delimiters between two words of a line: commas or semicolons, `|` characters,
/// and tabs.
#[derive(Clone, Copy, Debug, Default)]
pub struct Gap {
    commas: u8,
    bars: u8,
    tabs: u8,
}

/// What came last on a line before the next commas or tabs: nothing, a strike, or something else.
/// This decides whether an empty cell is allowed at that point.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Follows {
    /// Nothing has been read on this line yet.
    #[default]
    LineStart,
    /// The previous cell has a strike. One empty cell may follow, as in `X,,7`, because a strike
    /// leaves its frame's second cell unused.
    Strike,
    /// The last thing read was a name, or a ball other than a strike. An empty cell after it would
    /// be ambiguous, since it could mean a miss.
    Item,
}

impl Gap {
    /// Counts the cell delimiters among `separators`.
    pub fn of(separators: &[char]) -> Self {
        Self::default().and(separators)
    }

    /// Returns these counts of commas, bars and tabs, increased by the ones that occur in
    /// `separators`.
    pub fn and(mut self, separators: &[char]) -> Self {
        for &c in separators {
            match c {
                ',' | ';' => self.commas = self.commas.saturating_add(1),
                '|' => self.bars = self.bars.saturating_add(1),
                '\t' => self.tabs = self.tabs.saturating_add(1),
                _ => {}
            }
        }
        self
    }

    /// Returns how many cell boundaries these delimiters stand for. If they include commas, only
    /// the commas count, and the rest is padding. Otherwise the `|` characters count, and if there
    /// are none, the tabs.
    pub fn cell_ends(self) -> u8 {
        match self {
            Self { commas: 1.., .. } => self.commas,
            Self { bars: 1.., .. } => self.bars,
            _ => self.tabs,
        }
    }

    /// Returns these delimiter counts without the tabs. At the start of a line, tabs are
    /// indentation and not empty cells.
    pub fn without_indent(self) -> Self {
        Self { tabs: 0, ..self }
    }

    /// Returns these counts of commas, bars and tabs, minus one bar and all tabs. That removes the
    /// left border from a line such as `| X | 7/ |`. If there is no bar, nothing changes.
    pub fn without_border(self) -> Self {
        match self.bars {
            0 => self,
            bars => Self {
                bars: bars - 1,
                ..self.without_indent()
            },
        }
    }

    /// Returns whether these delimiters include one that spreadsheets write: a comma, a semicolon
    /// or a tab, as opposed to `|`.
    pub fn is_from_spreadsheet(self) -> bool {
        self.commas > 0 || self.tabs > 0
    }

    /// Returns whether these delimiters are exactly `||`, which some people write before the extra
    /// balls of the tenth frame.
    pub fn is_double_bar(self) -> bool {
        (self.commas, self.bars) == (0, 2)
    }

    /// Returns how many empty cells these delimiters enclose. The first delimiter after a ball or a
    /// name only ends that cell, so `7,,2` has one empty cell.
    pub fn empty_cells(self, follows: Follows) -> u8 {
        self.cell_ends()
            .saturating_sub(u8::from(follows != Follows::LineStart))
    }

    /// Returns whether these delimiters enclose an ambiguous empty cell, as in `7,,2`, which could
    /// mean either a miss or no ball at all. One empty cell after a strike is not ambiguous.
    pub fn has_doubtful_cell(self, follows: Follows) -> bool {
        self.empty_cells(follows) > u8::from(follows == Follows::Strike)
    }
}
