"""Rows of cells, saved as a spreadsheet saves them."""

import csv
from io import BytesIO, StringIO

import openpyxl
from odf.opendocument import OpenDocumentSpreadsheet
from odf.table import Table, TableCell, TableRow
from odf.text import P


def as_csv(rows, delimiter=","):
    file = StringIO()
    csv.writer(file, delimiter=delimiter).writerows(rows)
    return file.getvalue().encode()


def saved(book):
    book.save(file := BytesIO())
    return file.getvalue()


def as_xlsx(*tabs):
    book = openpyxl.Workbook()
    for number, rows in enumerate(tabs, 1):
        tab = book.create_sheet(f"Day {number}")
        for row in rows:
            tab.append(row)
    return saved(book)


def as_ods(rows, repeated=1):
    book, table = OpenDocumentSpreadsheet(), Table(name="Games")
    for row in rows:
        table.addElement(line := TableRow(numberrowsrepeated=repeated))
        for value in row:
            kind = (
                {"valuetype": "float", "value": value}
                if isinstance(value, int)
                else {"valuetype": "string"}
            )
            line.addElement(cell := TableCell(numbercolumnsrepeated=repeated, **kind))
            cell.addElement(P(text=str(value)))
    book.spreadsheet.addElement(table)
    return saved(book)
