//! The separators between two items, and the empty cells that they make.

/// A count of each delimiter in a gap.
#[derive(Clone, Copy, Debug, Default)]
pub struct Gap {
    commas: u8,
    bars: u8,
    tabs: u8,
}

impl Gap {
    /// The gap that these separators make.
    pub fn of(separators: &[char]) -> Self {
        Self::default().and(separators)
    }

    /// This gap and more of it.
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

    /// How many cells end in it. Beside a stronger delimiter, a bar or a tab is only padding.
    pub fn cell_ends(self) -> u8 {
        match self {
            Self { commas: 1.., .. } => self.commas,
            Self { bars: 1.., .. } => self.bars,
            _ => self.tabs,
        }
    }

    /// The gap as it counts at the start of a line, where one bar is a table's border. Its tabs
    /// are an indent unless the line is a spreadsheet's row.
    pub fn at_line_start(self, is_row: bool) -> Self {
        let tabs = if is_row && self.bars == 0 {
            self.tabs
        } else {
            0
        };
        Self {
            bars: self.bars.saturating_sub(1),
            tabs,
            ..self
        }
    }

    /// Whether it ends a cell as a spreadsheet does, and not with a bar.
    pub fn is_from_spreadsheet(self) -> bool {
        self.commas > 0 || self.tabs > 0
    }

    /// Whether it is the `||` that some put before the fill balls.
    pub fn is_double_bar(self) -> bool {
        (self.commas, self.bars) == (0, 2)
    }

    /// The empty cells in it. The first delimiter after an item or a name only ends that cell.
    pub fn empty_cells(self, follows_item: bool) -> u8 {
        self.cell_ends().saturating_sub(follows_item.into())
    }

    /// Whether it has an empty cell that could be a miss or nothing. A strike leaves one empty.
    pub fn has_doubtful_cell(self, follows_item: bool, follows_strike: bool) -> bool {
        self.empty_cells(follows_item) > u8::from(follows_item & follows_strike)
    }
}
