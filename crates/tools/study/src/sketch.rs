//! Small drawings, of a board or of one state. The player gives them their colours.

use std::fmt::Display;

use pictures::{Place, places};
use serde::Serialize;

use crate::layout;

/// The side of a cell, in the units of a [`Piece`].
pub(crate) const CELL: i32 = 100;
/// A drawing with more pieces is too fine to follow, and too long for a page.
pub(crate) const MAX_PIECES: usize = 10_000;
/// A graph with more vertices is a tangle.
pub(crate) const MAX_VERTICES: usize = 60;

/// What a piece of a drawing stands for. [`View::key`](crate::View::key) names it in the legend.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Tone {
    /// An empty or open cell.
    Plain,
    /// What is used up or out of play: grey text.
    Faint,
    /// A dark cell.
    Wall,
    /// A hatched cell, which is fragile or haunted.
    Hazard,
    /// What the input fixes, such as a clue.
    Given,
    /// What the search has chosen.
    Chosen,
    /// The choice that made this state.
    Latest,
    /// Where the search starts.
    Start,
    /// Where it has to get to.
    Goal,
}

/// Where something lies on a drawing. A [`Place`] converts to its cell.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Spot {
    /// A cell.
    Cell(Place),
    /// Two cells that are adjacent or the same, as under a block.
    Pair(Place, Place),
    /// The top left corner of a cell.
    Corner(Place),
    /// A vertex of a [`Sketch::graph`].
    Vertex(usize),
}

impl From<Place> for Spot {
    fn from(place: Place) -> Self {
        Self::Cell(place)
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Shape {
    Box,
    Disc,
    /// A heavy outline.
    Frame,
    Line,
    Arrow,
    Text,
    /// Text that starts at the left of its area.
    Title,
}

/// Left, top, width and height. A line runs from the left and top by the width and height.
pub(crate) type Area = [i32; 4];

#[derive(Clone, PartialEq, Eq, Hash, Serialize)]
pub(crate) struct Piece(pub Shape, pub Tone, pub Area, pub String);

/// A drawing. Later pieces lie on top of earlier ones, and lengths are in cells.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Sketch {
    pub(crate) pieces: Vec<Piece>,
    vertices: Vec<Area>,
    /// Whether something was left out for lack of room.
    pub(crate) crowded: bool,
}

impl Sketch {
    /// A board of so many rows and columns, with each cell's tone and text.
    pub fn grid<T: Display>(size: (usize, usize), cell: impl Fn(Place) -> (Tone, T)) -> Self {
        places(size).take(MAX_PIECES + 1).fold(Self::default(), |sketch, place| {
            let (tone, text) = cell(place);
            sketch.tile(place, tone, text)
        })
    }

    /// An empty table, with a title and headings for its rows and for its columns. Its cells are
    /// places, as a grid's are.
    pub fn table(
        (row_title, rows): (&str, impl IntoIterator<Item = impl Display>),
        (column_title, columns): (&str, impl IntoIterator<Item = impl Display>),
    ) -> Self {
        let rows: Vec<_> = rows.into_iter().take(MAX_PIECES + 1).collect();
        let columns: Vec<_> = columns.into_iter().take(MAX_PIECES + 1).collect();
        let mut table = Self::grid((rows.len(), columns.len()), |_| (Tone::Plain, ""));
        for (row, heading) in (0..).zip(&rows) {
            table = table.with(Shape::Text, Tone::Plain, [-CELL, row * CELL, CELL, CELL], heading);
        }
        for (column, heading) in (0..).zip(&columns) {
            table = table.with(Shape::Text, Tone::Plain, [column * CELL, -80, CELL, 80], heading);
        }
        let (height, width) = (rows.len() as i32 * CELL, columns.len() as i32 * CELL);
        let side = text_width(row_title);
        table.with(Shape::Text, Tone::Faint, [0, -150, width, 70], column_title).with(
            Shape::Text,
            Tone::Faint,
            [-CELL - side, 0, side, height],
            row_title,
        )
    }

