//! A picture of some points.

use std::borrow::Borrow;

use crate::point::Point;

/// Draws the smallest rectangle that holds `points`, with `#` for each of them and `.` elsewhere.
///
/// The points may be owned or borrowed, as from an iterator or a `&FxHashSet<Point>`. The drawing
/// has no final newline, and is empty if there are no points. It panics if the points are so far
/// apart that there is no memory for the drawing.
///
/// ```
/// use common::Point;
///
/// let stars = [Point::new(-1, 7), Point::new(1, 7), Point::new(0, 8)];
/// assert_eq!(common::draw(&stars), "#.#\n.#.");
/// assert_eq!(common::draw(stars.iter().map(|star| star.turn_left())), "#.\n.#\n#.");
/// ```
#[must_use]
#[track_caller]
pub fn draw(points: impl IntoIterator<Item = impl Borrow<Point>>) -> String {
    let points: Vec<Point> = points.into_iter().map(|point| *point.borrow()).collect();
    let Some((top_left, bottom_right)) = corners(&points) else { return String::new() };
    let Some((mut drawing, line_length)) = blank_drawing(top_left, bottom_right) else {
        panic!("the rectangle from {top_left} to {bottom_right} is too large to draw")
    };
    for point in points {
        // The drawing is in memory, so no distance within it can overflow.
        let Point { x, y } = point - top_left;
        drawing[y as usize * line_length + x as usize] = b'#';
    }
    String::from_utf8(drawing).expect("a drawing is ASCII")
}

/// Gives the top left and the bottom right corner of the smallest rectangle that holds `points`, or
/// `None` if there are no points.
fn corners(points: &[Point]) -> Option<(Point, Point)> {
    let columns = || points.iter().map(|point| point.x);
    let rows = || points.iter().map(|point| point.y);
    let top_left = Point::new(columns().min()?, rows().min()?);
    let bottom_right = Point::new(columns().max()?, rows().max()?);
    Some((top_left, bottom_right))
}

/// Gives a rectangle of dots, and the length of one of its lines together with its newline. It gives
/// `None` if there is no memory for the rectangle.
fn blank_drawing(top_left: Point, bottom_right: Point) -> Option<(Vec<u8>, usize)> {
    let width = count_from_to(top_left.x, bottom_right.x)?;
    let height = count_from_to(top_left.y, bottom_right.y)?;
    let line_length = width.checked_add(1)?;

    let mut drawing = Vec::new();
    drawing.try_reserve_exact(line_length.checked_mul(height)?).ok()?;
    for _ in 0..height {
        drawing.resize(drawing.len() + width, b'.');
        drawing.push(b'\n');
    }
    drawing.pop();
    Some((drawing, line_length))
}

/// Counts the numbers in `first..=last`, or gives `None` if the count does not fit in a `usize`.
fn count_from_to(first: i64, last: i64) -> Option<usize> {
    usize::try_from(last.abs_diff(first)).ok()?.checked_add(1)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;
    use std::panic::catch_unwind;

    use proptest::collection::vec;

    use super::*;
    use crate::grid::Grid;

    #[test]
    fn no_points_give_an_empty_drawing() {
        assert_eq!(draw(Vec::<Point>::new()), "");
    }

    #[test]
    fn points_at_the_ends_of_the_plane_are_drawn() {
        let points = [Point::new(i64::MAX, i64::MIN), Point::new(i64::MAX - 2, i64::MIN + 1)];
        assert_eq!(draw(points), "..#\n#..");
    }

    #[test]
    fn a_rectangle_that_is_too_large_is_named() {
        for (top_left, bottom_right) in [
            (Point::new(i64::MIN, 0), Point::new(i64::MAX, 0)),
            (Point::new(i64::MIN, 0), Point::new(i64::MAX - 1, 0)),
            (Point::new(0, i64::MIN), Point::new(0, i64::MAX)),
            (Point::new(0, 0), Point::new((1 << 32) - 2, (1 << 32) - 1)),
            (Point::new(0, 0), Point::new(1 << 31, 1 << 31)),
        ] {
            let panic = catch_unwind(|| draw([bottom_right, top_left])).unwrap_err();
            let wanted =
                format!("the rectangle from {top_left} to {bottom_right} is too large to draw");
            assert_eq!(panic.downcast_ref(), Some(&wanted));
        }
    }

    proptest::proptest! {
        #[test]
        fn a_drawing_holds_its_points_and_has_no_margin(pairs in vec((-4..4i64, -9..0i64), 1..12)) {
            let points: Vec<Point> = pairs.iter().map(|&(x, y)| Point::new(x, y)).collect();
            let left = points.iter().map(|point| point.x).min().unwrap();
            let top = points.iter().map(|point| point.y).min().unwrap();
            let wanted: HashSet<Point> = points.iter().map(|&it| it - Point::new(left, top)).collect();

            let grid = Grid::parse(&draw(&points), Some).unwrap();
            assert_eq!(grid.find_all('#').collect::<HashSet<_>>(), wanted);
            assert!(grid.row(grid.height() - 1).contains(&'#'));
            assert!(grid.transpose().row(grid.width() - 1).contains(&'#'));
            assert_eq!(draw(&wanted), grid.to_string());
        }
    }
}
