//! A rectangle of cells.

use std::fmt::{self, Debug, Display};
use std::ops::{Index, IndexMut};

use anyhow::{Result, ensure};
use harness::output::quoted;

use crate::parse::error_at;
use crate::point::Point;

/// A rectangle of cells, indexed by [`Point`]. The top left cell is at 0,0.
///
/// Indexing outside the grid panics. Use [`get`](Self::get) for a place that may be outside.
///
/// ```
/// use common::{Grid, Point};
///
/// let mut grid = Grid::parse("S.#\n#..", Some)?;
/// let start = grid.find('S').unwrap();
/// assert_eq!(grid[Point::new(2, 0)], '#');
/// assert_eq!(grid.get(start + Point::UP), None);
///
/// for next in grid.neighbours4(start) {
///     if grid[next] == '.' {
///         grid[next] = 'o';
///     }
/// }
/// assert_eq!(grid.to_string(), "So#\n#..");
/// # anyhow::Ok(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    width: i64,
    height: i64,
    /// The cells in reading order.
    cells: Vec<T>,
}

/// What to do about rows of different lengths when a grid is parsed.
#[derive(Clone, Copy, PartialEq)]
enum RaggedRows {
    Refuse,
    PadWithSpaces,
}

impl<T> Grid<T> {
    /// Parses a grid that has a cell for each character. Rows of different lengths are an error.
    ///
    /// `cell` turns a character into a cell, or gives `None` if the character does not belong. Pass
    /// `Some` to keep the characters as they are, or `|c| c.to_digit(10)` for a grid of digits.
    ///
    /// A row may end in `\n`, `\r\n` or `\r`, and a byte order mark is dropped. So text from
    /// `include_str!` gives the same grid however its file was saved.
    ///
    /// ```
    /// let grid = common::Grid::parse("\u{feff}12\r\n34\r", |c| c.to_digit(10))?;
    /// assert_eq!(grid.to_string(), "12\n34");
    /// # anyhow::Ok(())
    /// ```
    pub fn parse(text: &str, cell: impl FnMut(char) -> Option<T>) -> Result<Self> {
        Self::parse_rows(text, RaggedRows::Refuse, cell)
    }

    /// Parses a drawing as [`parse`](Self::parse) does, but fills up its short rows with spaces.
    pub fn parse_padded(text: &str, cell: impl FnMut(char) -> Option<T>) -> Result<Self> {
        Self::parse_rows(text, RaggedRows::PadWithSpaces, cell)
    }

    /// Parses each line of `text` as a row.
    fn parse_rows(
        text: &str,
        ragged_rows: RaggedRows,
        mut cell: impl FnMut(char) -> Option<T>,
    ) -> Result<Self> {
        let rows = split_into_rows(text);
        ensure!(!rows.is_empty(), error_at(text, "expected a grid, found nothing"));
        let width = match ragged_rows {
            RaggedRows::Refuse => rows[0].chars().count(),
            RaggedRows::PadWithSpaces => {
                rows.iter().map(|row| row.chars().count()).max().unwrap_or(0)
            }
        };

        let mut cells = Vec::new();
        for row in &rows {
            let length = row.chars().count();
            if length != width && ragged_rows == RaggedRows::Refuse {
                let message =
                    format!("expected {width} cells, as in the first row, found {length}");
                return Err(error_at(row, message));
            }
            for (offset, character) in row.char_indices() {
                cells.push(cell(character).ok_or_else(|| bad_cell(row, offset, character))?);
            }
            for _ in length..width {
                cells.push(cell(' ').ok_or_else(|| bad_cell(row, row.len(), ' '))?);
            }
        }
        Ok(Self { width: width as i64, height: rows.len() as i64, cells })
    }

    /// Makes a grid of the same size with `cell` everywhere, such as for the places a search has
    /// seen.
    pub fn same_size<U: Clone>(&self, cell: U) -> Grid<U> {
        Grid::new(self.width, self.height, cell)
    }

    /// Makes a grid of the same size by calling `convert` on each cell, in reading order.
    pub fn map<U>(&self, convert: impl FnMut(&T) -> U) -> Grid<U> {
        let cells = self.cells.iter().map(convert).collect();
        Grid { width: self.width, height: self.height, cells }
    }

    /// Gives the number of columns.
    pub fn width(&self) -> i64 {
        self.width
    }

    /// Gives the number of rows.
    pub fn height(&self) -> i64 {
        self.height
    }

