"""Ask which machine, and which set of its boxes, is on the table."""

from flask import abort, redirect, render_template, request
from flask.typing import ResponseReturnValue

from menace_kit.choosing.ready_made import ready_made_machines
from menace_kit.event.live.desk import Desk
from menace_kit.event.live.sets import kit_of, real_sets
from menace_kit.kit import Kit
from menace_kit.settings.trained import set_name
from menace_kit.web import pictures
from menace_kit.web.language import language
from menace_kit.web.shared import shared


def _offered(prints: dict[str, Kit]) -> dict[str, object]:
    """The print in the reader's language comes first, and is the one pictured."""
    files = sorted(prints, key=lambda file: prints[file].settings.language != language())
    kit = prints[files[0]]
    return {
        "picture": pictures.label_picture(kit, kit.machine.boxes[1]),
        "prints": {file: prints[file] for file in files},
    }


def question(desk: Desk) -> str:
    """Once a design is known, only its sets are offered."""
    is_design_known = desk.design and desk.must_ask and "which" not in request.args
    if desk.design and is_design_known and not desk.record.tag.hidden:
        records = desk.sets_of(desk.design)
        return render_template("operate/which_boxes.html", design=desk.design, records=records)
    return render_template(
        "operate/which_machine.html",
        records=real_sets(desk.sets.values()),
        ready_made={name: _offered(prints) for name, prints in ready_made_machines().items()},
    )


def answer() -> ResponseReturnValue:
    form = request.form
    with shared().desk.held() as desk:
        if "ready_made" in form:
            prints = {f: kit for each in ready_made_machines().values() for f, kit in each.items()}
            desk.hand_over((prints.get(form["ready_made"]) or abort(404)).settings)
        elif "offered" in form:
            desk.hand_over(kit_of(desk.find(form.get("offered", 0, int))).settings)
        elif desk.must_ask:  # or else this is the second half of a double tap
            desk.new_set(desk.event.kit.settings, set_name(form.get("name", "")))
    return redirect("/operate", 303)
