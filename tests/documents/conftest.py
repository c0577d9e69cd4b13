import pytest
from weasyprint import HTML

from assure.documents.reading import read_passages

STYLE = """
@page { size: A5; margin: 20mm 12mm }
body { font: 9pt/1.3 sans-serif }
section { break-before: page }
table { width: 100%; border-collapse: collapse }
td, th { padding: 3pt 0; text-align: right; vertical-align: bottom }
tr > :first-child { text-align: left }
"""


@pytest.fixture
def passages_of(tmp_path):
    def read(content, name="report.md"):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_passages(path, "report", tmp_path)

    return read


@pytest.fixture
def typeset():
    return lambda html, style="": HTML(string=f"<style>{STYLE}{style}</style>{html}").write_pdf()


@pytest.fixture
def draw():
    """A one-page PDF that draws each `(x, y, text)` in the order given, in 10-point Helvetica."""

    def pdf(texts, turned=False):
        matrix = "0 1 -1 0 {y} {x}" if turned else "1 0 0 1 {x} {up}"
        stream = "".join(
            f"BT /F 10 Tf {matrix.format(x=x, y=y, up=800 - y)} Tm <{text.encode('cp1252').hex()}> Tj ET\n"
            for x, y, text in texts
        )
        objects = [
            "<</Type/Catalog/Pages 2 0 R/PageLabels<</Nums[0<</S/r/St 4>>]>>>>",
            "<</Type/Pages/Kids[3 0 R]/Count 1>>",
            "<</Type/Page/Parent 2 0 R/MediaBox[0 0 800 800]/Contents 4 0 R/Resources<</Font<</F 5 0 R>>>>>>",
            f"<</Length {len(stream)}>>stream\n{stream}endstream",
            "<</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding/WinAnsiEncoding>>",
        ]
        body = "".join(f"{number} 0 obj{content}\nendobj\n" for number, content in enumerate(objects, 1))
        return f"%PDF-1.4\n{body}trailer<</Root 1 0 R>>\n%%EOF".encode()

    return pdf
