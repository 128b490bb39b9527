"""What the cells of a log mean, whatever a spreadsheet has done to them."""

import re
from decimal import Decimal

SCIENTIFIC = re.compile(r"\d(?:[.,]\d+)?e\+?\d{1,2}")
# Every date that a spreadsheet makes from squares has a 0 beside a digit, or a month's name.
DATE = re.compile(
    r"(?=.*(?:0\d|\d0))\d{1,4}([-/.:])\d{1,2}\1\d{1,4}(?:[ t].*)?"
    r"|.*(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec).*"
)
LIKE_MOVES = re.compile(
    r"[1-9](?:[\s,;|-]{0,3}[1-9]){4}|\d(?:[\s,;|-]{1,3}\d){4}|\d[\s,;|-]{0,3}r\b"
    r"|(?:[a-d][1-4][-x\s]{0,3}){4}"
)
BLANKS = ("", "-", "–", "—", "?", "na", "n/a", "nan", "null", "none")
# What a formula that fails shows, in any language: #NAME?, #¡VALOR!, #N/A, #NV, Err:502 or ####.
ERROR = re.compile(r"#[^\s#]{3,20} ?[!?]|#N/?[ADV]!?|Err ?: ?\d{3}|#{3,}", re.IGNORECASE)


def is_blank(cell: str) -> bool:
    return cell.casefold() in BLANKS


def is_error(cell: str) -> bool:
    return bool(ERROR.fullmatch(cell))


def holds_moves(text: str) -> bool:
    """Say whether some text seems to have a game in it, whatever the machine."""
    folded = text.casefold()
    return bool(LIKE_MOVES.search(folded)) and not DATE.fullmatch(folded)


def in_full(text: str) -> str:
    """`1.49576e+05` as `149576`."""
    if not SCIENTIFIC.fullmatch(text):
        return text
    return f"{Decimal(text.replace(',', '.')).normalize():f}"


def game_number(cell: str) -> int | None:
    """None for a cell that is no number, such as `Total`."""
    plain = re.sub(r"[.,]0{1,2}$|\.$", "", in_full(cell.casefold()))
    number = r"(\d{1,9}|\d{1,3}(?:[ ,.'’]\d{3}){1,2})"
    match = re.fullmatch(rf"(?:[^\W\d]+|#|')?\s*{number}", plain)
    return int(re.sub(r"\D", "", match[1])) if match else None
