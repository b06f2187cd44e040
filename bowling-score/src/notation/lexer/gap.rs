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

/// What precedes some cell delimiters in a line. This decides how many empty cells those delimiters
/// stand for, and whether an empty cell is allowed there.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Follows {
    /// The cell delimiters are at the start of the line.
    #[default]
    LineStart,
    /// The cell delimiters come after a strike. One empty cell is allowed there, as in `X,,7`,
    /// because a strike leaves its frame's second cell unused.
    Strike,
    /// The cell delimiters come after a name, or after a ball that is not a strike. No empty cell
    /// is allowed there.
    Item,
}

impl Gap {
    /// Counts the cell delimiters among `separators`.
    pub fn of(separators: &[char]) -> Self {
        Self::default().and(separators)
    }

    /// Counts the cell delimiters among `separators`, and returns the sum of those counts and the
    /// counts in `self`.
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

    /// Returns these delimiter counts without the left border of a text table, which is one `|` and
    /// any tabs. If there is no `|`, the counts are unchanged.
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
