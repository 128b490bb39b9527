"""The workshop pack: everything that a leader hands out, pins up or reads beforehand."""

from menace_kit.kit import Kit
from menace_kit.page.shapes import Page
from menace_kit.sheets.catalogue import Sheet
from menace_kit.sheets.parts.frame import framed
from menace_kit.sheets.parts.restamping import renumbered
from menace_kit.sheets.poster import poster_page
from menace_kit.sheets.workshop.graph import graph
from menace_kit.sheets.workshop.leader import plans
from menace_kit.sheets.workshop.mat import mat
from menace_kit.sheets.workshop.pupil import pupil_page
from menace_kit.sheets.workshop.questions import questions
from menace_kit.sheets.workshop.roles import role_cards
from menace_kit.sheets.workshop.scores import score_sheet

# By the section of the wording that has each one's title.
FOR_THE_LEADER = {"workshop.plans": plans, "workshop.questions": questions}
TO_HAND_OUT = {
    "pupil": pupil_page,
    "workshop.roles": role_cards,
    "workshop.mat": mat,
    "workshop.scores": score_sheet,
    "workshop.graph": graph,
}


def pages(kit: Kit) -> list[Page]:
    parts = FOR_THE_LEADER | TO_HAND_OUT
    drawn = [(name, shapes) for name, draw in parts.items() for shapes in draw(kit)]
    headed = framed(
        kit,
        "workshop",
        [shapes for _, shapes in drawn],
        headings=[kit.say(f"{name}.title") for name, _ in drawn],
        one_sided={index for index, (name, _) in enumerate(drawn) if name in TO_HAND_OUT},
    )
    return renumbered(kit, "workshop", [*headed, poster_page(kit, kit.paper, "workshop")])


SHEET = Sheet("workshop", 100, pages, extra=True, forecast=True)
