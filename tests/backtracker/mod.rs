//! A plain backtracker, which shares no code with the library. A board is its cells in reading order, 0 for empty.

use nonet::Rules;

pub(crate) struct Backtracker {
    size: usize,
    /// For each cell, the others that share a house or a cage with it.
    peers: Vec<Vec<usize>>,
    cages: Vec<(usize, Vec<usize>)>,
}

impl Backtracker {
    pub(crate) fn new(rules: &Rules) -> Self {
        let (size, regions, cages) = (rules.size(), rules.region_map(), rules.cage_list());
        let extras: Vec<_> = rules.extra_houses().into_iter().chain(cages.iter().map(|cage| cage.1.clone())).collect();
        let share_a_house = |one: usize, other: usize| {
            one / size == other / size
                || one % size == other % size
                || regions[one] == regions[other]
                || extras.iter().any(|house| house.contains(&one) && house.contains(&other))
        };
        let peers = |cell| (0..size * size).filter(|&other| other != cell && share_a_house(cell, other)).collect();
        Self { size, peers: (0..size * size).map(peers).collect(), cages }
    }

    /// Bit `n` is set if a peer holds `n`.
    fn seen(&self, board: &[u8], cell: usize) -> u16 {
        self.peers[cell].iter().fold(0, |seen, &peer| seen | 1 << board[peer])
    }

    pub(crate) fn fits(&self, board: &[u8], cell: usize, digit: u8) -> bool {
        self.seen(board, cell) >> digit & 1 == 0 && self.can_add_up(board, cell, digit)
    }

    /// Whether the sum of the cell's cage lies between the least and the most that its unused digits could make it.
    fn can_add_up(&self, board: &[u8], cell: usize, digit: u8) -> bool {
        let Some((sum, cage)) = self.cages.iter().find(|cage| cage.1.contains(&cell)) else { return true };
        let digits = cage.iter().map(|&own| usize::from(if own == cell { digit } else { board[own] }));
        let unused = (1..=self.size).filter(|&unused| digits.clone().all(|used| used != unused));
        let (empty, filled) = (digits.clone().filter(|&used| used == 0).count(), digits.clone().sum::<usize>());
        (filled + unused.clone().take(empty).sum::<usize>()..=filled + unused.rev().take(empty).sum::<usize>())
            .contains(sum)
    }

    fn count_options(&self, board: &[u8], cell: usize) -> usize {
        let seen = self.seen(board, cell);
        (1..=self.size as u8).filter(|&digit| seen >> digit & 1 == 0 && self.can_add_up(board, cell, digit)).count()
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
        let Some(cell) = open.rev().min_by_key(|&cell| self.count_options(board, cell)) else {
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
