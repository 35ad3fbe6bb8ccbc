"""Games to share, and what reads the results."""

from io import BytesIO

from pypdf import PdfReader

NAME = "Zoë <b>&amp; $title"
COMMENT = "</script><img src=x onerror=alert(1)> <!-- 😀 $steps"
_PLAYERS = f'[{{0}} "human"] [{{0}}Name "{NAME}"] [Date "2026.03.04"] [GameKey "k1"] '
GAMES = {
    "qubic": _PLAYERS.format("X")
    + '[O "novice"] 111 222 {'
    + COMMENT
    + "} 112 {[%grade best]} 223 (333 {Another way} 334) 113 444 114",
    "foxgeese": _PLAYERS.format("Geese")
    + '[Fox "expert"] h1-g2 e8-d7 {'
    + COMMENT
    + "} f1-e2 {[%grade best]} d7-c6 (d7-e6 {Another way} b1-a2) d1-c2 c6-b5 b1-a2 b5-c4 c2-d3 "
    "c4-b3 g2-h3 b3-c2 a2-b3 c2-d1",
}
"""Each is finished, has a plain fault, and has a variation at its fourth move."""
FAULTS = {"qubic": "3. O 444", "foxgeese": "5. Geese c2-d3"}


def pdf_pages(source):
    """Return the text of each page, with single spaces."""
    pages = PdfReader(BytesIO(source) if isinstance(source, bytes) else source).pages
    return [" ".join(page.extract_text().split()) for page in pages]


def pdf_size(path):
    """Return the first page's width and height, in points."""
    box = PdfReader(path).pages[0].mediabox
    return round(box.width), round(box.height)
