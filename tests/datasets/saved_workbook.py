"""One audit in one workbook. `saved.xls` and `saved.ods` are what LibreOffice Calc made of it:

python -m tests.datasets.saved_workbook && soffice --headless --convert-to ods saved.xlsx
"""

from datetime import datetime

from openpyxl import Workbook
from openpyxl.comments import Comment

ACCOUNTS = '_("$"* #,##0_);_("$"* (#,##0);_("$"* "-"??_);_(@_)'
BY_SIZE = '[>=1000000]0.0,,"M";[>=1000]0.0,"K";0'
NUMBERS = [
    (-0.05, "+0.0%;-0.0%", "-5.0%"),
    (0.05, "+0.0%;-0.0%", "+5.0%"),
    (-0.05, "0.0%;(0.0%)", "-5.0%"),
    (-0.05, '"▲"0.0%;"▼"0.0%', "▼-5.0%"),
    (-0.1, "0%", "-10%"),
    (0.1654, "0%", "16.54%"),
    (0, '0%;-0%;"-"', "0%"),
    (16.5, '0.0"%"', "16.5%"),
    (4.6, 'General" million"', "4.6 million"),
    (-4.6, 'General" million"', "-4.6 million"),
    (-4.6, '0.0" million";(0.0" million")', "-4.6 million"),
    (1_234_567, '0.0,,"m"', "1.234567m"),
    (48_000, '#,##0,"k"', "48.000k"),
    (1_234_567, '#,##0," t"', "1,234.567 t"),
    (1_234_567, "#,##0,", "1,234,567"),
    (1_234_567, '0.0,," Cr"', "1234567"),
    (1500, BY_SIZE, "1.500K"),
    (-1500, BY_SIZE, "-1500"),
    (-5, ACCOUNTS, "-$5"),
    (0, ACCOUNTS, "$0"),
    (-4.6, "[$USD] #,##0.00", "USD -4.60"),
    (4.6, "#,##0.00\\ [$€-407]", "4.60 €"),
    (5, "[$-409]0.00", "5.00"),
    (-5, "0;[Red]0", "-5"),
    (-5, "0;0-", "-5"),
    (-0.001, "0.0", "-0.001"),
    (5, '0 "tCO2e"', "5 tCO2e"),
    (1.25e9, '0.00E+00" t"', "1250000000 t"),
    (1_234_567_890_123, "General", "1234567890123"),
    (5, ";;;", "5"),
    (datetime(2030, 1, 1), "yyyy", "2030"),
]
REPLY = "  Yes,  it has.\n\nSee page 4 "


def workbook():
    book = Workbook()
    key = book.active
    key.title = "Key"
    key.append(["document", "question_id", "type", "question", "answer"])
    for number, (value, number_format, _) in enumerate(NUMBERS, 1):
        key.append(["Alder" if number == 1 else None, f"Q{number}", "number", f"What is figure {number}?", value])
        key.cell(number + 1, 5).number_format = number_format
    key.append([None, "B1", "binary", "Is it listed?", True])
    key.merge_cells(f"A2:A{key.max_row}")
    key["E2"].comment = Comment("Check this.", "Expert 1")
    key.row_dimensions[3].hidden = True

    log = book.create_sheet("Log")
    log.append(["document", "question_id", "run", "response", "captured_at", "my notes"])
    log.append(["Alder", "B1", 1, REPLY, datetime(2026, 3, 1, 9, 30)])
    log.append(["Alder", "B1", 2, "See the report.", datetime(2026, 3, 2)])
    log.append(["Alder", "B1", 3, "No"])
    log.append(["Alder", "B1", 4])
    log.merge_cells("D4:D5")
    log["D3"].hyperlink = "https://example.com/report"
    log.row_dimensions[3].hidden = log.row_dimensions[4].hidden = log.row_dimensions[9].hidden = True
    log.column_dimensions["C"].hidden = log.column_dimensions["F"].hidden = True

    talks = book.create_sheet("Talks")
    talks.append(["question_id", "message", "reply"])
    talks.append(["B1", "Is it listed?", "Yes."])
    talks.sheet_state = "hidden"

    sums = book.create_sheet("Sums")
    sums.append(["=1/4", '="a"&"b"', '=""', "=1/0"])
    sums["A1"].number_format = "0%"
    return book


if __name__ == "__main__":
    workbook().save("saved.xlsx")
