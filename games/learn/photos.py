"""An uploaded picture, made small. Only its pixels are kept: a photo's notes can say where it was taken."""

import io

from PIL import Image, ImageOps

from games.core import Refusal, Text
from games.core.drawing.colours import WHITE

FORMATS = ("PNG", "JPEG", "GIF", "WEBP")
MOST_BYTES, MOST_MEGAPIXELS = 8_000_000, 25
SIDE = 256  # a lesson carries its photos, and is saved at every answer


def read_photo(content: bytes) -> bytes:
    too_many = Refusal(Text("learn-photo-too-many-pixels", most=MOST_MEGAPIXELS))
    try:
        with Image.open(io.BytesIO(content), formats=FORMATS) as image:
            if image.width * image.height > MOST_MEGAPIXELS * 1_000_000:
                raise too_many
            image.draft("RGB", (SIDE * 2, SIDE * 2))
            upright = ImageOps.exif_transpose(image)
            if upright.mode == "I;16":  # converting would clip its greys to white
                upright = upright.point(lambda grey: grey / 256)
            small = upright.convert("RGBA")
    except Image.DecompressionBombError:
        raise too_many from None
    except (OSError, ValueError, SyntaxError, EOFError):
        raise Refusal(Text("learn-photo-unreadable")) from None
    small.thumbnail((SIDE, SIDE))
    flat, saved = Image.new("RGB", small.size, WHITE), io.BytesIO()
    flat.paste(small, mask=small)
    flat.save(saved, "JPEG", quality=80, optimize=True)
    return saved.getvalue()
