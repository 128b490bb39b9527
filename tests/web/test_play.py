"""The Play page, without a browser."""

import json
import re
from types import SimpleNamespace
from urllib.parse import unquote

import pypdfium2
import pytest

from menace_kit import make_kit, verify_kit
from menace_kit.event.live.desk import Desk
from menace_kit.event.live.journal import Journal
from menace_kit.games import SPECS, Outcome
from menace_kit.games.tree import game_tree
from menace_kit.jobs.play.reach import boxes_out_of_reach
from menace_kit.machine import Reward
from menace_kit.settings.schema import choices_of
from menace_kit.web import wall
from menace_kit.web.charts import chance_words
from menace_kit.words import Wording, languages
from tests.support.playing import Visitor
from tests.web.conftest import App


def words(visitor):
    return App.words(SimpleNamespace(text=visitor.page))


def trays(page):
    return dict(re.findall(r'(?s)id="tray-(\d+)"(.*?</span>.*?</span>)', page))


def test_the_app_opens_at_play_until_there_are_real_boxes(app_with, tmp_path, studio):
    journal = Journal(tmp_path / "new.sqlite")
    assert App(Desk(journal), studio).client.get("/").location == "/play"
    journal.close()
    assert app_with().client.get("/").location == "/operate"


@pytest.mark.parametrize("name", SPECS)
def test_every_machine_is_played_and_trained_and_the_wall_keeps_up(app_with, name):
    app = app_with()
    revision, visitor = app.desk.revision, Visitor(app.client, f"machine={name}")
    shown = trays(visitor.page)
    assert list(map(int, shown)) == list(make_kit(machine=name).machine.numbers)

    take = visitor.step
    visitor.step = lambda step: shown.update(trays(take(step).page))
    visitor.finish_game()
    visitor.step("train 100 0")
    assert "after 101 games" in words(visitor)
    visitor.finish_game()
    assert shown == trays(take("resume").page)
    assert app.desk.revision == revision


@pytest.mark.parametrize("language", languages())
def test_every_sentence_can_be_said(app_with, language):
    client = app_with().client
    client.set_cookie("language", language)
    for name in {spec.game.kind_of_play: name for name, spec in SPECS.items()}.values():
        visitor = Visitor(client, f"machine={name}&win2=1").finish_game()
        for step in ("train 10 0", "show 1", "forget", "train 100 0"):
            visitor.step(step).step("train 10 0", "slow").step("train 10 0", "quick").step("stop")
        box = make_kit(machine=name).machine.numbers[0]
        assert visitor.post("/box", box=box).status_code == 200


def test_its_figure_is_the_one_that_simulate_gives(app_with, cli):
    page = App.words(Visitor(app_with().client, "machine=menace").post("/chances"))
    for opponent in ("random", "erring", "perfect"):
        said = cli("simulate", "--games", 0, "--runs", 1, "--opponent", opponent, "--json").stdout
        name = Wording()(f"common.opponent.{opponent}")
        assert f"{name} {json.loads(said)['final']['loss']:.0%}" in page


def test_two_visitors_do_not_disturb_one_another(app_with):
    client = app_with().client
    one, other = Visitor(client), Visitor(client)
    assert "Nobody can beat it now" in words(one.step("train 1000 0").step("train 1000 0"))
    assert "67% before it has learnt anything" in words(other.step("resume"))


@pytest.mark.parametrize("step", ["stop", "resume", "show 1"])
def test_whatever_interrupts_a_training_gives_the_visitor_the_board(app_with, step):
    visitor = Visitor(app_with().client, "win2=1").step("train 100 0", "quick")
    assert 'data-next="train 100 4"' in visitor.page
    assert "Your move!" in words(visitor.step(step))
    assert "after 4 games" in words(visitor)


