"""Questions to discuss, the exit ticket, and the curriculum that the lesson serves."""

from menace_kit.games import Outcome
from menace_kit.kit import Kit
from menace_kit.page.flow import Flow, fitted_flow
from menace_kit.page.pens import DASHED_SCISSORS, RULED
from menace_kit.page.shapes import Area, Rect, Shape, line
from menace_kit.page.style import BLACK, STRONG, Type
from menace_kit.page.text import text
from menace_kit.sheets.parts.frame import body
from menace_kit.sheets.parts.strategy import add_strategy
from menace_kit.sheets.workshop import cartoons
from menace_kit.sheets.workshop.plan_parts import SIZES

LETTERS = "ABC"
# The exit ticket's questions, each with the place of its right answer.
TICKET = {"how": 1, "where": 2, "other_game": 0}
# The codes are the same in every language, and `lesson.curriculum` says what each is about.
CURRICULUM = {
    "england": "KS2, KS3",
    "csta": "E3-ALG-ML-02, E4-SOC-HU-18, HS-ALG-PS-04",
    "ai4k12": "3-A-i",
    "unesco": "CG4.1.3.2",
}


def _add_questions(kit: Kit, flow: Flow, level: str, asked: dict[str, bool]) -> None:
    say, machine = kit.say, kit.machine
    facts = {"moves": sum(len(box.moves) for box in machine.boxes), "rows": len(machine.rows)}
    flow.heading(say(f"lesson.{level}.title"), keep=8)
    for name in filter(asked.get, asked):
        flow.paragraph(say(f"lesson.{level}.{name}", **facts))


def questions(kit: Kit, with_strategy: bool = True) -> list[list[Shape]]:
    say, machine = kit.say, kit.machine
    blames_last = kit.rules.reaches_last_only(Outcome.LOSS)
    easy = dict.fromkeys(("better", "told", "where", "differ", "knows", "late"), True)
    harder = {
        "parameters": True,
        "blame": blames_last,
        "luck": not blames_last,
        "trainer": True,
        "symmetry": len(machine.rows) > len(machine.boxes),
        "bigger": True,
    }

    def fill(flow: Flow) -> None:
        _add_questions(kit, flow, "easy", easy)
        _add_questions(kit, flow, "harder", harder)
        if with_strategy:
            add_strategy(kit, flow)
        flow.heading(say("lesson.ticket.answers"), keep=8)
        answers = (
            f"{number}{LETTERS[right]}: {say.each(f'lesson.ticket.{name}.choices')[right]}"
            for number, (name, right) in enumerate(TICKET.items(), 1)
        )
        flow.paragraph(" ".join(answers))
        flow.heading(say("lesson.curriculum.title"), keep=8)
        links = (say(f"lesson.curriculum.{name}", codes=c) for name, c in CURRICULUM.items())
        flow.paragraph(" ".join([*links, say("lesson.curriculum.ours")]))

    return fitted_flow(body(kit), SIZES, fill).pages


def _ticket(kit: Kit, area: Area) -> list[Shape]:
    say, head = kit.say, area._replace(height=13)

    def fill(flow: Flow) -> None:
        for number, name in enumerate(TICKET, 1):
            flow.paragraph(f"{number}. {say(f'lesson.ticket.{name}.ask')}")
            choices = zip(LETTERS, say.each(f"lesson.ticket.{name}.choices"), strict=False)
            flow.ticks(f"{letter}  {choice}" for letter, choice in choices)
            flow.y += 2

    name = text(head.x + 14, head.bottom - 2, say("lesson.ticket.name"), STRONG, width=18)
    title = say("lesson.ticket.how_to")
    return [
        *cartoons.robot((head.x + 5.5, head.centre[1] - 0.5), 11, Outcome.WIN),
        text(name.x, head.y + 4, title, Type(BLACK, 12), width=head.width - 14),
        name,
        line(name.x + 19, name.y, head.right, name.y, RULED),
        *fitted_flow(area.below(head.bottom, 2), (12, *SIZES), fill).only_page("lesson.ticket"),
    ]


def exit_tickets(kit: Kit) -> list[list[Shape]]:
    """Draw four tickets on a page."""
    places = [place for row in body(kit).rows(2) for place in row.columns(2)]
    outlines: list[Shape] = [Rect(place, pen=DASHED_SCISSORS) for place in places]
    return [outlines + [shape for place in places for shape in _ticket(kit, place.inset(4.5))]]
