"""A picture that cannot show whether its page is sound must be taken again. These say why."""

from enum import Enum

from ..wording import Phrase, phrase


class Weakness(Enum):
    """Each value names its two sentences in `templates/wording/retake.toml`."""

    SMALL = "small"
    BLURRED = "blurred"
    DARK = "dark"
    GRAINY = "grainy"
    OUTSIDE = "outside"
    BLACK_AND_WHITE = "black_and_white"
    COMPACT = "compact"
    COARSE_EXPORT = "coarse_export"

    @property
    def reason(self) -> Phrase:
        return phrase(f"retake.{self.value}.reason")

    @property
    def advice(self) -> Phrase:
        return phrase(f"retake.{self.value}.advice")
