//! Opens a workbook of any format with `calamine`, and gives its sheets as CSV.

use super::damage::{exit_on_panic, unreadable};
use super::grid::{Grid, Position, shown};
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

/// A workbook's bytes. Several readers look at them.
pub type File = Cursor<Rc<[u8]>>;

/// An open workbook.
pub struct Book {
    sheets: Sheets<File>,
    /// What `calamine` does not keep of an `.ods`.
    ods_extras: ods::Extras,
    /// What [`Book::formulas`] has found, once it has been asked.
    formulas: Option<Formulas>,
}

/// Whether a spreadsheet has worked out a workbook's formulas.
#[derive(Clone, Copy, PartialEq)]
enum Formulas {
    /// A formula whose value is 0 really makes 0.
    Calculated,
    /// A script wrote them, and their values are placeholders.
    Uncalculated,
}

/// A cell with a value or a formula.
struct Cell<'a> {
    position: Position,
    /// For a formula, the result that was saved with it.
    value: &'a Data,
    is_formula: bool,
    /// Whether its format tells a result of no text from no result.
    may_give_no_text: bool,
}

impl Cell<'_> {
    /// Whether the cell holds what a script saves for a formula, since it cannot work out the result.
    fn has_placeholder(&self) -> bool {
        let gives_no_text = self.may_give_no_text && matches!(self.value, Data::String(_));
        self.is_formula && !gives_no_text && matches!(shown(self.value).as_str(), "" | "0")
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
                let content = shapes::content_without(&mut archive).map_err(unreadable)?;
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

    /// Returns the sheets of cells, without those that hold a chart or a macro, or only serve a link to another file.
    pub fn sheets(&self) -> Vec<Sheet> {
        let all = self.sheets.sheets_metadata().iter();
        // LibreOffice keeps the cells that a formula takes from another file in a table such as `'file:///a.ods'#Week`.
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

    /// Returns the sheet with this `name`, as CSV. If it has merged cells, `game_columns` is asked where a first draft has its games.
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
                grid.set(cell.position, shown(cell.value))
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

    /// Whether the formulas have been worked out. Any one with a value other than 0, or with text, shows that they have.
    fn formulas(&mut self) -> Formulas {
        if let Some(known) = self.formulas {
            return known;
        }
        let is_calculated = self.sheets().iter().any(|sheet| {
            let mut has_result = false;
            // A damaged sheet is told of when it is read for its games.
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

    /// Visits the cells of a sheet. Where `calamine` can, it reads them one by one, so that the empty
    /// ones take no memory.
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
    // An encrypted `.xlsx` has the container of an `.xls`.
    if let Err(error @ XlsxError::Password) = Xlsx::new(file.clone()) {
        return Err(unreadable(error));
    }
    let mut options = XlsOptions::default();
    options.max_cells = limits::XLS_CELLS;
    Xls::new_with_options(file, options)
        .map(Sheets::Xls)
        .map_err(unreadable)
}

/// Returns where the filled cells of `range` are in its sheet.
fn used_positions<T: calamine::CellType>(range: &Range<T>) -> impl Iterator<Item = Position> {
    let (top, left) = range.start().unwrap_or_default();
    range
        .used_cells()
        .map(move |(row, column, _)| (top + row as u32, left + column as u32))
}
