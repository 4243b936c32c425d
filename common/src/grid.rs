//! A rectangle of cells.

use std::fmt::{self, Display};
use std::ops::{Index, IndexMut};

use anyhow::{Result, ensure};

use crate::diagnostic::quoted;
use crate::parse::error_at;
use crate::point::Point;

/// A rectangle of cells, indexed by [`Point`]. The top left one is at 0,0. To index outside it is a
/// panic, and [`get`](Self::get) is the way to look there.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    width: i64,
    height: i64,
    /// Row by row.
    cells: Vec<T>,
}

impl<T> Grid<T> {
    /// Reads a cell from each character. `cell` gives `None` for one that does not belong, so `Some`
    /// keeps every character as it is. Rows of unlike lengths are an error.
    pub fn parse(text: &str, cell: impl FnMut(char) -> Option<T>) -> Result<Self> {
        Self::read(text, None, cell)
    }

    /// Like [`parse`](Self::parse), for a drawing whose short rows are filled up with spaces.
    pub fn parse_padded(text: &str, cell: impl FnMut(char) -> Option<T>) -> Result<Self> {
        Self::read(text, text.lines().map(|row| row.chars().count()).max(), cell)
    }

    fn read(
        text: &str,
        pad_to: Option<usize>,
        mut cell: impl FnMut(char) -> Option<T>,
    ) -> Result<Self> {
        let rows: Vec<&str> = text.trim_matches('\n').lines().collect();
        ensure!(!rows.is_empty(), error_at(text, "expected a grid, found nothing"));
        let width = pad_to.unwrap_or(rows[0].chars().count());
        let mut cells = Vec::new();
        for row in &rows {
            let length = row.chars().count();
            let ragged = || format!("expected {width} cells, as in the first row, found {length}");
            ensure!(length == width || pad_to.is_some(), error_at(row, ragged()));
            let padding = std::iter::repeat_n((row.len(), ' '), width - length);
            for (at, character) in row.char_indices().chain(padding) {
                cells.push(cell(character).ok_or_else(|| {
                    let place = row.get(at..at + character.len_utf8()).unwrap_or(&row[at..]);
                    let found = quoted(&character.to_string());
                    error_at(place, format_args!("expected a cell of the grid, found {found}"))
                })?);
            }
        }
        Ok(Self { width: width as i64, height: rows.len() as i64, cells })
    }

    /// A grid of the same size with `cell` everywhere, such as a search's notes.
    pub fn same_size<U: Clone>(&self, cell: U) -> Grid<U> {
        Grid::new(self.width, self.height, cell)
    }

    /// The number of columns.
    pub fn width(&self) -> i64 {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> i64 {
        self.height
    }

    /// The cell at `point`, if that is inside.
    pub fn get(&self, point: Point) -> Option<&T> {
        offset(self.width, self.height, point).map(|offset| &self.cells[offset])
    }

    /// Every place, in reading order. As with the neighbours, the grid may be changed meanwhile.
    pub fn points(&self) -> impl Iterator<Item = Point> + use<T> {
        let width = self.width;
        (0..self.height).flat_map(move |y| (0..width).map(move |x| Point::new(x, y)))
    }

    /// The places inside the grid that share a side with `point`.
    pub fn neighbours4(&self, point: Point) -> impl Iterator<Item = Point> + use<T> {
        Point::DIRECTIONS.map(|step| point + step).into_iter().filter(self.is_inside())
    }

    /// The places inside the grid that share a side or a corner with `point`.
    pub fn neighbours8(&self, point: Point) -> impl Iterator<Item = Point> + use<T> {
        let steps = [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];
        steps.map(|(x, y)| point + Point::new(x, y)).into_iter().filter(self.is_inside())
    }

    fn is_inside(&self) -> impl Fn(&Point) -> bool + use<T> {
        let Self { width, height, .. } = *self;
        move |&point| offset(width, height, point).is_some()
    }

    #[track_caller]
    fn offset_or_panic(&self, point: Point) -> usize {
        let Self { width, height, .. } = *self;
        let Some(offset) = offset(width, height, point) else {
            panic!("{point} is outside the grid, which is {width} wide and {height} high")
        };
        offset
    }
}

#[inline]
fn offset(width: i64, height: i64, Point { x, y }: Point) -> Option<usize> {
    ((0..width).contains(&x) && (0..height).contains(&y)).then(|| (y * width + x) as usize)
}

impl<T: PartialEq> Grid<T> {
    /// The first place that holds `cell`, in reading order.
    pub fn find(&self, cell: T) -> Option<Point> {
        self.find_all(cell).next()
    }

