"""Play: a machine on the screen, to beat, to train and to look inside.

Each request brings the settings in its address, and each machine's memory in its form.
"""

from functools import partial
from typing import Any
from urllib.parse import quote

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from menace_kit.errors import KitError
from menace_kit.games.base import Scene, as_option
from menace_kit.games.tree import has_draws, outcomes_of
from menace_kit.jobs.play.lesson import clearest_lesson
from menace_kit.jobs.play.memory import new_machine, recall, remember
from menace_kit.jobs.play.printing import print_machine
from menace_kit.jobs.play.screen_machine import ScreenMachine
from menace_kit.jobs.play.setup import opponents_for, read_address, written_address
from menace_kit.jobs.play.training import LENGTHS, PACES, Course, Trainer
from menace_kit.kit import Kit
from menace_kit.page.shapes import PAPERS
from menace_kit.settings.groups import MOST_REWARD
from menace_kit.settings.rules import RULE_SETTINGS
from menace_kit.settings.schema import choices_of
from menace_kit.simulate.losing import chance_of_losing, is_unbeatable
from menace_kit.simulate.opponents import OPPONENTS
from menace_kit.web import charts, pictures, wall
from menace_kit.web.language import (
    PageWords,
    explained,
    file_name,
    language,
    usual_paper,
    wording_in,
)
from menace_kit.web.pages.requests import download, whole
from menace_kit.web.shared import shared

blueprint = Blueprint("play", __name__)


def _scenes(kit: Kit) -> list[tuple[Scene, str]]:
    """Give the pictures that explain the game, with their captions from the pupil's page."""
    if not (scenes := kit.game.scenes()):
        return []
    captions = kit.say.each(f"pupil.game.{kit.game.key}", first=kit.words.side(0))
    return list(zip(scenes, captions, strict=False))


class Screen:
    """This holds the one or two machines of a request, and says what the page shows of them."""

    def __init__(self) -> None:
        self.setups = read_address(request.args, language())
        self.message = ""
        self.machines = [self._remembered(place) for place in range(len(self.setups))]
        self.place = int(request.form.get("shown") == "1" and len(self.machines) > 1)
        self.course: Course | None = None
        self.held = 0  # the button that has begun the visitor's move

    def _remembered(self, place: int) -> ScreenMachine:
        setup = self.setups[place]
        if memory := request.form.get(setup.key):
            try:
                return recall(setup.kit, memory)
            except KitError as error:
                self.message = explained(error)
        return new_machine(setup.kit)

    @property
    def shown(self) -> ScreenMachine:
        return self.machines[self.place]

    def trays(self) -> dict[int, wall.Tray]:
        shown = self.shown
        return wall.trays(shown.kit, shown.beads, [pick.box for pick in shown.picks], shown.rewards)

    def train(self, length: int, played: int) -> None:
        pairs = zip(self.machines, self.setups, strict=True)
        trainers = [Trainer(machine, setup.opponent) for machine, setup in pairs]
        trainers.insert(0, trainers.pop(self.place))
        self.course = Course(request.form.get("pace", ""), length, played).carry_on(trainers)

    def stop_training(self) -> None:
        for machine in self.machines:
            if machine.is_training:
                machine.new_game()

    def take(self, step: str, numbers: list[int]) -> None:
        if step != "train":
            self.stop_training()
        match step, numbers:
            case "move", _:
                self.shown.answer(tuple(numbers))
            case "hold", [button]:
                self.held = button
            case "again", []:
                self.shown.new_game()
            case "train", [length, played]:
                self.train(length, played)
            case "stop" | "resume", []:
                pass
            case "show", [place] if place < len(self.machines):
                self.place = place
            case "forget", []:
                self.machines[self.place] = new_machine(self.shown.kit)
            case _:
                raise KitError("live.not_now")

    def render(self, template: str, **values: Any) -> str:
        shown, kit = self.shown, self.shown.kit
        say = PageWords(partial(wording_in, language(), kit.game.key, kit.game.kind_of_play))
        return render_template(
            f"play/{template}.html",
            screen=self,
            shown=shown,
            kit=kit,
            say=say,
            pictures=pictures,
            charts=charts,
            wall=wall,
            trays=self.trays(),
            query=written_address(self.setups),
            remember=remember,
            scenes=_scenes(kit),
            outcomes=outcomes_of(kit.game),
            takes_beads=kit.rules.loss > 0,
            adds_beads=kit.rules.win > 0 or (kit.rules.draw > 0 and has_draws(kit.game)),
            is_unbeatable=is_unbeatable(kit.machine, shown.beads),
            lesson=clearest_lesson(kit.machine, kit.start, shown.beads),
            **values,
        )

    def render_whole(self, template: str) -> str:
        """Add the parts that no move changes: the choice of machine, the rules and the controls."""
        kit = self.shown.kit
        alone = written_address(self.setups[:1])
        pair = written_address([self.setups[0], self.setups[0]._replace(suffix="2")])
        return self.render(
            template,
            lengths=LENGTHS,
            paces=PACES,
            opponents=opponents_for(kit),
            choices_of=choices_of,
            game_settings={name: as_option(v) for name, v in kit.design.game_settings.items()},
            most_reward=MOST_REWARD,
            rule_settings=RULE_SETTINGS,
            other_query=alone if len(self.setups) > 1 else pair,
            papers=PAPERS,
            usual_paper=usual_paper(),
        )


@blueprint.get("/play")
def show() -> ResponseReturnValue:
    """Show new machines. The page's script then brings back any that its tab remembers."""
    return Screen().render_whole("view" if "X-Fragment" in request.headers else "page")


@blueprint.post("/play")
def take_step() -> ResponseReturnValue:
    screen = Screen()
    step, *numbers = request.form.get("step", "").split() or [""]
    before = screen.trays()
    screen.take(step, list(map(whole, numbers)))
    if step in ("resume", "show") or screen.message:
        return screen.render_whole("view")
    changed = [tray for box, tray in screen.trays().items() if tray != before[box]]
    return screen.render("changes", changed=changed, step=step)


@blueprint.post("/play/box")
def look_inside() -> ResponseReturnValue:
    screen, number = Screen(), whole(request.form.get("box", ""))
    machine = screen.shown.machine
    if number not in machine.numbers:
        first, last = machine.numbers[0], machine.numbers[-1]
        raise KitError("log.no_box", box=number, first=first, last=last)
    return screen.render("inside", box=machine.box(number))


@blueprint.post("/play/chances")
def chances() -> ResponseReturnValue:
    """These wait until they are asked for, so that the end of a game need not wait for them."""
    screen = Screen()
    by_opponent = {
        name: [chance_of_losing(each.machine, each.beads, name) for each in screen.machines]
        for name in OPPONENTS
    }
    return screen.render("chances", by_opponent=by_opponent)


@blueprint.post("/play/print")
def print_kit() -> ResponseReturnValue:
    screen = Screen()
    if screen.message:
        raise KitError("web.forgotten")
    settings, paper = screen.shown.kit.settings, request.form.get("paper", "")
    printed = shared().studio.run(partial(print_machine, settings, screen.shown.beads, paper))
    name = f"{settings.machine}-{screen.shown.games}-{file_name('kit.pdf')}"
    response = download(printed.pdf, name)
    note = render_template("play/printed.html", name=name, scaled_boxes=printed.scaled_boxes)
    response.headers["X-Note"] = quote(note)
    return response
