//! Places and directions on a plane.

use std::fmt::{self, Debug, Display};
use std::num::TryFromIntError;
use std::ops::{Add, AddAssign, Mul, Neg, Sub};
use std::str::FromStr;

use crate::parse;

/// A place, or a step from one place to another. `x` grows to the right and `y` downwards, as in
/// the text of a grid.
///
/// ```
/// use common::Point;
///
/// let start = Point::new(2, 5);
/// let heading = Point::UP.turn_right();
/// let end = start + heading * 3;
/// assert_eq!(end, Point::new(5, 5));
/// assert_eq!(end.manhattan(start), 3);
/// assert_eq!(end.to_string(), "5,5");
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point {
    /// The column.
    pub x: i64,
    /// The row.
    pub y: i64,
}

impl Point {
    /// One step up.
    pub const UP: Self = Self::new(0, -1);
    /// One step right.
    pub const RIGHT: Self = Self::new(1, 0);
    /// One step down.
    pub const DOWN: Self = Self::new(0, 1);
    /// One step left.
    pub const LEFT: Self = Self::new(-1, 0);
    /// The four steps along rows and columns, clockwise from [`UP`](Self::UP).
    pub const DIRECTIONS: [Self; 4] = [Self::UP, Self::RIGHT, Self::DOWN, Self::LEFT];
    /// The eight steps along rows, columns and diagonals, clockwise from [`UP`](Self::UP).
    pub const DIRECTIONS8: [Self; 8] = [
        Self::UP,
        Self::new(1, -1),
        Self::RIGHT,
        Self::new(1, 1),
        Self::DOWN,
        Self::new(-1, 1),
        Self::LEFT,
        Self::new(-1, -1),
    ];

    /// Makes the point in column `x` of row `y`.
    #[inline]
    pub const fn new(x: i64, y: i64) -> Self {
        Self { x, y }
    }

    /// Gives the step that an arrow of `^>v<` or a letter of `URDL` stands for.
    #[inline]
    pub const fn direction(symbol: char) -> Option<Self> {
        match symbol {
            '^' | 'U' => Some(Self::UP),
            '>' | 'R' => Some(Self::RIGHT),
            'v' | 'D' => Some(Self::DOWN),
            '<' | 'L' => Some(Self::LEFT),
            _ => None,
        }
    }

    /// Gives this direction after a quarter turn anticlockwise.
    #[inline]
    #[must_use]
    pub const fn turn_left(self) -> Self {
        Self::new(self.y, -self.x)
    }

    /// Gives this direction after a quarter turn clockwise.
    #[inline]
    #[must_use]
    pub const fn turn_right(self) -> Self {
        Self::new(-self.y, self.x)
    }

    /// Gives the distance to `other`, in steps along rows and columns.
    #[inline]
    pub const fn manhattan(self, other: Self) -> i64 {
        (self.x - other.x).abs() + (self.y - other.y).abs()
    }

    /// Gives this place inside a rectangle whose edges join, so that a step off one side comes back
    /// in on the other. The rectangle's top left is 0,0. It panics unless the width and the height
    /// are positive.
    ///
    /// ```
    /// use common::Point;
    ///
    /// assert_eq!(Point::new(-1, 7).wrap(5, 3), Point::new(4, 1));
    /// ```
    #[inline]
    #[must_use]
    #[track_caller]
    pub fn wrap(self, width: i64, height: i64) -> Self {
        assert!(width > 0 && height > 0, "cannot wrap round a rectangle of {width} by {height}");
        Self::new(self.x.rem_euclid(width), self.y.rem_euclid(height))
    }

    /// Gives the four places that share a side with this one, clockwise from the one above.
    #[inline]
    pub fn neighbours4(self) -> impl Iterator<Item = Self> {
        Self::DIRECTIONS.into_iter().map(move |step| self + step)
    }

    /// Gives the eight places that share a side or a corner with this one, clockwise from the one
    /// above.
    #[inline]
    pub fn neighbours8(self) -> impl Iterator<Item = Self> {
        Self::DIRECTIONS8.into_iter().map(move |step| self + step)
    }
}

/// Makes a point from `(x, y)` indices, such as those that `enumerate` gives. It fails only if one
/// of them does not fit in an `i64`.
impl TryFrom<(usize, usize)> for Point {
    type Error = TryFromIntError;

    #[inline]
    fn try_from((x, y): (usize, usize)) -> Result<Self, Self::Error> {
        Ok(Self::new(x.try_into()?, y.try_into()?))
    }
}

