"""Writes the testers' workbooks in this folder, with programs other than the one that assure reads them with.

It needs XlsxWriter, Pillow and LibreOffice: python make.py
"""

import io
import subprocess
import tempfile
from pathlib import Path

import xlsxwriter
from PIL import Image

HERE = Path(__file__).parent


def picture():
    Image.new("RGB", (60, 40), "red").save(data := io.BytesIO(), "png")
    return {"image_data": data}


def write(layout):
    book = xlsxwriter.Workbook(HERE / f"{layout}.xlsx")
    tab, red = book.add_worksheet("Replies"), book.add_format({"bold": True, "color": "red"})
    if layout == "rows":
        headings = ["document", "question_id", "run", "response", "notes", "length"]
        tab.add_table("A1:F3", {"columns": [{"header": heading} for heading in headings]})
        for run, length in [(1, 14), (2, 0)]:
            tab.write_row(run, 0, ["Acme", "Q1", run])
            tab.write_formula(run, 5, f"=LEN(D{run + 1})", None, length)
        tab.write("E3", "mine")
    else:
        tab.write_row(0, 0, ["Document", "Question ID", "Notes", "Run 1", "Run 2"])
        tab.write_row(1, 0, ["Acme", "Q1"])
    tab.write_rich_string("D2", "Yes, ", red, "they fell")
    tab.write_comment("D3", "A comment")
    tab.insert_textbox("B8", "A shape")
    tab.insert_image("G8", "red.png", picture())
    tab.data_validation("E2:E9", {"validate": "list", "source": ["mine", "yours"]})
    tab.conditional_format("C2:C4", {"type": "data_bar", "data_bar_2010": True})
    other = book.add_worksheet("Summary")
    other.write_column("A1", [1, 2, 3])
    other.write_formula("B1", "=SUM(A1:A3)", None, 6)
    other.add_sparkline("C1", {"range": "A1:A3"})
    other.embed_image("D1", "red.png", picture())
    chart = book.add_chart({"type": "bar"})
    chart.add_series({"values": "=Summary!A1:A3"})
    book.add_chartsheet("Chart").set_chart(chart)
    book.define_name("Total", "=Summary!$B$1")
    book.set_custom_property("Label", "Confidential")
    book.close()


def convert(name):
    layout, suffix = name.split("-")[0], Path(name).suffix
    with tempfile.TemporaryDirectory() as folder:
        options = [f"-env:UserInstallation={Path(folder).as_uri()}", "--convert-to", suffix[1:], "--outdir", folder]
        subprocess.run(["soffice", "--headless", *options, HERE / f"{layout}.xlsx"], check=True)
        (HERE / name).write_bytes(Path(folder, layout + suffix).read_bytes())


if __name__ == "__main__":
    write("rows")
    write("columns")
    for name in ("rows-libre.xlsx", "columns-libre.xlsx", "rows-libre.ods", "rows-libre.xls"):
        convert(name)
