//! Counts the delimiters between two items of a line, to find empty cells such as the one in
//! `7,,2`.

/// The number of commas (or semicolons), bars and tabs between two items of a line.
#[derive(Clone, Copy, Debug, Default)]
pub struct Gap {
    commas: u8,
    bars: u8,
    tabs: u8,
}

/// What comes just before a run of separators. This decides how many empty cells the separators
/// make, and whether one is allowed.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Follows {
    /// The separators are at the start of the line.
    #[default]
    LineStart,
    /// The separators follow a strike, after which one cell may be empty.
    Strike,
    /// The separators follow a name, or a ball after which no cell may be empty.
    Item,
}

impl Gap {
    /// Counts the cell delimiters among `separators`.
    pub fn of(separators: &[char]) -> Self {
        Self::default().and(separators)
    }

    /// Returns this gap with the cell delimiters among `separators` added to its counts.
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

    /// Returns how many cells end in this run of separators. Only the strongest kind of delimiter
    /// present counts, and the others are padding: commas come first, then bars, then tabs.
    pub fn cell_ends(self) -> u8 {
        match self {
            Self { commas: 1.., .. } => self.commas,
            Self { bars: 1.., .. } => self.bars,
            _ => self.tabs,
        }
    }

    /// Returns this gap without its tabs. At the start of a typed line, tabs are indentation and
    /// not empty cells.
    pub fn without_indent(self) -> Self {
        Self { tabs: 0, ..self }
    }

    /// Returns this gap without its first `|` and without tabs, which at the start of a line are
    /// the left border of a text table. A gap with no `|` is returned unchanged.
    pub fn without_border(self) -> Self {
        match self.bars {
            0 => self,
            bars => Self {
                bars: bars - 1,
                ..self.without_indent()
            },
        }
    }

    /// Returns whether this gap contains a delimiter that spreadsheets write: a comma, a semicolon
    /// or a tab, as opposed to `|`.
    pub fn is_from_spreadsheet(self) -> bool {
        self.commas > 0 || self.tabs > 0
    }

    /// Returns whether this gap is the `||` that some people write before the extra balls of the
    /// tenth frame.
    pub fn is_double_bar(self) -> bool {
        (self.commas, self.bars) == (0, 2)
    }

    /// Returns the number of empty cells in this gap. The first delimiter after a ball or a name
    /// only ends that cell, so `7,,2` has one empty cell.
    pub fn empty_cells(self, follows: Follows) -> u8 {
        self.cell_ends()
            .saturating_sub(u8::from(follows != Follows::LineStart))
    }

    /// Returns whether this gap has an ambiguous empty cell, which could mean either a miss or no
    /// ball at all. One empty cell after a strike is not ambiguous.
    pub fn has_doubtful_cell(self, follows: Follows) -> bool {
        self.empty_cells(follows) > u8::from(follows == Follows::Strike)
    }
}
