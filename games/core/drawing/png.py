"""A PNG writer that trades a little size for speed: no filters, and ISA-L's deflate."""

import struct
import zlib
from collections.abc import Mapping

from isal import isal_zlib
from PIL import Image

COLOUR_TYPES = {"RGB": 2, "P": 3}
LARGE = 22_000  # bytes; a palette picture over this is worth 4 ms more, for a file a fifth smaller


def encode(image: Image.Image, notes: Mapping[str, str]) -> bytes:
    """An RGB or palette image, with `notes` (Latin-1) as its text chunks."""
    # Each row must begin with a zero, for "no filter". Padding the stride puts one after each row instead.
    stride = image.width * len(image.getbands()) + 1
    rows = memoryview(image.tobytes("raw", image.mode, stride))[:-1]
    deflate = isal_zlib.compressobj(1)
    packed = deflate.compress(b"\0") + deflate.compress(rows) + deflate.flush()
    if image.mode == "P" and len(packed) > LARGE:
        packed = zlib.compress(b"\0" + rows)
    chunks = [(b"IHDR", struct.pack(">IIBBBBB", *image.size, 8, COLOUR_TYPES[image.mode], 0, 0, 0))]
    if image.palette:
        chunks.append((b"PLTE", image.palette.tobytes()))
    chunks += [(b"tEXt", f"{name}\0{note}".encode("latin-1")) for name, note in notes.items()]
    chunks += [(b"IDAT", packed), (b"IEND", b"")]
    return b"\x89PNG\r\n\x1a\n" + b"".join(_chunk(*chunk) for chunk in chunks)


def _chunk(kind: bytes, content: bytes) -> bytes:
    return struct.pack(">I", len(content)) + kind + content + struct.pack(">I", isal_zlib.crc32(kind + content))