    /// Every place that holds `cell`, in reading order.
    pub fn find_all(&self, cell: T) -> impl Iterator<Item = Point> {
        self.points().filter(move |&point| self[point] == cell)
    }
}

impl<T: Clone> Grid<T> {
    /// A grid with `cell` everywhere.
    #[track_caller]
    pub fn new(width: i64, height: i64, cell: T) -> Self {
        assert!(width >= 0 && height >= 0, "a grid cannot be {width} by {height}");
        Self { width, height, cells: vec![cell; (width * height) as usize] }
    }

    /// A copy whose rows are this grid's columns.
    #[must_use]
    pub fn transpose(&self) -> Self {
        self.on_its_side(|x, y| Point::new(y, x))
    }

    /// A copy after a quarter turn anticlockwise.
    #[must_use]
    pub fn turn_left(&self) -> Self {
        self.on_its_side(|x, y| Point::new(self.width - 1 - y, x))
    }

    /// A copy after a quarter turn clockwise.
    #[must_use]
    pub fn turn_right(&self) -> Self {
        self.on_its_side(|x, y| Point::new(y, self.height - 1 - x))
    }

    /// `source` tells where in this grid the copy's cell at `x` and `y` comes from.
    fn on_its_side(&self, source: impl Fn(i64, i64) -> Point) -> Self {
        let mut copy = Self { width: self.height, height: self.width, cells: Vec::new() };
        copy.cells = copy.points().map(|at| self[source(at.x, at.y)].clone()).collect();
        copy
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

/// The rows, with a line end between them. A width, as in `{grid:3}`, is that of each cell.
impl<T: Display> Display for Grid<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.points().try_for_each(|point| {
            f.write_str(if point.x == 0 && point.y > 0 { "\n" } else { "" })?;
            self[point].fmt(f)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::diagnostic::locate;

    #[test]
    fn a_bad_grid_is_pointed_at() {
        for (text, start) in [
            ("12\n3", "2:1: error: expected 2 cells, as in the first row, found 1"),
            ("12\n\n34", "2:1: error: expected 2 cells, as in the first row, found 0"),
            ("12\n3é", "2:2: error: expected a cell of the grid, found `é`"),
            ("\n", "1:1: error: expected a grid, found nothing"),
        ] {
            let error = Grid::parse(text, |it| it.to_digit(10)).unwrap_err();
            let error = locate(error, "f", text).to_string();
            assert!(error.starts_with(&format!("f:{start}")), "{error}");
        }
    }

    #[test]
    fn a_ragged_drawing_is_padded() {
        let grid = Grid::parse_padded("\n é\n\nabc", Some).unwrap();
        assert_eq!(
            (grid.to_string(), grid.find('é')),
            (" é \n   \nabc".into(), Some(Point::RIGHT))
        );
        assert_eq!(format!("{:2}", grid.same_size(7)), " 7 7 7\n 7 7 7\n 7 7 7");
        assert!(Grid::parse_padded("1\n23", |it| it.to_digit(10)).is_err());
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

    proptest::proptest! {
        #[test]
        fn it_agrees_with_the_rows_of_text(width in 1..5usize, text in "[a-c ]{20}", x in -2..7i64, y in -2..7i64) {
            let rows: Vec<&str> = (0..3).map(|row| &text[row * width..][..width]).collect();
            let (grid, here) = (Grid::parse(&rows.join("\n"), Some).unwrap(), Point::new(x, y));
            let wanted = rows.get(y as usize).and_then(|row| row.chars().nth(x as usize));
            assert_eq!(grid.get(here).copied(), wanted);

            let touches = |it: &Point| (it.x - x).abs().max((it.y - y).abs()) == 1;
            assert!(grid.neighbours8(here).eq(grid.points().filter(touches)));
            let beside = grid.points().filter(|it| it.manhattan(here) == 1);
            assert_eq!(grid.neighbours4(here).collect::<std::collections::BTreeSet<_>>(), beside.collect());
        }
    }
}
