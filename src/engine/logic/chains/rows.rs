//! Sets of a graph's nodes, as rows of bits.

/// Rows are whole blocks, which the compiler turns into a few vector instructions.
pub(super) type BitBlock = [u64; 4];

const BLOCK_BITS: usize = 256;

#[derive(Clone)]
pub(super) struct BitRows {
    /// Blocks to a row.
    width: usize,
    blocks: Vec<BitBlock>,
}

impl BitRows {
    /// Empty sets of nodes, with room to add a few more sets.
    pub(super) fn new(rows: usize, nodes: usize) -> Self {
        let width = nodes.div_ceil(BLOCK_BITS).max(1);
        let mut blocks = Vec::with_capacity((rows + 7) * width);
        blocks.resize(rows * width, [0; 4]);
        Self { width, blocks }
    }

    pub(super) fn len(&self) -> usize {
        self.blocks.len() / self.width
    }

    pub(super) fn row(&self, row: usize) -> &[BitBlock] {
        &self.blocks[row * self.width..][..self.width]
    }

    pub(super) fn set(&mut self, row: usize, nodes: &[BitBlock]) {
        self.blocks[row * self.width..][..self.width].copy_from_slice(nodes);
    }

    pub(super) fn contains(&self, row: usize, node: usize) -> bool {
        (self.row(row).as_flattened()[node / 64] >> (node % 64)) & 1 == 1
    }

    pub(super) fn insert(&mut self, row: usize, node: usize) {
        self.blocks[row * self.width..].as_flattened_mut()[node / 64] |= 1 << (node % 64);
    }

    /// Inserts those of a run of nodes, from `first` on, that pass the test. It does not branch on the test, whose
    /// outcome is hard to predict.
    pub(super) fn insert_where<T>(&mut self, row: usize, first: usize, run: &[T], test: impl Fn(&T) -> bool) {
        let words = self.blocks[row * self.width..].as_flattened_mut();
        for (start, chunk) in (first..).step_by(64).zip(run.chunks(64)) {
            let passed = chunk.iter().rfold(0_u64, |passed, item| (passed << 1) | u64::from(test(item)));
            let shifted = u128::from(passed) << (start % 64);
            words[start / 64..].iter_mut().zip([shifted, shifted >> 64]).for_each(|(word, bits)| *word |= bits as u64);
        }
    }

    /// Puts each of two nodes in the other's row.
    pub(super) fn join(&mut self, one: usize, other: usize) {
        self.insert(one, other);
        self.insert(other, one);
    }

    /// Adds a row of the nodes that `links` has for those of the last row, but for those in row `seen`, to which they
    /// are added. Only the nodes among `linked` are followed. Says whether the new row has any.
    pub(super) fn spread(&mut self, links: &Self, linked: &[BitBlock], seen: usize) -> bool {
        let (width, end) = (self.width, self.blocks.len());
        self.blocks.resize(end + width, [0; 4]);
        let (old, new) = self.blocks.split_at_mut(end);
        for node in shared(&old[end - width..], linked) {
            for (reached, linked) in new.iter_mut().zip(&links.blocks[node * width..]) {
                *reached = std::array::from_fn(|word| reached[word] | linked[word]);
            }
        }
        let mut any = 0;
        for (reached, seen) in new.as_flattened_mut().iter_mut().zip(old[seen * width..].as_flattened_mut()) {
            *reached &= !*seen;
            *seen |= *reached;
            any |= *reached;
        }
        any != 0
    }
}

/// The nodes that are in both rows.
pub(super) fn shared<'a>(one: &'a [BitBlock], other: &'a [BitBlock]) -> impl Iterator<Item = usize> + 'a {
    let mut words = one.as_flattened().iter().zip(other.as_flattened()).map(|(one, other)| one & other).enumerate();
    let (mut index, mut word) = (0, 0_u64);
    std::iter::from_fn(move || {
        while word == 0 {
            (index, word) = words.next()?;
        }
        let bit = word.trailing_zeros() as usize;
        word &= word - 1;
        Some(64 * index + bit)
    })
}