    /// Is `point` inside the grid?
    pub fn contains(&self, point: Point) -> bool {
        is_inside(point, self.width, self.height)
    }

    /// Gives the cell at `point`, or `None` if that is outside the grid.
    pub fn get(&self, point: Point) -> Option<&T> {
        let offset = self.offset(point)?;
        Some(&self.cells[offset])
    }

    /// Gives the cell at `point` so that it can be changed, or `None` if that is outside the grid.
    pub fn get_mut(&mut self, point: Point) -> Option<&mut T> {
        let offset = self.offset(point)?;
        Some(&mut self.cells[offset])
    }

    /// Exchanges the cells at `a` and `b`. It panics if either is outside the grid.
    #[track_caller]
    pub fn swap(&mut self, a: Point, b: Point) {
        let a = self.offset_or_panic(a);
        let b = self.offset_or_panic(b);
        self.cells.swap(a, b);
    }

    /// Gives the cells of row `y`, from left to right. It panics if there is no such row.
    #[track_caller]
    pub fn row(&self, y: i64) -> &[T] {
        let Self { width, height, .. } = *self;
        assert!(
            (0..height).contains(&y),
            "row {y} is outside the grid, which is {width} wide and {height} high"
        );
        let start = (y * width) as usize;
        &self.cells[start..start + width as usize]
    }

    /// Gives each row, from top to bottom.
    pub fn rows(&self) -> impl DoubleEndedIterator<Item = &[T]> + ExactSizeIterator + Clone {
        (0..self.height as usize).map(|y| self.row(y as i64))
    }

    /// Gives every place together with its cell, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = (Point, &T)> {
        self.points().zip(&self.cells)
    }

    /// Gives every place, in reading order. The iterator does not borrow the grid, so a loop over
    /// it may change cells.
    pub fn points(&self) -> impl Iterator<Item = Point> + use<T> {
        let width = self.width;
        (0..self.height).flat_map(move |y| (0..width).map(move |x| Point::new(x, y)))
    }

    /// Gives the places inside the grid that share a side with `point`, clockwise from the one
    /// above. The iterator does not borrow the grid.
    pub fn neighbours4(&self, point: Point) -> impl Iterator<Item = Point> + use<T> {
        self.only_inside(Point::DIRECTIONS.map(|step| point + step))
    }

    /// Gives the places inside the grid that share a side or a corner with `point`, in reading
    /// order. The iterator does not borrow the grid.
    pub fn neighbours8(&self, point: Point) -> impl Iterator<Item = Point> + use<T> {
        let steps = [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];
        self.only_inside(steps.map(|(x, y)| point + Point::new(x, y)))
    }

    /// Gives those of `points` that are inside the grid, without borrowing it.
    fn only_inside<const N: usize>(
        &self,
        points: [Point; N],
    ) -> impl Iterator<Item = Point> + use<T, N> {
        let Self { width, height, .. } = *self;
        points.into_iter().filter(move |&point| is_inside(point, width, height))
    }

    /// Gives the index in `cells` of the cell at `point`, or `None` if that is outside the grid.
    fn offset(&self, point: Point) -> Option<usize> {
        if self.contains(point) { Some((point.y * self.width + point.x) as usize) } else { None }
    }

    /// Gives the index in `cells` of the cell at `point`, and panics if that is outside the grid.
    #[track_caller]
    fn offset_or_panic(&self, point: Point) -> usize {
        let Self { width, height, .. } = *self;
        let Some(offset) = self.offset(point) else {
            panic!("{point} is outside the grid, which is {width} wide and {height} high")
        };
        offset
    }
}

/// Gives the lines of `text`, whichever line ends it has. A byte order mark is dropped, and so are
/// empty lines at the start and the end. The lines are slices of `text`, so an error can point at one.
fn split_into_rows(text: &str) -> Vec<&str> {
    let text = text.trim_start_matches('\u{feff}').trim_matches(['\r', '\n']);
    text.lines().flat_map(|line| line.split('\r')).collect()
}

/// Is `point` inside a grid of this size?
#[inline]
fn is_inside(point: Point, width: i64, height: i64) -> bool {
    (0..width).contains(&point.x) && (0..height).contains(&point.y)
}

/// Makes the error for a `character` that is not a cell. `offset` is where it stands in `row`, or
/// is the row's length if the character is padding.
#[cold]
fn bad_cell(row: &str, offset: usize, character: char) -> anyhow::Error {
    let end = row.len().min(offset + character.len_utf8());
    let found = quoted(&character.to_string());
    error_at(&row[offset..end], format_args!("expected a cell of the grid, found {found}"))
}