    /// Vertices with their tones and names, and edges `(from, to, text)`. It lays itself out.
    pub fn graph(
        vertices: impl IntoIterator<Item = (Tone, impl Display)>,
        edges: impl IntoIterator<Item = (usize, usize, impl Display)>,
        directed: bool,
    ) -> Self {
        let (vertices, edges): (Vec<_>, Vec<_>) =
            (vertices.into_iter().collect(), edges.into_iter().collect());
        if vertices.len() > MAX_VERTICES || edges.len() > MAX_PIECES {
            let vertices = vec![Area::default(); vertices.len()];
            return Self { vertices, crowded: true, ..Self::default() };
        }
        let points = layout::spread(vertices.len(), edges.iter().map(|edge| (edge.0, edge.1)));
        let areas = points.into_iter().map(|[x, y]| [3.5 * x, 3.5 * y, 1.0, 1.0].map(units));
        let mut sketch = Self { vertices: areas.collect(), ..Self::default() };
        let shape = if directed { Shape::Arrow } else { Shape::Line };
        for (from, to, text) in edges {
            let area = sketch.segment(Spot::Vertex(from), Spot::Vertex(to));
            sketch = sketch.with(shape, Tone::Plain, area, text);
        }
        let discs = vertices.into_iter().enumerate();
        discs.fold(sketch, |sketch, (at, (tone, name))| sketch.disc(Spot::Vertex(at), tone, name))
    }

    /// A row of tokens under a title. It wraps after ten cells.
    pub fn row(title: &str, tokens: impl IntoIterator<Item = (Tone, impl Display)>) -> Self {
        let (mut sketch, mut left, mut top) = (Self::title(title), 0, 0);
        for (tone, text) in tokens.into_iter().take(MAX_PIECES + 1) {
            let text = text.to_string();
            let width = (text_width(&text) + 50).max(CELL);
            if left > 0 && left + width > 10 * CELL {
                (left, top) = (0, top + CELL);
            }
            sketch = sketch.with(Shape::Box, tone, [left, top, width, CELL], text);
            left += width;
        }
        sketch
    }

    /// Under a title, bins of one `capacity`, each filled from the left with parts that show their
    /// lengths.
    pub fn bars<B>(title: &str, capacity: u64, bins: impl IntoIterator<Item = B>) -> Self
    where
        B: IntoIterator<Item = (Tone, u64)>,
    {
        let x = |length: u64| (length as f64 / capacity.max(1) as f64 * 1000.0).min(1e5) as i32;
        let mut sketch = Self::title(title);
        for (parts, top) in bins.into_iter().take(MAX_PIECES + 1).zip((0..).step_by(110)) {
            sketch = sketch.with(Shape::Box, Tone::Plain, [0, top, 1000, 90], "");
            let mut filled = 0;
            for (tone, length) in parts {
                let area = [x(filled), top, x(filled + length) - x(filled), 90];
                sketch = sketch.with(Shape::Box, tone, area, length);
                filled += length;
            }
        }
        sketch
    }

    /// Adds a square, or an oblong over a pair of cells.
    #[must_use]
    pub fn tile(self, spot: impl Into<Spot>, tone: Tone, text: impl Display) -> Self {
        let area = self.area(spot.into());
        self.with(Shape::Box, tone, area, text)
    }

    /// Adds a disc.
    #[must_use]
    pub fn disc(self, spot: impl Into<Spot>, tone: Tone, text: impl Display) -> Self {
        let area = self.area(spot.into());
        self.with(Shape::Disc, tone, area, text)
    }

    /// Adds a rectangle anywhere: `[left, top, width, height]`.
    #[must_use]
    pub fn rectangle(self, area: [f64; 4], tone: Tone, text: impl Display) -> Self {
        self.with(Shape::Box, tone, area.map(units), text)
    }

    /// Adds a disc anywhere, as on a board of hexagons: `[left, top, width, height]`.
    #[must_use]
    pub fn circle(self, area: [f64; 4], tone: Tone, text: impl Display) -> Self {
        self.with(Shape::Disc, tone, area.map(units), text)
    }

