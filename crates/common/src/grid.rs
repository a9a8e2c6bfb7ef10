/// A grid of free cells and walls, inside a border of walls that saves every bounds check.
///
/// It holds one bit for each cell. [`Rows`](crate::Rows) reads one from zeros and ones.
///
/// ```
/// use common::{Bfs, Console, Rows};
///
/// let grid = proconio::read_value!(from Console::from("11\n01\n"), with Rows(2, 2));
/// let mut bfs = Bfs::on_grid(&grid, grid.cell(1, 1));
/// let mut last = None;
/// while let Some((cell, moves)) = bfs.pop() {
///     last = Some((cell, moves));
///     for next in grid.neighbours(cell) {
///         bfs.push(next);
///     }
/// }
/// assert_eq!(last, Some((grid.cell(2, 2), 2)));
/// ```
#[derive(Clone, Debug)]
pub struct Grid {
    pub(crate) rows: usize,
    // One more than the columns: column 0 is the border on both sides.
    pub(crate) width: usize,
    // One bit for each node.
    pub(crate) walls: Vec<u64>,
}

impl Grid {
    /// A grid of any map: `is_free(row, column)`, both counted from 1, says which cells are free.
    ///
    /// O(cells).
    ///
    /// ```
    /// use common::{Bfs, Grid};
    ///
    /// let map = [b"..#", b"#.."];
    /// let grid = Grid::new(2, 3, |row, column| map[row - 1][column - 1] == b'.');
    /// let mut bfs = Bfs::from(&grid);
    /// assert!(bfs.start(grid.cell(1, 2)) && !bfs.start(grid.cell(1, 3)));
    /// ```
    pub fn new(rows: usize, columns: usize, mut is_free: impl FnMut(usize, usize) -> bool) -> Self {
        let mut grid = Self::all_walls(rows, columns);
        for row in 1..=rows {
            for column in 1..=columns {
                grid.free(grid.cell(row, column), u64::from(is_free(row, column)));
            }
        }
        grid
    }

    pub(crate) fn all_walls(rows: usize, columns: usize) -> Self {
        let width = columns + 1;
        let walls = vec![u64::MAX; (rows + 2) * width / 64 + 2];
        Self { rows, width, walls }
    }

    /// Frees the cell `first + i` for each bit `i` that is set in `bits`.
    pub(crate) fn free(&mut self, first: usize, bits: u64) {
        let spread = u128::from(bits) << (first % 64);
        self.walls[first / 64] &= !(spread as u64);
        self.walls[first / 64 + 1] &= !((spread >> 64) as u64);
    }

    /// The node for a row and a column, both counted from 1.
    ///
    /// O(1). Panics outside the grid; [`Grid::step`] does not.
    #[inline]
    #[track_caller]
    pub fn cell(&self, row: usize, column: usize) -> usize {
        let (rows, columns) = (self.rows, self.width - 1);
        assert!(
            self.contains(row, column),
            "row {row}, column {column} is outside a grid of {rows} x {columns}, counted from 1"
        );
        row * self.width + column
    }

    #[inline]
    fn contains(&self, row: usize, column: usize) -> bool {
        (1..=self.rows).contains(&row) && (1..self.width).contains(&column)
    }

    /// The length of an array with a slot for each node, the border's too.
    ///
    /// O(1).
    ///
    /// ```
    /// let grid = common::Grid::new(4, 5, |_, _| true);
    /// let mut distance = vec![None; grid.size()];
    /// distance[grid.cell(4, 5)] = Some(7);
    /// ```
    pub fn size(&self) -> usize {
        (self.rows + 2) * self.width
    }

    /// The row and the column of `cell`: the inverse of [`Grid::cell`].
    ///
    /// O(1). On the border, which is no cell, the row is 0 or past the last, or the column is 0.
    ///
    /// ```
    /// let grid = common::Grid::new(4, 5, |_, _| true);
    /// assert_eq!(grid.position(grid.cell(2, 5)), (2, 5));
    /// ```
    #[inline]
    pub fn position(&self, cell: usize) -> (usize, usize) {
        (cell / self.width, cell % self.width)
    }

    /// The nodes above, below, left and right of `cell`, walls included.
    ///
    /// O(1). A search that was made from the grid skips the walls.
    #[inline]
    #[track_caller]
    pub fn neighbours(&self, cell: usize) -> [usize; 4] {
        [cell - self.width, cell + self.width, cell - 1, cell + 1]
    }

    /// The cell that lies `down` rows below `cell` and `right` columns to its right, wall or not.
    /// `None` outside the grid. Negative numbers go up and left.
    ///
    /// O(1).
    ///
    /// ```
    /// let board = common::Grid::new(8, 8, |_, _| true);
    /// assert_eq!(board.step(board.cell(1, 2), 2, -1), Some(board.cell(3, 1)));
    /// assert_eq!(board.step(board.cell(1, 2), 1, -2), None);
    /// ```
    #[inline]
    pub fn step(&self, cell: usize, down: isize, right: isize) -> Option<usize> {
        let (row, column) = self.position(cell);
        let row = row.checked_add_signed(down)?;
        let column = column.checked_add_signed(right)?;
        self.contains(row, column).then(|| self.cell(row, column))
    }
}