impl<T: PartialEq> Grid<T> {
    /// Finds the first place that holds `cell`, in reading order.
    pub fn find(&self, cell: T) -> Option<Point> {
        self.find_all(cell).next()
    }

    /// Finds every place that holds `cell`, in reading order.
    pub fn find_all(&self, cell: T) -> impl Iterator<Item = Point> {
        self.points().filter(move |&point| self[point] == cell)
    }
}

impl<T: Clone> Grid<T> {
    /// Makes a grid with `cell` everywhere. It panics if the width or the height is negative.
    #[track_caller]
    pub fn new(width: i64, height: i64, cell: T) -> Self {
        assert!(width >= 0 && height >= 0, "a grid cannot be {width} by {height}");
        Self { width, height, cells: vec![cell; (width * height) as usize] }
    }

    /// Makes a copy whose rows are this grid's columns.
    #[must_use]
    pub fn transpose(&self) -> Self {
        self.copy_sideways(|to| Point::new(to.y, to.x))
    }

    /// Makes a copy that is turned a quarter turn anticlockwise.
    #[must_use]
    pub fn turn_left(&self) -> Self {
        self.copy_sideways(|to| Point::new(self.width - 1 - to.y, to.x))
    }

    /// Makes a copy that is turned a quarter turn clockwise.
    #[must_use]
    pub fn turn_right(&self) -> Self {
        self.copy_sideways(|to| Point::new(to.y, self.height - 1 - to.x))
    }

    /// Makes a copy whose width and height are exchanged. `source` takes a place in the copy, and
    /// gives the place in this grid that its cell comes from.
    fn copy_sideways(&self, source: impl Fn(Point) -> Point) -> Self {
        let width = self.height;
        let height = self.width;
        let mut cells = Vec::with_capacity(self.cells.len());
        for y in 0..height {
            for x in 0..width {
                cells.push(self[source(Point::new(x, y))].clone());
            }
        }
        Self { width, height, cells }
    }
}

impl<T> Index<Point> for Grid<T> {
    type Output = T;

    #[track_caller]
    fn index(&self, point: Point) -> &T {
        &self.cells[self.offset_or_panic(point)]
    }
}

impl<T> IndexMut<Point> for Grid<T> {
    #[track_caller]
    fn index_mut(&mut self, point: Point) -> &mut T {
        let offset = self.offset_or_panic(point);
        &mut self.cells[offset]
    }
}

/// Prints the rows, with a newline between them. A width, as in `{grid:3}`, applies to each cell.
impl<T: Display> Display for Grid<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for point in self.points() {
            if point.x == 0 && point.y > 0 {
                f.write_str("\n")?;
            }
            Display::fmt(&self[point], f)?;
        }
        Ok(())
    }
}

/// Prints a line for each row, with the columns lined up. `{:?}`, `{:#?}` and `dbg!` all do so.
///
/// ```
/// let grid = common::Grid::parse("1f\nc0", |c| c.to_digit(16))?;
/// let wanted = "\
/// Grid { width: 2, height: 2, rows: [
///     [ 1, 15],
///     [12,  0],
/// ] }";
/// assert_eq!(format!("{grid:?}"), wanted);
/// # anyhow::Ok(())
/// ```
impl<T: Debug> Debug for Grid<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let texts = self.map(debug_on_one_line);
        let column_widths = column_widths(&texts);
        writeln!(f, "Grid {{ width: {}, height: {}, rows: [", self.width, self.height)?;
        for row in texts.rows() {
            let mut cells = Vec::new();
            for (text, width) in row.iter().zip(&column_widths) {
                // A width in a format string would panic above 65,535.
                let padding = " ".repeat(width - text.chars().count());
                cells.push(padding + text);
            }
            writeln!(f, "    [{}],", cells.join(", "))?;
        }
        f.write_str("] }")
    }
}

/// Gives what `{:?}` prints for `cell`, with its lines joined if it has several.
fn debug_on_one_line(cell: &impl Debug) -> String {
    let text = format!("{cell:?}");
    let lines: Vec<&str> = text.lines().map(str::trim).collect();
    lines.join(" ")
}

