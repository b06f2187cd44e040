//! Opens a workbook of any supported format with `calamine`, and converts its sheets to CSV.

use super::damage::{exit_on_panic, unreadable};
use super::grid::{Grid, Position, cell_text};
use super::{limits, ods, shapes};
use crate::read::table::words::UNSAVED_FORMULA;
use anyhow::Result;
use calamine::{
    Data, Dimensions, Ods, Range, Reader, Sheet, SheetType, SheetVisible, Sheets, Xls, XlsOptions,
    Xlsb, Xlsx, XlsxError,
};
use std::io::Cursor;
use std::rc::Rc;
use tooling::cli::ZIP_START;

/// A workbook file held in memory. The bytes are shared, so that several readers can parse them.
pub type File = Cursor<Rc<[u8]>>;

/// An open spreadsheet workbook, in any of the supported formats.
pub struct Book {
    sheets: Sheets<File>,
    /// The information about an `.ods` file's sheets that `calamine` discards, such as merged
    /// cells.
    ods_extras: ods::Extras,
    /// The cached result of [`Book::formulas`]: whether the workbook's formulas have been
    /// calculated.
    formulas: Option<Formulas>,
}

/// Whether the values saved with a workbook's formulas are real results or placeholders.
#[derive(Clone, Copy, PartialEq)]
enum Formulas {
    /// A spreadsheet program has calculated the formulas, so a saved value of 0 is a real result.
    Calculated,
    /// The formulas were written by a script and never calculated, so their saved values are
    /// placeholders.
    Uncalculated,
}

/// A spreadsheet cell that contains a value or a formula.
struct Cell<'a> {
    position: Position,
    /// The cell's value. For a formula, this is the result that was saved in the file.
    value: &'a Data,
    is_formula: bool,
    /// Whether the file format distinguishes a formula whose result is the empty string from a
    /// formula with no saved result.
    may_give_no_text: bool,
}

impl Cell<'_> {
    /// Returns whether this cell is a formula whose saved value is empty or 0. Scripts that write
    /// workbooks save such placeholders, because they cannot calculate the result.
    fn has_placeholder(&self) -> bool {
        let gives_no_text = self.may_give_no_text && matches!(self.value, Data::String(_));
        self.is_formula && !gives_no_text && matches!(cell_text(self.value).as_str(), "" | "0")
    }
}

impl Book {
    pub fn open(bytes: Rc<[u8]>) -> Result<Self> {
        let file = Cursor::new(bytes);
        let mut ods_extras = ods::Extras::new();
        let sheets = exit_on_panic(|| {
            if !file.get_ref().starts_with(ZIP_START) {
                return open_xls(file);
            }
            let mut archive = zip::ZipArchive::new(file.clone()).map_err(unreadable)?;
            limits::check_unpacked(&mut archive)?;
            if archive.index_for_name("xl/workbook.bin").is_some() {
                Xlsb::new(file).map(Sheets::Xlsb).map_err(unreadable)
            } else if archive.index_for_name(shapes::CONTENT).is_some() {
                let content = shapes::content_without_shapes(&mut archive).map_err(unreadable)?;
                ods_extras = ods::check_size_and_find_extras(&content[..])?;
                let file = shapes::with_content(&mut archive, &content).map_err(unreadable)?;
                Ods::new(Cursor::new(file.into()))
                    .map(Sheets::Ods)
                    .map_err(unreadable)
            } else {
                Xlsx::new(file).map(Sheets::Xlsx).map_err(unreadable)
            }
        })?;
        Ok(Self {
            sheets,
            ods_extras,
            formulas: None,
        })
    }

    /// Returns the workbook's ordinary worksheets. Leaves out chart sheets, macro sheets, and
    /// sheets that only cache the cells of a linked file.
    pub fn sheets(&self) -> Vec<Sheet> {
        let all = self.sheets.sheets_metadata().iter();
        // LibreOffice caches the cells that a formula reads from another file in a table with a
        // name such as `'file:///a.ods'#Week`.
        let is_link = |sheet: &Sheet| {
            self.ods_extras
                .get(&sheet.name)
                .is_some_and(|extras| extras.has_source)
                && (sheet.visible != SheetVisible::Visible || sheet.name.contains("'#"))
        };
        all.filter(|sheet| sheet.typ == SheetType::WorkSheet && !is_link(sheet))
            .cloned()
            .collect()
    }

    /// Converts the sheet called `name` to CSV.
    ///
    /// If the sheet has merged cells, `game_columns` is called with a draft of the CSV, and must
    /// return the indices of the columns that hold games. A merged game is then not copied to the
    /// rows below it, where it would count twice.
    pub fn csv(
        &mut self,
        name: &str,
        game_columns: impl FnOnce(&[u8]) -> Vec<usize>,
    ) -> Result<Vec<u8>> {
        exit_on_panic(|| {
            let mut grid = Grid::default();
            let mut placeholders = Vec::new();
            self.for_each_cell(name, |cell| {
                if cell.is_formula && *cell.value == Data::Empty {
                    return grid.set(cell.position, UNSAVED_FORMULA.to_owned());
                }
                if cell.has_placeholder() {
                    placeholders.push(cell.position);
                    limits::CELLS.check(placeholders.len() as u64)?;
                }
                grid.set(cell.position, cell_text(cell.value))
            })?;
            if !placeholders.is_empty() && self.formulas() == Formulas::Uncalculated {
                for position in placeholders {
                    grid.set(position, UNSAVED_FORMULA.to_owned())?;
                }
            }
            let merges = self.merges(name)?;
            if !merges.is_empty() {
                let mut draft = grid.clone();
                draft.fill_merges(&merges, &[])?;
                grid.fill_merges(&merges, &game_columns(&draft.into_csv()?))?;
            }
            grid.into_csv()
        })
    }

