"""A page of paths as DXF, for the cutters whose programs do not read SVG."""

from collections.abc import Iterator
from contextlib import contextmanager
from io import StringIO

from ezdxf import options  # type: ignore[attr-defined]
from ezdxf.filemanagement import new

from menace_kit.page.shapes import Page, Path, layer_of

# Many programs read only these numbers from AutoCAD's palette: black, green and magenta.
COLOURS = {"engrave": 7, "holes": 3, "cut": 6}
MILLIMETRES = 4


@contextmanager
def _repeatable() -> Iterator[None]:
    """Keep the time and a random code out of the file, so that two builds are alike."""
    before = options.write_fixed_meta_data_for_testing
    options.write_fixed_meta_data_for_testing = True
    try:
        yield
    finally:
        options.write_fixed_meta_data_for_testing = before


def to_dxf(page: Page) -> bytes:
    """Write each path as a polyline. In DXF, heights are measured up from the foot of the page."""
    with _repeatable():
        drawing = new("R2000", units=MILLIMETRES)
        for layer, colour in COLOURS.items():
            drawing.layers.add(layer, color=colour)
        for shape in page.shapes:
            assert isinstance(shape, Path)
            points = [(round(x, 3), round(page.paper.height - y, 3)) for x, y in shape.points]
            style = {"layer": layer_of(shape), "color": COLOURS[layer_of(shape)]}
            line = drawing.modelspace().add_lwpolyline([], close=shape.closed, dxfattribs=style)
            line.lwpoints.set([(x, y, 0, 0, 0) for x, y in points])  # quicker than one at a time
        drawing.write(text := StringIO())
    return text.getvalue().encode("ascii")