def test_a_memory_that_cannot_be_read_gives_a_new_machine_and_says_so(app_with):
    visitor = Visitor(app_with().client)
    visitor.form["play?machine=hexapawn"] = "{"
    assert visitor.post("/print", paper="a4").status_code == 400
    assert "could not be read" in words(visitor.step("resume"))


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("machine=chess", "'chess'"),
        ("win=lots", "Add for a win: "),
        ("loss2=99", "Take for a loss: "),
        ("opponent=<b>", "'<b>'"),
        ("machine=menace&pile=5", "Sticks: "),
        ("machine=nim&take=0", "A move takes: "),
    ],
)
def test_a_wrong_address_names_its_fault(app_with, query, message):
    response = app_with().client.get(f"/play?{query}")
    assert response.status_code == 400
    assert message in App.words(response)
    assert 'href="play">Play with the usual settings' in response.text


def with_moves(client, machine, moves):
    """Give a visitor whose game has had these moves, by both sides."""
    visitor, key = Visitor(client, f"machine={machine}"), f"play?machine={machine}"
    visitor.form[key] = json.dumps(json.loads(visitor.form[key]) | {"moves": moves})
    return visitor.step("resume")


@pytest.mark.parametrize(
    ("machine", "moves", "reason", "squares"),
    [
        ("hexapawn", [[7, 4], [2, 5], [9, 6]], "The machine is stuck", "135"),
        ("hexapawn", [[7, 4], [2, 5], [9, 5], [3, 6], [5, 1]], "You reached its row", "1"),
        ("menace", [[5], [2], [1], [3], [9]], "It has three in a row", "159"),
        ("nim", [[3], [3], [2]], "You took the last stick", ""),
    ],
)
def test_the_end_of_a_game_says_and_shows_why(app_with, machine, moves, reason, squares):
    visitor = with_moves(app_with().client, machine, moves)
    assert reason in words(visitor)
    assert re.findall(r'id="square-(\d)"[^>]*"decisive"', visitor.page) == list(squares)


@pytest.mark.parametrize("name", SPECS)
def test_every_way_for_a_game_to_end_has_its_sentence(name):
    game, say = SPECS[name].game, Wording()
    for mover, nodes in enumerate(game_tree(game)):
        for position, node in nodes.items():
            if not node.moves:
                result = Outcome(node.value if mover == SPECS[name].player else -node.value)
                assert say(
                    f"web.play.ending.{game.ending(position, mover).reason}.{result.name.lower()}"
                )


@pytest.mark.parametrize(
    "step", ["", "move", "move 1 4", "move x", "train 7 0", "train 10 11", "show 1", "hold"]
)
def test_a_step_that_cannot_be_taken_is_refused(app_with, step):
    assert Visitor(app_with().client).post(step=step, pace="quick").status_code == 400


def test_a_change_of_language_keeps_the_settings(app_with):
    form = {"page": "play", "language": "de", "query": "machine=menace&win=1"}
    assert app_with().client.post("/language", data=form).location == "/play?machine=menace&win=1"


def test_the_printed_kit_verifies_and_has_the_beads_on_the_screen(app_with, tmp_path):
    app = app_with()
    revision, visitor = app.desk.revision, Visitor(app.client).step("train 100 0")
    response = visitor.post("/print", paper="letter")
    (pdf := tmp_path / "kit.pdf").write_bytes(response.data)
    beads = json.loads(visitor.form["play?machine=hexapawn"])["beads"]
    wanted = make_kit(machine="hexapawn", start=beads)
    assert verify_kit(pdf).ok
    assert wanted.code != make_kit(machine="hexapawn").code
    assert wanted.code in text_of(pdf)  # the code is a digest of the beads
    assert "scaled" not in unquote(response.headers["X-Note"])
    assert app.desk.revision == revision


def text_of(pdf):
    with pypdfium2.PdfDocument(pdf) as document:
        return document[0].get_textpage().get_text_range()


def test_beads_that_would_not_fit_a_matchbox_are_scaled_and_it_says_so(app_with):
    visitor = Visitor(app_with().client, "win=20").step("train 1000 0")
    assert "scaled down" in unquote(visitor.post("/print", paper="a4").headers["X-Note"])