    /// Determines whether the workbook's formulas have been calculated, and caches the answer. The
    /// formulas count as calculated if any of them has a saved result that is text or a number
    /// other than 0.
    fn formulas(&mut self) -> Formulas {
        if let Some(known) = self.formulas {
            return known;
        }
        let is_calculated = self.sheets().iter().any(|sheet| {
            let mut has_result = false;
            // Errors are ignored here. A damaged sheet is reported when its games are read.
            let _ = self.for_each_cell(&sheet.name, |cell| {
                has_result |= cell.is_formula && !cell.has_placeholder();
                Ok(())
            });
            has_result
        });
        let formulas = if is_calculated {
            Formulas::Calculated
        } else {
            Formulas::Uncalculated
        };
        self.formulas = Some(formulas);
        formulas
    }

    /// Calls `visit` for each cell of the sheet called `name`. Where `calamine` supports it, the
    /// cells are streamed, so that empty cells use no memory.
    fn for_each_cell(
        &mut self,
        name: &str,
        mut visit: impl FnMut(Cell<'_>) -> Result<()>,
    ) -> Result<()> {
        match &mut self.sheets {
            Sheets::Xlsx(book) => {
                let mut cells = match book.worksheet_cells_reader(name) {
                    Err(XlsxError::NotAWorksheet(_)) => return Ok(()),
                    cells => cells.map_err(unreadable)?,
                };
                while let Some(cell) = cells
                    .next_cell_with_formula_metadata()
                    .map_err(unreadable)?
                {
                    visit(Cell {
                        position: cell.pos,
                        value: &cell.value.into(),
                        is_formula: cell.formula.is_some(),
                        may_give_no_text: true,
                    })?;
                }
                Ok(())
            }
            Sheets::Xlsb(book) => {
                let mut cells = book.worksheet_cells_reader(name).map_err(unreadable)?;
                while let Some(cell) = cells.next_cell().map_err(unreadable)? {
                    // Only Excel writes this format, and it saves each formula's result.
                    visit(Cell {
                        position: cell.get_position(),
                        value: &cell.get_value().clone().into(),
                        is_formula: false,
                        may_give_no_text: true,
                    })?;
                }
                Ok(())
            }
            book => {
                let extras = self.ods_extras.get(name);
                let values = book.worksheet_range(name).map_err(unreadable)?;
                let formulas = book.worksheet_formula(name).map_err(unreadable)?;
                for position in used_positions(&values) {
                    let is_formula = formulas
                        .get_value(position)
                        .is_some_and(|formula| !formula.is_empty());
                    let value = values.get_value(position).unwrap_or(&Data::Empty);
                    visit(Cell {
                        position,
                        value,
                        is_formula,
                        may_give_no_text: false,
                    })?;
                }
                for position in used_positions(&formulas) {
                    let gives_no_text =
                        extras.is_some_and(|sheet| sheet.empty_results.contains(&position));
                    if matches!(values.get_value(position), None | Some(Data::Empty))
                        && !gives_no_text
                    {
                        visit(Cell {
                            position,
                            value: &Data::Empty,
                            is_formula: true,
                            may_give_no_text: false,
                        })?;
                    }
                }
                Ok(())
            }
        }
    }

    fn merges(&mut self, name: &str) -> Result<Vec<Dimensions>> {
        match &mut self.sheets {
            Sheets::Xlsx(book) => book.merge_cells_by_sheet_name(name).map_err(unreadable),
            Sheets::Xlsb(book) => book.merge_cells_by_sheet_name(name).map_err(unreadable),
            Sheets::Xls(book) => book.merge_cells_by_sheet_name(name).map_err(unreadable),
            Sheets::Ods(_) => Ok(self
                .ods_extras
                .get(name)
                .map_or(Vec::new(), |sheet| sheet.merges.clone())),
        }
    }
}

fn open_xls(file: File) -> Result<Sheets<File>> {
    // An encrypted `.xlsx` file uses the same container format as an `.xls` file.
    if let Err(error @ XlsxError::Password) = Xlsx::new(file.clone()) {
        return Err(unreadable(error));
    }
    let mut options = XlsOptions::default();
    options.max_cells = limits::XLS_CELLS;
    Xls::new_with_options(file, options)
        .map(Sheets::Xls)
        .map_err(unreadable)
}

/// Returns the positions of the non-empty cells of `range`, relative to the whole sheet.
fn used_positions<T: calamine::CellType>(range: &Range<T>) -> impl Iterator<Item = Position> {
    let (top, left) = range.start().unwrap_or_default();
    range
        .used_cells()
        .map(move |(row, column, _)| (top + row as u32, left + column as u32))
}
