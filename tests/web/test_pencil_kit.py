"""The app with a machine on a sheet."""

SHEET = {"machine": "hexapawn", "box": "sheet"}


def test_it_can_be_operated_and_its_pages_open(app_with):
    app = app_with(**SHEET)
    assert "move 2" in app.steps("move 8 5")
    app.steps("draw 0", "move 5 3")
    for address in ("/operate", "/events", "/projector", "/design"):
        assert app.client.get(address).status_code == 200


def test_it_can_be_designed_and_downloaded(app_with):
    app = app_with(**SHEET)
    answer = app.client.post("/design/preview", data=SHEET | {"minutes": "30"}).json
    assert not answer.get("problems")
    assert "Cross out the move under" in answer["html"]
    for name in ("class.pdf", "slides.pdf"):
        assert app.client.post(f"/design/download/{name}", data=SHEET).data.startswith(b"%PDF")


def test_a_machine_that_is_too_large_is_refused_at_its_field(app_with):
    form = SHEET | {"machine": "menace"}
    problems = app_with().client.post("/design/preview", data=form).json["problems"]
    assert "do not fit on two pages" in str(problems)