def test_a_tray_shows_each_bead_and_those_that_came_or_went():
    def fates(counts, colour, change):
        tray = wall.Tray(1, counts, True, Reward(1, colour, change, False, counts))
        return [(heap.colour, heap.fate) for heap in tray.heaps for _ in heap.centres]

    assert fates((1, 3), 1, 2) == [(0, ""), (1, ""), (1, "come"), (1, "come")]
    assert fates((0, 1), 0, -1) == [(0, "go"), (1, "")]
    assert {heap.colour for heap in wall.Tray(1, (9000, 0, 1)).heaps} == {0, 2}


def test_only_a_certainty_is_written_as_one():
    chances = (0, 1e-7, 0.004, 0.5, 0.996, 0.99999, 1)
    written = [chance_words(Wording(), chance).replace("\xa0", "") for chance in chances]
    assert written == ["0%", "<0.1%", "0.4%", "50%", "99.6%", ">99.9%", "100%"]


@pytest.mark.parametrize("name", SPECS)
def test_a_new_machine_can_reach_every_box(name):
    kit = make_kit(machine=name)
    assert boxes_out_of_reach(kit.machine, kit.start) == set()


def test_a_box_that_no_bead_leads_to_fades_and_says_why(app_with):
    # From 8 sticks it now always takes 2, so it meets 5 or 4 sticks but never 6.
    visitor, key = Visitor(app_with().client, "machine=nim-first"), "play?machine=nim-first"
    memory = json.loads(visitor.form[key])
    memory["beads"][-1], memory["moves"] = [0, 1], [[2]]
    visitor.form[key] = json.dumps(memory)
    assert re.findall(r'tray-(\d+)" class="[^"]*out-of-reach', visitor.step("resume").page) == ["6"]
    assert "never opens this box" in visitor.post("/box", box=6).text
    assert "never opens this box" not in visitor.post("/box", box=5).text


def test_training_redraws_the_strip_and_the_arrows_on_the_wall(app_with):
    visitor = Visitor(app_with().client)
    new, trained = visitor.page, visitor.step("train 1000 0").page
    for part in (r'id="strip-1".*?</button>', r'id="front-1".*?</span>'):
        before, after = (re.search(part, page, re.S)[0] for page in (new, trained))
        assert after.count("<") < before.count("<")  # it has fewer shapes


@pytest.mark.parametrize("when_empty", choices_of("when_empty"))
@pytest.mark.parametrize("reach", choices_of("reach"))
def test_each_machine_has_its_own_rules_put_into_words(app_with, reach, when_empty):
    query = f"rules=scroggs&rules2=gardner&reach2={reach}&when_empty2={when_empty}"
    page = words(Visitor(app_with().client, query))
    assert "beads: 8. Every move of a game counts. At an empty box, it gives up." in page
    assert f"beads: 1. {Wording()(f'web.play.rules.reach.{reach}')}" in page


def test_nim_is_told_in_sticks(app_with):
    visitor = with_moves(app_with().client, "nim", [[1], [3]])
    assert "Whoever takes the last stick wins" in words(visitor).partition("Box 7")[0]
    assert "1 out of 3. The bead says 3, so it takes 3" in words(visitor)
    assert re.search(r"Here, taking \d", words(visitor.step("train 1000 0")))


def test_a_move_is_called_impossible_only_when_its_last_bead_has_gone(app_with):
    client = app_with().client
    hexapawn = with_moves(client, "hexapawn", [[7, 4], [2, 5], [9, 6]])
    assert "can move. It lost" in words(hexapawn)
    assert "cannot make that move again" in words(hexapawn)
    assert "less likely" in words(with_moves(client, "menace", [[5], [1], [9], [2], [4], [3]]))


def test_a_machine_without_rewards_is_never_said_to_change(app_with):
    visitor = Visitor(app_with().client, "loss=0").step("train 100 0", "quick")
    assert "beads come and go" not in words(visitor)
    assert "changed its beads" not in words(visitor.step("stop"))
