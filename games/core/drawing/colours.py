"""The colours that all pictures share. White reads at 5.4:1 or better on every frame colour."""

INK = "#22283A"
MUTED = "#625E6B"
WHITE = "#FFFFFF"
PAPER = "#FFF8EA"
SAND = "#F3E6CB"
LINE = "#DCCBA6"
GOLD = "#FFC53D"  # look here
GOOD = "#1E7F46"
BAD = "#C5362F"
BLUSH = "#FDE4DE"
WOOD = "#B9793F"
BARK = "#7D4A24"

# Frames
TEAL = "#14746F"
PLUM = "#6A45A8"
RUST = "#9A4F1E"
BLUE = "#2559AD"
BERRY = "#B93A6A"
SLATE = "#46557A"
