import pytest

from menace_kit.render.pdf import to_pdf
from menace_kit.sheets.catalogue import sheet_pages


@pytest.fixture(scope="session")
def printed(kit_with, tmp_path_factory):
    """A PDF of some sheets, made once for each set of settings. Do not change it."""
    files = {}

    def pdf(*sheets, **settings):
        key = repr((sheets, sorted(settings.items())))
        if key not in files:
            kit = kit_with(**settings)
            pages = [page for sheet in sheets or ["playbook"] for page in sheet_pages(kit, sheet)]
            files[key] = tmp_path_factory.mktemp("playbook") / "playbook.pdf"
            files[key].write_bytes(to_pdf(pages, ""))
        return files[key]

    return pdf


@pytest.fixture(scope="session")
def small(kit_with):
    """A trained machine that knows only two moves in each box, and so has a short book."""

    def settings(machine="menace-centre"):
        start = [
            [count * (sum(map(bool, box[:colour])) < 2) for colour, count in enumerate(box)]
            for box in kit_with(machine=machine).start
        ]
        return {"machine": machine, "start": start}

    return settings
