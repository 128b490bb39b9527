"""The rule symbols must be the same on every page, and the same as the guide's settings."""

from ..wording import phrase
from .printed_kit import PrintedKit, commonest

Figures = tuple[int, ...]  # for the last boxes of a game, in the order that they were opened
MOST_SHOWN = 3
LAST_BOX_ONLY = {"last": ("win", "draw", "loss"), "last-on-loss": ("loss",)}  # by `reach`


def _stated(kit: PrintedKit) -> dict[str, Figures]:
    """What the symbols should be, as far as the machine and the guide's settings say."""
    stated, expected = kit.stated_rules, {"opening": kit.player.opening or ()}
    if not all(stated.get(name, "").isdecimal() for name in ("win", "draw", "loss")):
        return expected
    win, draw, loss = (int(stated[name]) for name in ("win", "draw", "loss"))
    expected |= {"win": (win,), "draw": (draw,), "loss": (-loss,)}
    if stated.get("graded") == "true" and win > 1:
        expected["win"] = tuple(max(win - before, 1) for before in reversed(range(MOST_SHOWN)))
    # Releases up to 0.2.0 printed `last_only` in place of `reach`.
    reach = "last-on-loss" if stated.get("last_only") == "true" else stated.get("reach", "all")
    for name in LAST_BOX_ONLY.get(reach, ()):
        if beads := expected[name][-1]:
            expected[name] = (0, 0, beads)
    return expected


def show_figures(name: str, figures: Figures) -> str:
    signed = name != "opening"
    return " ".join(f"{n:+}" if n and signed else str(n) for n in figures) or "-"


def check_rewards(kit: PrintedKit) -> dict[str, Figures]:
    """Returns each symbol's figures, if there are any symbols."""
    strips = [(place, reading.symbols) for place, reading in kit.pages if reading.symbols]
    printed = [symbol for _, symbols in strips for symbol in symbols]
    names = {name for name, _ in printed}
    usual = {name: commonest(f for other, f in printed if other == name) for name in names}
    expected = usual | _stated(kit)
    needed = names | {"win", "loss"} | ({"opening"} if kit.player.opening else set())
    for place, symbols in strips:
        for name, figures in symbols:
            if figures != expected[name]:
                found, right = show_figures(name, figures), show_figures(name, expected[name])
                about = phrase(f"verdict.about.{name}")
                kit.fault(place, "verdict.found", about, found=found, expected=right)
        for name in sorted(needed - {name for name, _ in symbols}):
            kit.fault(place, "verdict.unreadable", phrase(f"verdict.about.{name}"))
    return usual
