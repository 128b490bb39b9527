"""Pages as a faulty generator would print them: wrong, but with check codes that match."""

from menace_kit.page.fonts import text_width
from menace_kit.page.shapes import Text
from menace_kit.sheets.parts.seal import seal


def resealed(page, change):
    """The page, with `change` applied to all its shapes but the top line."""
    stamp, *shapes = page.shapes
    changed = change(shapes)
    assert changed != shapes
    words = stamp.text.partition("§")[0]
    sheet = next(part.split()[0] for part in words.split(" · ") if "/" in part)
    code = seal(sheet, [stamp._replace(text=words), *changed])
    return page._replace(shapes=(stamp._replace(text=f"{words}§{code}"), *changed))


def _places(shapes, words, size):
    return [
        n
        for n, shape in enumerate(shapes)
        if isinstance(shape, Text) and shape.text == words and size in (None, shape.type.size)
    ]


def _saying(shape, words):
    """Short texts are mostly centred, and a longer one keeps its left end."""
    spare = text_width(shape.text, shape.type) - text_width(words, shape.type)
    return shape._replace(text=words, x=shape.x + (spare / 2 if len(words) < 3 else 0))


def reworded(old, new, nth=0, size=None):
    """One piece of text says something else. With `nth=None`, every such piece does."""

    def change(shapes):
        places = _places(shapes, old, size)
        chosen = places if nth is None else [places[nth]]
        return [_saying(shape, new) if n in chosen else shape for n, shape in enumerate(shapes)]

    return change


def swapped(first, second, size=None):
    """The first pieces of text that say these two things each say the other."""

    def change(shapes):
        words = {_places(shapes, first, size)[0]: second, _places(shapes, second, size)[0]: first}
        return [_saying(shape, words[n]) if n in words else shape for n, shape in enumerate(shapes)]

    return change


def left_out(words, nth=0):
    """One piece of text is not printed."""

    def change(shapes):
        place = _places(shapes, words, None)[nth]
        return shapes[:place] + shapes[place + 1 :]

    return change


def repainted(old, new, nth=0):
    """One shape of the colour `old` is filled with `new`."""

    def change(shapes):
        place = [n for n, shape in enumerate(shapes) if getattr(shape, "fill", None) == old][nth]
        return [*shapes[:place], shapes[place]._replace(fill=new), *shapes[place + 1 :]]

    return change
