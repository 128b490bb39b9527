import pytest

from menace_kit.page.fonts import measurements
from menace_kit.render.typefaces import font_files, measure


@pytest.mark.parametrize("name", [path.stem for path in font_files()])
def test_each_table_of_measurements_matches_its_font(name):
    assert measurements(name) == measure(name)
