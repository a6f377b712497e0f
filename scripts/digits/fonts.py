"""The open fonts that the digit model learns from, as pictures of their nine digits."""

import subprocess
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFont
from scipy import ndimage
from skimage.morphology import skeletonize

# Files with no digits in the digits' places, or with ones that no puzzle is set in.
UNFIT = ("D050000L", "StandardSymbols", "Z003", "chorus", "Math", "_K", "_I.", "Hairline", "Thin", "Tamil", "[")
HEIGHT = 64


@dataclass(frozen=True)
class Face:
    """One weight and slant of a font."""

    digits: list[Image.Image]
    """1 to 9, white on black, each cropped to its ink."""
    spines: list[np.ndarray]
    """The points along the middle of each digit's strokes, in heights from its centre."""
    weight: float
    """The width of a stroke over the height of a digit."""
    is_italic: bool


def packages(kind: str) -> list[str]:
    lines = (line.split() for line in Path(__file__).with_name("fonts.txt").read_text().splitlines())
    return [words[0] for words in lines if words[1:2] == [kind]]


def families(kind: str) -> list[list[Face]]:
    """The faces of each Debian package of this kind: "print" or "hand"."""
    return [[face(path) for path in files(package)] for package in packages(kind)]


def files(package: str) -> list[str]:
    listing = subprocess.run(["dpkg", "-L", package], capture_output=True, text=True, check=True).stdout
    fonts = (path for path in listing.splitlines() if path.endswith((".ttf", ".otf")))
    return sorted(path for path in fonts if not any(word in Path(path).name for word in UNFIT))


def face(path: str) -> Face:
    font = ImageFont.truetype(path, 160)
    digits = [glyph(font, str(digit)) for digit in range(1, 10)]
    inks = [np.asarray(digit) > 127 for digit in digits]
    skeletons = [skeletonize(np.pad(ink, 1))[1:-1, 1:-1] for ink in inks]
    depths = [ndimage.distance_transform_edt(np.pad(ink, 1))[1:-1, 1:-1][it] for ink, it in zip(inks, skeletons)]
    spines = [(np.argwhere(it)[:, ::-1] - np.array(it.shape[::-1]) / 2) / HEIGHT for it in skeletons]
    weight = (2 * float(np.concatenate(depths).mean()) - 1) / HEIGHT
    style = str(font.getname()[1])
    return Face(digits, spines, weight, is_italic="Italic" in style or "Oblique" in style)


def glyph(font: ImageFont.FreeTypeFont, text: str) -> Image.Image:
    sheet = Image.new("L", (400, 400))
    ImageDraw.Draw(sheet).text((200, 200), text, fill=255, font=font, anchor="mm")
    ink = sheet.crop(sheet.getbbox())
    return ink.resize((max(1, round(ink.width * HEIGHT / ink.height)), HEIGHT), Image.Resampling.LANCZOS)
