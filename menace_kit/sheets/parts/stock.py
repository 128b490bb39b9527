"""Sheets of stickers: which one the settings name, and where its stickers are."""

import re

from menace_kit.errors import KitError, quoted
from menace_kit.kit import Kit
from menace_kit.kit.presets import Stock, presets
from menace_kit.page.shapes import PAPERS, Area
from menace_kit.settings.groups import LABEL_STYLES
from menace_kit.settings.validation import validated


def stock_name(code: str, stock: Stock) -> str:
    return f"{stock.maker} {code}".strip()


def _plain(name: str) -> str:
    return re.sub(r"[\W_]", "", name.casefold())


def _named(kit: Kit) -> tuple[str, Stock]:
    """By any of its codes, with or without its maker. A stock's own code comes before others'."""
    stocks = {
        code: validated(Stock, table, f"templates.stocks.{code}")
        for code, table in presets(kit.settings, "stocks").items()
    }
    others = [(code, stock) for stock in stocks.values() for code in stock.also]
    for code, stock in (*reversed(stocks.items()), *others):
        makers = ("", stock.maker, *stock.maker.split())
        if _plain(kit.settings.labels) in (_plain(maker + code) for maker in makers):
            return code, stock
    choices = ", ".join([*LABEL_STYLES, *(stock_name(*entry) for entry in stocks.items())])
    raise KitError(
        "settings.not_one_of", "labels", found=quoted(kit.settings.labels), choices=choices
    )


def chosen_stock_name(kit: Kit) -> str:
    return stock_name(*_named(kit))


def chosen_stock(kit: Kit) -> Stock:
    name, stock = _named(kit)
    if stock.paper != kit.settings.paper:
        raise KitError(
            "sheets.other_paper",
            "labels",
            stock=stock_name(name, stock),
            needed=PAPERS[stock.paper].name,
            paper=kit.paper.name,
            option=stock.paper,
        )
    right = stock.left + (stock.columns - 1) * stock.pitch_x + stock.width
    bottom = stock.top + (stock.rows - 1) * stock.pitch_y + stock.height
    if right > kit.paper.width + 0.01 or bottom > kit.paper.height + 0.01:
        raise KitError("sheets.stock_off_page", f"templates.stocks.{name}")
    if stock.pitch_x < stock.width or stock.pitch_y < stock.height:
        raise KitError("sheets.stock_overlaps", f"templates.stocks.{name}")
    return stock


def all_stickers(stock: Stock) -> list[Area]:
    """By rows. Each comes from the origin and the pitch, so rounding cannot add up."""
    return [
        Area(
            stock.left + column * stock.pitch_x,
            stock.top + row * stock.pitch_y,
            stock.width,
            stock.height,
        )
        for row in range(stock.rows)
        for column in range(stock.columns)
    ]
