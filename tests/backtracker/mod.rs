//! A plain backtracker, which shares no code with the library. A board is its cells in reading order, 0 for empty.

use nonet::Rules;

pub(crate) struct Backtracker {
    size: usize,
    /// For each cell, the others that share a house with it.
    peers: Vec<Vec<usize>>,
}

impl Backtracker {
    pub(crate) fn new(rules: &Rules) -> Self {
        let (size, regions, extras) = (rules.size(), rules.region_map(), rules.extra_houses());
        let share_a_house = |one: usize, other: usize| {
            one / size == other / size
                || one % size == other % size
                || regions[one] == regions[other]
                || extras.iter().any(|house| house.contains(&one) && house.contains(&other))
        };
        let peers = |cell| (0..size * size).filter(|&other| other != cell && share_a_house(cell, other)).collect();
        Self { size, peers: (0..size * size).map(peers).collect() }
    }

    /// Bit `n` is set if a peer holds `n`.
    fn seen(&self, board: &[u8], cell: usize) -> u16 {
        self.peers[cell].iter().fold(0, |seen, &peer| seen | 1 << board[peer])
    }

    pub(crate) fn fits(&self, board: &[u8], cell: usize, digit: u8) -> bool {
        self.seen(board, cell) >> digit & 1 == 0
    }

    pub(crate) fn clashes(&self, board: &[u8]) -> bool {
        (0..board.len()).any(|cell| board[cell] != 0 && !self.fits(board, cell, board[cell]))
    }

    /// Counts them up to two.
    pub(crate) fn solutions(&self, board: &[u8]) -> usize {
        let mut found = 0;
        if !self.clashes(board) {
            self.backtrack(&mut board.to_vec(), &mut found);
        }
        found
    }

    fn backtrack(&self, board: &mut [u8], found: &mut usize) {
        let open = (0..board.len()).filter(|&cell| board[cell] == 0);
        let Some(cell) = open.max_by_key(|&cell| (self.seen(board, cell) | 1).count_ones()) else {
            return *found += 1;
        };
        for digit in 1..=self.size as u8 {
            if *found < 2 && self.fits(board, cell, digit) {
                board[cell] = digit;
                self.backtrack(board, found);
                board[cell] = 0;
            }
        }
    }
}
