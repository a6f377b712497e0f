"""Trains the digit model, and writes its weights in the form that src/engine/picture/network.rs reads."""

import argparse
import math
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from cells import Painter

SEED = 9
CHANNELS = (1, 16, 32, 48, 96)
HIDDEN = 96
OUTPUTS = 17
"""Ten for the digit, four for its turn, then handwriting, and the logarithms of its weight and its height."""
BATCH = 128
PIXEL_STEP = 1.5 / 127
"""Cells are kept as bytes."""


def draw(painter: Painter, count: int) -> tuple[Tensor, Tensor]:
    cells, labels = np.empty((count, 1, 32, 32), np.int8), np.empty((count, 5), np.float32)
    for index in range(count):
        cell, it = painter.cell()
        cells[index, 0] = np.round(cell / PIXEL_STEP)
        labels[index] = it.digit, it.turn, it.is_handwritten, math.log(it.weight / 0.12), math.log(it.height / 0.5)
    return torch.from_numpy(cells), torch.from_numpy(labels)


def network() -> nn.Sequential:
    layers: list[nn.Module] = []
    for before, after in zip(CHANNELS, CHANNELS[1:]):
        layers += [
            nn.Conv2d(before, after, 3, padding=1, bias=False),
            nn.MaxPool2d(2),
            nn.BatchNorm2d(after),
            nn.ReLU(),
        ]
    layers += [nn.Flatten(), nn.Linear(4 * CHANNELS[-1], HIDDEN), nn.ReLU(), nn.Linear(HIDDEN, OUTPUTS)]
    return nn.Sequential(*layers).to(memory_format=torch.channels_last)


def loss(outputs: Tensor, labels: Tensor) -> Tensor:
    digit, turn, is_handwritten, weight, height = labels.T
    is_filled, is_upright = digit > 0, turn == 0
    # Of a turned digit it is only asked that it is one: a 6 upside down is a 9.
    digits = functional.log_softmax(outputs[:, :10], 1)
    named = -digits.gather(1, digit.long()[:, None])[:, 0] * 0.995 - digits.mean(1) * 0.005
    losses = torch.where(is_filled & ~is_upright, -digits[:, 1:].logsumexp(1), named)
    losses = losses + is_filled * 0.3 * functional.cross_entropy(outputs[:, 10:14], turn.long(), reduction="none")
    style = 0.4 * functional.binary_cross_entropy_with_logits(outputs[:, 14], is_handwritten, reduction="none")
    style = style + (1 - is_handwritten) * functional.smooth_l1_loss(outputs[:, 15], weight, reduction="none", beta=0.1)
    style = style + functional.smooth_l1_loss(outputs[:, 16], height, reduction="none", beta=0.1)
    return (losses + (is_filled & is_upright) * style).mean()


def fit(model: nn.Sequential, cells: Tensor, labels: Tensor, epochs: int) -> None:
    batches = len(cells) // BATCH
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.03)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 4e-3, total_steps=epochs * batches, pct_start=0.15)
    for epoch in range(epochs):
        total = 0.0
        for batch in torch.randperm(len(cells))[: batches * BATCH].view(batches, BATCH):
            error = loss(model(cells[batch] * PIXEL_STEP), labels[batch])
            optimiser.zero_grad()
            error.backward()
            optimiser.step()
            schedule.step()
            total += error.item()
        print(f"Epoch {epoch + 1} of {epochs}: loss {total / batches:.4f}", flush=True)


def judge(model: nn.Sequential, cells: Tensor, labels: Tensor) -> None:
    is_right = model(cells * PIXEL_STEP)[:, :10].argmax(1) == labels[:, 0]
    for name, is_handwritten in (("Printed or empty", 0), ("Handwritten", 1)):
        chosen = (labels[:, 1] == 0) & (labels[:, 2] == is_handwritten)
        print(f"{name}: {is_right[chosen].float().mean():.2%} of {chosen.sum()} fresh cells right")


def packed(weights: Tensor, scale: Tensor, bias: Tensor) -> bytes:
    """For each output its scale, then for each its bias, as floats; then input by input, its weights as bytes."""
    step = weights.abs().amax(0) / 127
    floats = torch.cat([step * scale, bias]).numpy().astype("<f4")
    return bytes(floats.tobytes() + (weights / step).round().to(torch.int8).numpy().tobytes())


def export(model: nn.Sequential) -> bytes:
    layers = []
    for convolution, norm in zip(model[0:16:4], model[2:16:4]):
        scale = norm.weight / (norm.running_var + norm.eps).sqrt()
        weights = convolution.weight.permute(2, 3, 1, 0).flatten(0, 2)
        layers.append(packed(weights, scale, norm.bias - norm.running_mean * scale))
    hidden, last = model[-3], model[-1]
    # The reader keeps a pixel's channels together, where torch keeps a channel's pixels.
    by_pixel = hidden.weight.view(HIDDEN, CHANNELS[-1], 4).permute(2, 1, 0).flatten(0, 1)
    layers.append(packed(by_pixel, torch.ones(HIDDEN), hidden.bias))
    layers.append(packed(last.weight.T, torch.ones(OUTPUTS), last.bias))
    return b"".join(layers)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("weights", type=Path)
    parser.add_argument("--cells", type=int, default=600_000)
    parser.add_argument("--epochs", type=int, default=6)
    arguments = parser.parse_args()
    torch.manual_seed(SEED)
    # Sums in another order would give other weights.
    torch.set_num_threads(1)
    painter, model = Painter(SEED), network()
    fit(model, *draw(painter, arguments.cells), arguments.epochs)
    with torch.no_grad():
        judge(model.eval(), *draw(painter, 10_000))
        arguments.weights.write_bytes(export(model))


if __name__ == "__main__":
    main()
