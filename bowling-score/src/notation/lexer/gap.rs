//! The separators between two items, and the empty cells that they make.

/// A count of each delimiter in a gap.
#[derive(Clone, Copy, Debug, Default)]
pub struct Gap {
    commas: u8,
    bars: u8,
    tabs: u8,
}

/// What stands before a gap.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Follows {
    /// Nothing.
    #[default]
    LineStart,
    /// A ball that leaves the next cell free.
    Strike,
    /// Any other item.
    Item,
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

    /// The gap without its tabs, which at the start of a typed line are an indent.
    pub fn without_indent(self) -> Self {
        Self { tabs: 0, ..self }
    }

    /// The gap without a first bar and the tabs beside it, which at the start of a line are a table's border.
    pub fn without_border(self) -> Self {
        match self.bars {
            0 => self,
            bars => Self {
                bars: bars - 1,
                ..self.without_indent()
            },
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
    pub fn empty_cells(self, follows: Follows) -> u8 {
        self.cell_ends()
            .saturating_sub(u8::from(follows != Follows::LineStart))
    }

    /// Whether it has an empty cell that could be a miss or nothing.
    pub fn has_doubtful_cell(self, follows: Follows) -> bool {
        self.empty_cells(follows) > u8::from(follows == Follows::Strike)
    }
}