    /// Adds a line between the centres of two spots.
    #[must_use]
    pub fn line(self, from: impl Into<Spot>, to: impl Into<Spot>, tone: Tone) -> Self {
        let area = self.segment(from.into(), to.into());
        self.with(Shape::Line, tone, area, "")
    }

    /// Frames the boxes of a sudoku, which are `side` cells wide.
    #[must_use]
    pub fn boxes(self, side: usize) -> Self {
        let (side, width) = (side as i32, side as i32 * CELL);
        (0..side * side).fold(self, |sketch, at| {
            let area = [at % side * width, at / side * width, width, width];
            sketch.with(Shape::Frame, Tone::Plain, area, "")
        })
    }

    /// Adds `other` to the right. Cells keep their places, and the vertices of `other` move with it.
    #[must_use]
    pub fn beside(self, other: Self) -> Self {
        let ([_, top, right, _], [left, other_top, ..]) = (self.bounds(), other.bounds());
        self.joined(other, right + CELL - left, top - other_top)
    }

    /// Adds `other` below, as [`Self::beside`] does to the right.
    #[must_use]
    pub fn above(self, other: Self) -> Self {
        let ([left, _, _, bottom], [other_left, top, ..]) = (self.bounds(), other.bounds());
        self.joined(other, left - other_left, bottom + 30 - top)
    }

    /// # Panics
    /// If the spot is a vertex that this drawing lacks.
    pub(crate) fn area(&self, spot: Spot) -> Area {
        let corner = |(row, column): Place| (column as i32 * CELL, row as i32 * CELL);
        match spot {
            Spot::Cell(place) => self.area(Spot::Pair(place, place)),
            Spot::Pair(a, b) => {
                let (a, b) = (corner(a.min(b)), corner(a.max(b)));
                [a.0, a.1, b.0 - a.0 + CELL, b.1 - a.1 + CELL]
            }
            Spot::Corner(place) => [corner(place).0 - 25, corner(place).1 - 25, 50, 50],
            Spot::Vertex(vertex) => self.vertices[vertex],
        }
    }

    /// The left, top, right and bottom edges.
    pub(crate) fn bounds(&self) -> [i32; 4] {
        self.pieces.iter().fold([0; 4], |[left, top, right, bottom], Piece(_, _, area, _)| {
            let [x, y, width, height] = *area;
            [left.min(x), top.min(y), right.max(x + width), bottom.max(y + height)]
        })
    }

    fn title(title: &str) -> Self {
        Self::default().with(Shape::Title, Tone::Faint, [0, -70, text_width(title), 70], title)
    }

    fn with(mut self, shape: Shape, tone: Tone, area: Area, text: impl Display) -> Self {
        self.crowded |= self.pieces.len() >= MAX_PIECES;
        if !self.crowded {
            self.pieces.push(Piece(shape, tone, area, text.to_string()));
        }
        self
    }

    fn segment(&self, from: Spot, to: Spot) -> Area {
        let [from, to] = [from, to].map(|spot| centre(self.area(spot)));
        [from.0, from.1, to.0 - from.0, to.1 - from.1]
    }

    fn joined(mut self, mut other: Self, right: i32, down: i32) -> Self {
        for area in other.pieces.iter_mut().map(|piece| &mut piece.2).chain(&mut other.vertices) {
            (area[0], area[1]) = (area[0] + right, area[1] + down);
        }
        self.pieces.append(&mut other.pieces);
        self.vertices.append(&mut other.vertices);
        self.crowded |= other.crowded;
        self
    }
}

pub(crate) fn centre([left, top, width, height]: Area) -> (i32, i32) {
    (left + width / 2, top + height / 2)
}

fn units(cells: f64) -> i32 {
    (cells * f64::from(CELL)).round() as i32
}

fn text_width(text: &str) -> i32 {
    26 * text.chars().count() as i32
}
