"""Small PDFs, written by hand or scanned from typeset ones."""

from io import BytesIO

import pypdfium2
from PIL import Image
from pyhanko.pdf_utils.reader import PdfFileReader
from pyhanko.pdf_utils.writer import copy_into_new_writer


def text(words, y, x=60, before="", size=11):
    return f"q BT {before} /F {size} Tf {x} {y} Td <{words.encode('cp1252').hex()}> Tj ET Q\n"


def written(content, *, page="", resources="", catalog="", objects=(), picture=None, size=(595, 842)):
    """One page with Helvetica as /F. `objects` are numbered from 6, and `picture` is /P."""
    objects = list(objects)
    if picture:
        picture.convert("L").save(jpeg := BytesIO(), "jpeg", quality=92)
        entries = f"/Subtype/Image/Width {picture.width}/Height {picture.height}/ColorSpace/DeviceGray"
        objects.append(stream(jpeg.getvalue().decode("latin-1"), f"{entries}/BitsPerComponent 8/Filter/DCTDecode"))
        resources += f"/XObject<</P {5 + len(objects)} 0 R>>"
    parts = [
        f"<</Type/Catalog/Pages 2 0 R{catalog}>>",
        "<</Type/Pages/Kids[3 0 R]/Count 1>>",
        f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 {size[0]} {size[1]}]/Contents 4 0 R{page}"
        f"/Resources<</Font<</F 5 0 R>>{resources}>>>>",
        stream(content),
        "<</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding/WinAnsiEncoding>>",
        *objects,
    ]
    body = "".join(f"{number} 0 obj\n{part}\nendobj\n" for number, part in enumerate(parts, 1))
    return f"%PDF-1.7\n{body}trailer<</Root 1 0 R>>\n%%EOF".encode("latin-1")


def stream(content, entries=""):
    return f"<<{entries}/Length {len(content)}>>stream\n{content}\nendstream"


def picture_of(pdf, page=0):
    with pypdfium2.PdfDocument(pdf) as document:
        return document[page].render(scale=200 / 72, grayscale=True).to_pil().convert("L").copy()


def scan_of(picture, angle=0):
    turned = picture.rotate(angle, Image.Resampling.BICUBIC, expand=True, fillcolor=255)
    turned.save(pdf := BytesIO(), "pdf", resolution=200, quality=90)
    return pdf.getvalue()


def joined(*pdfs):
    with pypdfium2.PdfDocument.new() as whole:
        for pdf in pdfs:
            with pypdfium2.PdfDocument(pdf) as part:
                whole.import_pages(part)
        whole.save(content := BytesIO())
    return content.getvalue()


def encrypted(pdf, password):
    writer = copy_into_new_writer(PdfFileReader(BytesIO(pdf)))
    writer.encrypt("owner", password)
    writer.write(output := BytesIO())
    return output.getvalue()