impl Add for Point {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl AddAssign for Point {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sub for Point {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Neg for Point {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        self * -1
    }
}

impl Mul<i64> for Point {
    type Output = Self;

    #[inline]
    fn mul(self, factor: i64) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

/// Prints `x,y`, which is how puzzles want a place as an answer.
impl Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.x, self.y)
    }
}

/// Reads `x,y`, as a point prints. So a point can be one of a day's flags.
///
/// ```
/// use common::Point;
///
/// assert_eq!("7,-4".parse::<Point>()?, Point::new(7, -4));
/// assert_eq!(" -7, 4".parse::<Point>()?, Point::new(-7, 4));
/// assert!("7".parse::<Point>().is_err() && "7,4,1".parse::<Point>().is_err());
/// # anyhow::Ok(())
/// ```
impl FromStr for Point {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> anyhow::Result<Self> {
        let (x, y) = parse::split(text, ",")?;
        Ok(Self::new(parse::number(x)?, parse::number(y)?))
    }
}

/// Prints the point on one line, even under `{:#?}` and `dbg!`.
///
/// ```
/// let point = common::Point::new(2, -5);
/// assert_eq!(format!("{point:#?}"), "Point { x: 2, y: -5 }");
/// ```
impl Debug for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Point {{ x: {}, y: {} }}", self.x, self.y)
    }
}

#[test]
fn a_list_of_points_has_a_line_for_each() {
    let points = [Point::UP, Point::RIGHT];
    assert_eq!(format!("{points:?}"), "[Point { x: 0, y: -1 }, Point { x: 1, y: 0 }]");
    assert_eq!(
        format!("{points:#?}"),
        "[\n    Point { x: 0, y: -1 },\n    Point { x: 1, y: 0 },\n]"
    );
}

#[test]
fn a_place_wraps_round_every_edge_from_any_distance() {
    for (x, y, wanted) in [
        (4, 2, "4,2"),
        (5, 3, "0,0"),
        (-1, -1, "4,2"),
        (-10, -301, "0,2"),
        (i64::MIN, i64::MAX, "2,1"),
    ] {
        assert_eq!(Point::new(x, y).wrap(5, 3).to_string(), wanted);
    }
}

#[test]
#[should_panic = "cannot wrap round a rectangle of 0 by 3"]
fn a_rectangle_to_wrap_round_needs_a_width() {
    let _ = Point::UP.wrap(0, 3);
}

#[test]
#[should_panic = "cannot wrap round a rectangle of 5 by -3"]
fn a_rectangle_to_wrap_round_needs_a_height() {
    let _ = Point::UP.wrap(5, -3);
}

#[test]
fn turns_follow_the_compass() {
    let [up, right, down, left] = Point::DIRECTIONS;
    assert_eq!(Point::DIRECTIONS.map(Point::turn_right), [right, down, left, up]);
    assert_eq!(Point::DIRECTIONS.map(Point::turn_left), [left, up, right, down]);
}

#[test]
fn arrows_and_letters_are_steps() {
    for symbols in ["^>v<", "URDL"] {
        assert!(symbols.chars().map(Point::direction).eq(Point::DIRECTIONS.map(Some)));
    }
    assert_eq!(Point::direction('\n'), None);
}

#[test]
fn steps_add_up() {
    let mut at = Point::new(1, 1) + Point::UP * 4;
    at += -Point::LEFT - Point::DOWN;
    assert_eq!(at.to_string(), "2,-4");
    assert_eq!(at.manhattan(Point::new(-1, 0)), 7);
}

#[test]
fn neighbours_come_clockwise_from_above() {
    let centre = Point::new(5, 0);
    let sides: Vec<String> = centre.neighbours4().map(|point| point.to_string()).collect();
    let all: Vec<String> = centre.neighbours8().map(|point| point.to_string()).collect();
    assert_eq!(sides, ["5,-1", "6,0", "5,1", "4,0"]);
    assert_eq!(all, ["5,-1", "6,-1", "6,0", "6,1", "5,1", "4,1", "4,0", "4,-1"]);
}

#[test]
fn indices_become_a_point_if_they_fit() {
    assert_eq!(Point::try_from((3, 4)), Ok(Point::new(3, 4)));
    if cfg!(target_pointer_width = "64") {
        assert!(Point::try_from((usize::MAX, 0)).is_err());
        assert!(Point::try_from((0, usize::MAX)).is_err());
    }
}
