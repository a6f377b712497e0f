//! The digit model: four convolutions and two dense layers. `scripts/train-digits` makes its weights.

use wide::f32x4;

use super::patch::Patch;

const WEIGHTS: &[u8] = include_bytes!("digits.bin");
const CHANNELS: [usize; 5] = [1, 16, 32, 48, 96];
const HIDDEN: usize = 96;
const OUTPUTS: usize = 17;
/// Outputs are summed this many at a time, which fills the vector registers.
const LANES: usize = 16;

/// What the model makes of one cell.
#[derive(Clone, Copy, Debug)]
pub(super) struct Prediction {
    /// How unlikely each digit is, as minus the logarithm of its chance. 0 stands for an empty cell, or only notes.
    pub(super) costs: [f32; 10],
    /// The same, for the digit's being turned anticlockwise by each number of quarters.
    pub(super) turn_costs: [f32; 4],
    /// The logarithm of the odds that it is written by hand.
    pub(super) handwriting: f32,
    /// The logarithm of the width of its font's strokes, over that of a middling font's.
    pub(super) weight: f32,
    /// In cells.
    pub(super) height: f32,
}

impl Prediction {
    /// The likeliest digit, or 0.
    pub(super) fn best(&self) -> usize {
        (0..10).min_by(|&a, &b| self.costs[a].total_cmp(&self.costs[b])).unwrap_or(0)
    }

    /// Whether it plainly is one digit.
    pub(super) fn is_clear(&self) -> bool {
        self.costs[1..].iter().any(|&cost| cost < 0.15)
    }

    /// The chance that the cell has a digit.
    pub(super) fn filled(&self) -> f32 {
        1.0 - (-self.costs[0]).exp()
    }
}

pub(super) struct Network {
    convolutions: Vec<NetworkLayer>,
    hidden: NetworkLayer,
    last: NetworkLayer,
}

impl Network {
    pub(super) fn new() -> Self {
        let mut bytes = WEIGHTS;
        let convolutions =
            CHANNELS.windows(2).map(|pair| NetworkLayer::read(&mut bytes, 9 * pair[0], pair[1])).collect();
        let hidden = NetworkLayer::read(&mut bytes, 4 * CHANNELS[4], HIDDEN);
        let last = NetworkLayer::read(&mut bytes, HIDDEN, OUTPUTS);
        debug_assert!(bytes.is_empty(), "the weights are of another network");
        Self { convolutions, hidden, last }
    }

    pub(super) fn predict(&self, patch: &Patch) -> Prediction {
        let (mut values, mut side) = (patch.shades().to_vec(), Patch::SIDE);
        for layer in &self.convolutions {
            values = layer.convolve_and_halve(&values, side);
            side /= 2;
        }
        let hidden: Vec<_> = self.hidden.apply(&values).iter().map(|value| value.max(0.0)).collect();
        let outputs = self.last.apply(&hidden);
        Prediction {
            costs: costs(&outputs[..10]),
            turn_costs: costs(&outputs[10..14]),
            handwriting: outputs[14],
            weight: outputs[15],
            height: 0.5 * outputs[16].exp(),
        }
    }
}

fn costs<const N: usize>(scores: &[f32]) -> [f32; N] {
    let best = scores.iter().copied().fold(f32::MIN, f32::max);
    let total = best + scores.iter().map(|score| (score - best).exp()).sum::<f32>().ln();
    std::array::from_fn(|index| total - scores[index])
}

type Lanes = [f32x4; LANES / 4];

/// Some of a layer's outputs.
struct Group {
    biases: Lanes,
    /// For each input.
    weights: Vec<Lanes>,
}

struct NetworkLayer(Vec<Group>);

impl NetworkLayer {
    /// A scale for each output and a bias for each, as floats; then, input by input, the weights as signed bytes.
    fn read(bytes: &mut &[u8], inputs: usize, outputs: usize) -> Self {
        let (floats, rest) = bytes.split_at(8 * outputs);
        let (weights, rest) = rest.split_at(inputs * outputs);
        *bytes = rest;
        let float = |index: usize| f32::from_le_bytes(std::array::from_fn(|byte| floats[4 * index + byte]));
        let group = |first: usize| {
            let lanes = |value: &dyn Fn(usize) -> f32| {
                let padded = |output| if output < outputs { value(output) } else { 0.0 };
                std::array::from_fn(|four| f32x4::new(std::array::from_fn(|lane| padded(first + 4 * four + lane))))
            };
            let row = |row: &[u8]| lanes(&|output| f32::from(row[output].cast_signed()) * float(output));
            let weights = weights.chunks_exact(outputs).map(row).collect();
            Group { biases: lanes(&|output| float(outputs + output)), weights }
        };
        Self((0..outputs).step_by(LANES).map(group).collect())
    }

    fn apply(&self, inputs: &[f32]) -> Vec<f32> {
        self.0.iter().flat_map(|group| add(group.biases, inputs, &group.weights)).flat_map(f32x4::to_array).collect()
    }

    /// A 3x3 convolution, then the most of each 2x2 and 0. Values lie pixel by pixel, with their channels together.
    fn convolve_and_halve(&self, values: &[f32], side: usize) -> Vec<f32> {
        let channels = values.len() / (side * side);
        let stride = (side + 2) * channels;
        let mut padded = vec![0.0; (side + 2) * stride];
        for (y, row) in values.chunks_exact(side * channels).enumerate() {
            padded[(y + 1) * stride + channels..][..row.len()].copy_from_slice(row);
        }
        let convolved = |group: &Group, x: usize, y: usize| {
            let rows = group.weights.chunks_exact(3 * channels).enumerate();
            rows.fold(group.biases, |sums, (row, weights)| {
                add(sums, &padded[(y + row) * stride + x * channels..], weights)
            })
        };
        let mut halved = Vec::with_capacity(side * side / 4 * self.0.len() * LANES);
        for (x, y) in (0..side).step_by(2).flat_map(|y| (0..side).step_by(2).map(move |x| (x, y))) {
            for group in &self.0 {
                let four = [(x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)].map(|(x, y)| convolved(group, x, y));
                for lanes in 0..LANES / 4 {
                    halved.extend(four.iter().fold(f32x4::ZERO, |most, sums| most.fast_max(sums[lanes])).to_array());
                }
            }
        }
        halved
    }
}

fn add(mut sums: Lanes, inputs: &[f32], weights: &[Lanes]) -> Lanes {
    for (&input, weights) in inputs.iter().zip(weights) {
        sums.iter_mut().zip(weights).for_each(|(sum, &weight)| *sum += weight * input);
    }
    sums
}
