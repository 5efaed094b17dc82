"""Add Greek letters, which Nunito lacks, to the shipped font. Run it after `scripts.make_art`.

pip install fonttools
npm pack @fontsource/m-plus-rounded-1c@5.3.0 && tar xf fontsource-m-plus-rounded-1c-5.3.0.tgz
python scripts/add_greek.py package/files/m-plus-rounded-1c-greek-800-normal.woff

The letters have one weight. They come from M PLUS Rounded 1c, which is under the same licence.
"""

import sys
from pathlib import Path

from fontTools.pens.recordingPen import DecomposingRecordingPen
from fontTools.pens.transformPen import TransformPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont

FONT = Path(__file__).parents[1] / "games/core/drawing/art/Nunito.ttf"
GREEK = range(0x386, 0x3CF)


def main(source: Path) -> None:
    font = TTFont(FONT, recalcTimestamp=False)
    font.ensureDecompiled()
    donor = TTFont(source)
    shapes = donor.getGlyphSet()
    scale = font["OS/2"].sCapHeight / donor["glyf"][donor.getBestCmap()[ord("Η")]].yMax
    for point, donor_name in donor.getBestCmap().items():
        if point not in GREEK:
            continue
        outline = DecomposingRecordingPen(shapes)
        shapes[donor_name].draw(outline)
        pen = TTGlyphPen(None)
        outline.replay(TransformPen(pen, (scale, 0, 0, scale, 0, 0)))
        name = f"greek{point:04X}"
        font["glyf"][name] = pen.glyph()
        font["hmtx"][name] = tuple(round(measure * scale) for measure in donor["hmtx"][donor_name])
        font["gvar"].variations[name] = []
        for table in font["cmap"].tables:
            if table.isUnicode():
                table.cmap[point] = name
    font.setGlyphOrder(font["glyf"].glyphOrder)
    del font["HVAR"]  # it has no entry for the new letters; `gvar` gives the same widths
    font.save(FONT)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
