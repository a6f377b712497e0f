"""Draws one cell of a board as a camera or a screenshot might show it, with its labels."""

import math
from dataclasses import dataclass
from random import Random

import numpy as np
from PIL import Image, ImageDraw
from scipy import ndimage

import fonts

SIDE = 64
"""Cells are drawn at twice the size that the model sees."""
Y, X = (np.mgrid[:SIDE, :SIDE].astype(np.float32) + 0.5) / SIDE - 0.5


@dataclass
class Label:
    digit: int = 0
    """0 for a cell that is empty or has only notes."""
    is_handwritten: bool = False
    turn: int = 0
    """Quarter turns anticlockwise."""
    weight: float = 0.1
    height: float = 0.5


def normalised(cell: np.ndarray) -> np.ndarray:
    """Makes the ground 0 and the ink about 1. `Patch::from_shades` in src/engine/picture/patch.rs does the same."""
    middle = np.sort(cell[6:26, 6:26], axis=None)
    low, ground, high = middle[4], middle[200], middle[395]
    reach = high - ground if high - ground > ground - low else low - ground
    return np.clip((cell - ground) / math.copysign(max(abs(reach), 10), reach), -1.5, 1.5)


class Painter:
    def __init__(self, seed: int) -> None:
        self.random = Random(seed)
        self.between = self.random.uniform
        self.prints = fonts.families("print")
        self.hands = fonts.families("hand")
        grain = np.random.default_rng(seed).standard_normal((512, 512)).astype(np.float32)
        blurred = [ndimage.gaussian_filter(grain, sigma) for sigma in (0, 0.7, 1.5, 3, 8)]
        self.grains = [it / it.std() for it in blurred]

    def chance(self, share: float) -> bool:
        return self.random.random() < share

    def grain(self, coarseness: int, side: int = SIDE) -> np.ndarray:
        top, left = self.random.randrange(512 - side), self.random.randrange(512 - side)
        return self.grains[coarseness][top : top + side, left : left + side]

    def cell(self) -> tuple[np.ndarray, Label]:
        on_paper = self.chance(0.6)
        ink, label = self.writing(on_paper)
        contrast = math.exp(self.between(math.log(35), math.log(230)))
        shade = self.paper(ink, label) if on_paper else self.screen(ink, label)
        shade = shade * contrast
        small = self.photographed(shade, label) if on_paper else self.resampled(shade)
        if self.chance(0.12):
            label.turn = self.random.randrange(1, 4)
            small = np.rot90(small, label.turn)
        return normalised(small * self.random.choice((-1, 1))), label

    def writing(self, on_paper: bool) -> tuple[np.ndarray, Label]:
        digit = self.random.randrange(1, 10)
        if self.chance(0.13):
            return np.zeros_like(X), Label()
        if self.chance(0.12):
            return (self.pencil_marks() if on_paper else self.notes()), Label()
        x, y = self.random.gauss(0, 0.045), self.random.gauss(0, 0.05)
        if on_paper and self.chance(0.35):
            height = self.between(0.48, 0.92)
            ink = self.handwritten(digit, height, 1.4 * x, y)
            return ink, Label(digit, is_handwritten=True, height=height)
        face, height = self.face(on_paper), self.between(0.3, 0.78) if on_paper else self.between(0.24, 0.74)
        ink = self.printed(face, digit, height, x, y, askew=0.05 if on_paper else 0.005)
        if not on_paper and self.chance(0.12):
            ink = np.maximum(ink, self.fault_mark(height, x, y))
        return ink, Label(digit, weight=face.weight, height=height)

    def face(self, on_paper: bool) -> fonts.Face:
        # The first few families are those that most puzzles are set in, or their twins.
        family = self.random.choice(self.prints[:6] if self.chance(0.45) else self.prints)
        face = self.random.choice(family)
        return self.face(on_paper) if face.is_italic and self.chance(0.93 if on_paper else 0.75) else face

    def printed(self, face: fonts.Face, digit: int, height: float, x: float, y: float, askew: float = 0) -> np.ndarray:
        glyph = face.digits[digit - 1]
        tall = max(4, round(height * SIDE))
        wide = max(2, round(glyph.width * tall / glyph.height * self.between(0.88, 1.14)))
        glyph = glyph.resize((wide, tall), Image.Resampling.BILINEAR)
        lean, tilt = self.random.gauss(0, askew), self.random.gauss(0, askew)
        across, down = (x + 0.5) * SIDE, (y + 0.5) * SIDE
        matrix = (1, lean, wide / 2 - across - lean * down, tilt, 1, tall / 2 - down - tilt * across)
        placed = glyph.transform((SIDE, SIDE), Image.Transform.AFFINE, matrix, Image.Resampling.BILINEAR)
        return np.asarray(placed, np.float32) / 255

    def handwritten(self, digit: int, height: float, x: float, y: float) -> np.ndarray:
        """Follows a font's strokes with an unsteady pen."""
        family = self.random.choice(self.hands if self.chance(0.8) else self.prints[:6])
        points = self.random.choice(family).spines[digit - 1]
        if digit == 7 and self.chance(0.3):
            bar = np.linspace(-0.25, 0.3, 30)
            points = np.vstack([points, np.stack([bar, self.between(-0.05, 0.1) - bar * self.between(0, 0.3)], 1)])
        for _ in range(3):
            wave = np.array([self.random.gauss(0, 3.2), self.random.gauss(0, 3.2)])
            sway = np.array([self.random.gauss(0, 0.04), self.random.gauss(0, 0.04)])
            points = points + np.sin(points @ wave + self.between(0, 7))[:, None] * sway
        slant = np.array([[self.between(0.7, 1.25), self.random.gauss(0, 0.1)], [self.random.gauss(-0.1, 0.17), 1]])
        places = np.clip((points @ slant * height + (x + 0.5, y + 0.5)) * SIDE, 0, SIDE - 1).astype(int)
        trace = np.zeros_like(X)
        trace[places[:, 1], places[:, 0]] = 1
        nib = self.between(0.6, 1.7)
        stroke = np.minimum(ndimage.gaussian_filter(trace, nib) * nib * self.between(2.4, 4), 1)
        return stroke * np.clip(1 + self.grain(4) * self.between(0, 0.25), 0.3, 1.3)

    def notes(self) -> np.ndarray:
        face, height, ink = self.face(on_paper=False), self.between(0.13, 0.26), np.zeros_like(X)
        digits = sorted(self.random.sample(range(1, 10), self.random.choice((1, 1, 2, 2, 3, 3, 4, 5, 6, 7, 9))))
        # A larger note that stands alone is told from a small digit by the rest of the board.
        height = min(height, 0.2) if len(digits) == 1 else height
        pitch, in_a_line, y = self.between(0.25, 0.33), self.chance(0.25), self.random.choice((-0.3, 0, 0, 0.3))
        for place, digit in enumerate(digits):
            if in_a_line:
                step = min(0.8 * height, 0.85 / len(digits))
                at = (place - (len(digits) - 1) / 2) * step, y
                note = self.printed(face, digit, step / 0.8, *at)
            else:
                at = ((digit - 1) % 3 - 1) * pitch, ((digit - 1) // 3 - 1) * pitch
                note = self.printed(face, digit, height, *at)
            if self.chance(0.12):
                spot = self.disc(*at, pitch / 2) * self.between(0.2, 1)
                note = np.abs(spot - note * spot.max()) if spot.max() > 0.6 else np.maximum(spot, note)
            ink = np.maximum(ink, note)
        return self.shifted(ink)

    def pencil_marks(self) -> np.ndarray:
        spots = [(x, y) for x in (-0.27, 0, 0.27) for y in (-0.25, 0.25)]
        marks = [
            self.handwritten(self.random.randrange(1, 10), self.between(0.18, 0.4), x, y + self.random.gauss(0, 0.04))
            for x, y in self.random.sample(spots, self.random.choice((1, 1, 2, 2, 3, 4)))
        ]
        return np.max(marks, axis=0)

    def fault_mark(self, height: float, x: float, y: float) -> np.ndarray:
        """Apps underline a digit, or strike it through, so that a fault does not rest on colour."""
        width = self.between(0.012, 0.028)
        if self.chance(0.6):
            under = self.line(Y - y - height / 2 - self.between(0.04, 0.12), width) * (abs(X - x) < 0.42 * height)
            return under * (np.sin(X * self.between(45, 90)) > 0) if self.chance(0.3) else under
        sheet = Image.new("L", (SIDE, SIDE))
        reach, rise = self.between(15, 22), self.between(0.5, 1)
        across, down = (x + 0.5) * SIDE, (y + 0.5) * SIDE
        ends = (across - reach, down + reach * rise, across + reach, down - reach * rise)
        ImageDraw.Draw(sheet).line(ends, fill=255, width=self.random.randrange(1, 4))
        return np.asarray(sheet, np.float32) / 255

    def shifted(self, layer: np.ndarray) -> np.ndarray:
        return np.roll(layer, (self.random.randint(-2, 2), self.random.randint(-2, 2)), (0, 1))

    @staticmethod
    def line(distance: np.ndarray, half_width: float) -> np.ndarray:
        return np.clip((half_width - abs(distance)) * SIDE + 0.5, 0, 1)

    def disc(self, x: float, y: float, radius: float) -> np.ndarray:
        return self.line(np.hypot(X - x, Y - y), radius)

    def rules(self, drift: float) -> np.ndarray:
        """The lines around the cell, where a grid that was not quite found leaves them."""
        ink, thin = np.zeros_like(X), self.between(0.05, 1.2)
        for along, across in ((X, Y), (Y, X)):
            shift, lean = self.random.gauss(0, drift), self.random.gauss(0, drift)
            for side in (-0.5, 0.5):
                is_thick = self.chance(0.33)
                width = self.between(0.015, 0.07) if is_thick else self.between(0.006, 0.025)
                rule = self.line(across - side - shift - lean * along, width)
                ink = np.maximum(ink, rule * (self.between(thin, 1.5) if is_thick else thin))
        return ink

    def paper(self, ink: np.ndarray, label: Label) -> np.ndarray:
        is_print = label.digit and not label.is_handwritten
        if is_print and self.chance(0.4):
            spread = ndimage.gaussian_filter(ink, 1.0) - self.between(0.25, 0.6)
            ink = np.clip(spread * 4 + 0.5, 0, 1) * np.clip(1 - self.grain(2) * self.between(0, 0.15), 0, 1)
        shade = np.maximum(ink * (1 if is_print else self.between(0.3, 1)), self.rules(0.045))
        if self.chance(0.3 if label.digit else 0.55):
            shade += self.showing_through() * self.between(0.02, 0.13)
        if self.chance(0.1):
            shade += self.disc(self.between(-0.5, 0.5), self.between(-0.5, 0.5), self.between(0.01, 0.05)) * 0.7
        if self.chance(0.2):
            angle = self.between(0, 7)
            edge = X * math.cos(angle) + Y * math.sin(angle) + self.between(-0.4, 0.4)
            shadow = np.tanh(edge * self.between(3, 25)) if self.chance(0.7) else self.line(edge, 0.015)
            shade += shadow * self.between(0, 0.25)
        return shade + self.grain(4) * self.between(0, 0.03) + self.grain(3) * self.between(0, 0.015)

    def showing_through(self) -> np.ndarray:
        at = self.random.gauss(0, 0.18), self.random.gauss(0, 0.18)
        behind = self.printed(self.face(on_paper=True), self.random.randrange(1, 10), self.between(0.3, 0.9), *at)
        return ndimage.gaussian_filter(behind[:, ::-1], 1.2)

    def screen(self, ink: np.ndarray, label: Label) -> np.ndarray:
        # A note is read alone, cut out of its cell.
        shade = np.zeros_like(X) if self.chance(0.2) else self.rules(0.015) * self.random.choice((1, 1, 1, -1))
        if self.chance(0.2):
            power, radius = self.random.choice((2, 2, 5, 30)), self.between(max(0.38, label.height * 0.62), 0.5)
            distance = (abs(X) ** power + abs(Y) ** power) ** (1 / power)
            is_ring = self.chance(0.4)
            badge = (
                self.line(distance - radius, self.between(0.01, 0.04)) if is_ring else 1 - self.line(distance, radius)
            )
            shade += self.shifted(badge) * self.between(-1, 1.4)
        if self.chance(0.05):
            shade += (X * self.random.choice((-1, 1)) + Y * self.random.choice((-1, 1)) > 0.7) * self.between(0.2, 1)
        if self.chance(0.15):
            shade += self.grain(self.random.randrange(1, 5)) * self.between(0, 0.04)
        return shade * (1 - ink) + ink

    def photographed(self, shade: np.ndarray, label: Label) -> np.ndarray:
        blur = self.between(0, 1) ** 1.2 * label.height * (4 if label.is_handwritten else 7.6)
        shade = ndimage.gaussian_filter(shade, (blur * self.between(0.7, 1.15), blur * self.between(0.7, 1.15)))
        if self.chance(0.3):
            shade += (shade - ndimage.gaussian_filter(shade, blur + 2)) * self.between(0.3, 1.5)
        small = self.resampled(shade) if blur < 1.5 else halved(shade)
        noise = min(self.between(0, 5), 0.5 + 0.06 * float(np.ptp(small[6:26, 6:26])))
        return small + self.grain(self.random.randrange(3), SIDE // 2) * noise

    def resampled(self, shade: np.ndarray) -> np.ndarray:
        """As if the picture had few pixels to a cell."""
        if self.chance(0.5):
            side = self.random.randrange(17, 48)
            coarse = Image.fromarray(shade.astype(np.float32)).resize((side, side), Image.Resampling.HAMMING)
            shade = np.asarray(coarse.resize((SIDE, SIDE), Image.Resampling.BILINEAR))
        return halved(shade) + self.grain(0, SIDE // 2) * self.random.choice((0, 0, 0.5, 1.5))


def halved(shade: np.ndarray) -> np.ndarray:
    return (shade[::2, ::2] + shade[1::2, ::2] + shade[::2, 1::2] + shade[1::2, 1::2]) / 4
