"""For the leader: whether the machine can force a win, and how."""

from menace_kit.kit import Kit
from menace_kit.page.flow import Flow


def add_strategy(kit: Kit, flow: Flow) -> None:
    """Add nothing for a game whose best play is too long to describe."""
    if sentences := kit.words.strategy:
        flow.heading(kit.say("common.force_a_win"), keep=8)
        flow.paragraph(" ".join(sentences))