/// Counts the characters of the longest text in each column.
fn column_widths(texts: &Grid<String>) -> Vec<usize> {
    let mut widths = vec![0; texts.width as usize];
    for row in texts.rows() {
        for (width, text) in widths.iter_mut().zip(row) {
            *width = text.chars().count().max(*width);
        }
    }
    widths
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use expect_test::expect;

    use super::*;
    use harness::output::locate;

    /// Formats the error that parsing `text` as a grid of digits gives.
    fn parse_error(text: &str) -> String {
        let error = Grid::parse(text, |cell| cell.to_digit(10)).unwrap_err();
        locate(error, "f", text).to_string()
    }

    #[test]
    fn a_row_of_another_length_is_pointed_at() {
        expect![[r#"
            f:2:1: error: expected 2 cells, as in the first row, found 1
              3
              ^"#]]
        .assert_eq(&parse_error("12\n3"));
        let error = parse_error("12\n\n34");
        let wanted = "f:2:1: error: expected 2 cells, as in the first row, found 0\n";
        assert!(error.starts_with(wanted), "{error}");
    }

    #[test]
    fn a_character_that_is_no_cell_is_pointed_at() {
        expect![[r#"
            f:2:2: error: expected a cell of the grid, found `é`
              3é
               ^"#]]
        .assert_eq(&parse_error("12\n3é"));
    }

    #[test]
    fn a_grid_cannot_be_empty() {
        let error = parse_error("\n");
        assert!(error.starts_with("f:1:1: error: expected a grid, found nothing\n"), "{error}");
    }

    #[test]
    fn no_line_end_or_byte_order_mark_is_a_cell() {
        let wanted = Grid::parse("ab\ncd", Some).unwrap();
        for text in ["ab\r\ncd\r\n", "ab\rcd\r", "\r\n\rab\ncd\r\n\r\n", "\u{feff}\r\nab\r\ncd"] {
            assert_eq!(Grid::parse(text, Some).unwrap(), wanted, "{text:?}");
            assert_eq!(Grid::parse_padded(text, Some).unwrap(), wanted, "{text:?}");
        }
        let padded = Grid::parse_padded("a\r\n\r\nbc\r\rd\r\n", Some).unwrap();
        assert_eq!(padded.to_string(), "a \n  \nbc\n  \nd ");
    }

    #[test]
    fn an_error_keeps_its_place_whatever_the_line_ends_are() {
        for (text, start) in [
            ("\u{feff}\r\n12\r\n3x\r\n", "f:3:2: error: expected a cell of the grid, found `x`"),
            ("12\r\n3\r\n", "f:2:1: error: expected 2 cells, as in the first row, found 1"),
            ("12\r3x", "f:1:5: error: expected a cell of the grid, found `x`"),
            ("\u{feff}\r\n\r", "f:1:1: error: expected a grid, found nothing"),
        ] {
            let error = parse_error(text);
            assert!(error.starts_with(start), "{error}");
        }
    }

    #[test]
    fn debugging_shows_a_line_for_each_row_whatever_the_cells_are() {
        let mut grid = Grid::new(2, 2, None);
        grid[Point::new(0, 1)] = Some(('é', Point::UP));
        expect![[r#"
            Grid { width: 2, height: 2, rows: [
                [                              None, None],
                [Some(('é', Point { x: 0, y: -1 })), None],
            ] }"#]]
        .assert_eq(&format!("{grid:#?}"));
        assert_eq!(format!("{grid:?}"), format!("{grid:#?}"));

        expect![[r#"
            Grid { width: 1, height: 1, rows: [
                [Grid { width: 1, height: 2, rows: [ [7], [7], ] }],
            ] }"#]]
        .assert_eq(&format!("{:#?}", Grid::new(1, 1, Grid::new(1, 2, 7))));
    }

    #[test]
    fn debugging_shows_an_empty_grid_and_a_very_wide_cell() {
        assert_eq!(format!("{:?}", Grid::new(3, 0, 1)), "Grid { width: 3, height: 0, rows: [\n] }");
        assert_eq!(format!("{:?}", Grid::new(0, 2, 1)).matches("    [],\n").count(), 2);
        assert_eq!(format!("{:?}", Grid::new(1, 2, "a".repeat(70_000))).lines().count(), 4);
    }

    #[test]
    fn a_ragged_drawing_is_padded() {
        let grid = Grid::parse_padded("\n é\n\nabc", Some).unwrap();
        assert_eq!(grid.to_string(), " é \n   \nabc");
        assert_eq!(grid.find('é'), Some(Point::new(1, 0)));
        assert_eq!(format!("{:2}", grid.same_size(7)), " 7 7 7\n 7 7 7\n 7 7 7");
    }

    #[test]
    fn padding_must_be_a_cell_too() {
        let text = "1\n23";
        let error = Grid::parse_padded(text, |cell| cell.to_digit(10)).unwrap_err();
        expect![[r#"
            f:1:2: error: expected a cell of the grid, found ` `
              1
               ^"#]]
        .assert_eq(&locate(error, "f", text).to_string());
    }

    #[test]
    fn a_grid_is_turned_and_searched() {
        let grid = Grid::parse("abc\ndea", Some).unwrap();
        let drawings =
            [grid.transpose(), grid.turn_left(), grid.turn_right()].map(|it| it.to_string());
        assert_eq!(drawings, ["ad\nbe\nca", "ca\nbe\nad", "da\neb\nac"]);
        assert!(grid.find_all('a').eq([Point::new(0, 0), Point::new(2, 1)]));
    }

    #[test]
    #[should_panic = "2,0 is outside the grid, which is 2 wide and 3 high"]
    fn a_row_does_not_run_on_into_the_next() {
        Grid::new(2, 3, 0)[Point::new(2, 0)] = 1;
    }

    #[test]
    #[should_panic = "0,-1 is outside the grid, which is 2 wide and 3 high"]
    fn a_cell_cannot_be_swapped_with_the_outside() {
        Grid::new(2, 3, 0).swap(Point::new(0, 0), Point::UP);
    }

    #[test]
    #[should_panic = "row 3 is outside the grid, which is 2 wide and 3 high"]
    fn there_is_no_row_below_the_last() {
        Grid::new(2, 3, 0).row(3);
    }

    #[test]
    fn a_grid_with_no_columns_has_empty_rows() {
        let grid = Grid::new(0, 2, 'a');
        assert_eq!(grid.rows().map(<[char]>::len).collect::<Vec<_>>(), [0, 0]);
        assert_eq!(grid.iter().count(), 0);
    }

    proptest::proptest! {
        #[test]
        fn its_rows_and_cells_are_those_of_the_text(width in 1..5usize, text in "[a-z]{20}") {
            let rows: Vec<&str> = (0..3).map(|row| &text[row * width..][..width]).collect();
            let grid = Grid::parse(&rows.join("\n"), Some).unwrap();
            assert_eq!(grid.rows().map(String::from_iter).collect::<Vec<_>>(), rows);
            assert_eq!(String::from_iter(grid.row(1)), rows[1]);
            assert!(grid.iter().eq(grid.points().map(|point| (point, &grid[point]))));

            let capitals = Grid::parse(&rows.join("\n").to_uppercase(), Some).unwrap();
            assert_eq!(grid.map(char::to_ascii_uppercase), capitals);
        }

        #[test]
        fn a_swap_changes_only_its_two_cells(ax in 0..4i64, ay in 0..3i64, bx in 0..4i64, by in 0..3i64) {
            let a = Point::new(ax, ay);
            let b = Point::new(bx, by);
            let before = Grid::parse("abcd\nefgh\nijkl", Some).unwrap();
            let mut wanted = before.clone();
            wanted[a] = before[b];
            wanted[b] = before[a];

            let mut swapped = before;
            swapped.swap(a, b);
            assert_eq!(swapped, wanted);
        }

        #[test]
        fn it_agrees_with_the_rows_of_text(
            width in 1..5usize, text in "[a-c ]{20}", x in -2..7i64, y in -2..7i64,
        ) {
            let rows: Vec<&str> = (0..3).map(|row| &text[row * width..][..width]).collect();
            let mut grid = Grid::parse(&rows.join("\n"), Some).unwrap();
            let here = Point::new(x, y);
            let wanted = rows.get(y as usize).and_then(|row| row.chars().nth(x as usize));
            assert_eq!(grid.get(here).copied(), wanted);
            assert_eq!(grid.get_mut(here).copied(), wanted);
            assert_eq!(grid.contains(here), wanted.is_some());

            let touches = |it: &Point| (it.x - x).abs().max((it.y - y).abs()) == 1;
            assert!(grid.neighbours8(here).eq(grid.points().filter(touches)));
            let beside = grid.points().filter(|it| it.manhattan(here) == 1);
            assert_eq!(grid.neighbours4(here).collect::<BTreeSet<_>>(), beside.collect());
        }
    }
}
