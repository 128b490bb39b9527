"""Read the paths of a cut file, from its SVG and from its DXF, which must agree."""

import re
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element, ParseError, fromstring

import numpy as np
from ezdxf.entities.lwpolyline import LWPolyline
from ezdxf.filemanagement import readfile
from ezdxf.lldxf.const import DXFError
from numpy.typing import NDArray

from ..report import Place
from .facts import TOLERANCE, Unsound

LARGEST_FILE = 20_000_000  # bytes
WIDEST_CUT = 0.076  # mm; some lasers engrave a wider line
MILLIMETRES = 4  # in a DXF's header
# A laser's program knows what to do with a path by its colour.
SVG_JOBS = {"#000000": "engrave", "#00A03C": "hole", "#D4008F": "outline"}
DXF_JOBS = {7: "engrave", 3: "hole", 6: "outline"}
# Anything else could move a path or hide it.
UNDERSTOOD = {
    "svg": {
        "width",
        "height",
        "viewBox",
        "baseProfile",
        "version",
        "stroke-linejoin",
        "style",
        "lang",
    },
    "g": {"id", "label", "groupmode"},
    "polygon": {"points", "fill", "stroke", "stroke-width"},
    "defs": set(),
    "title": set(),
}

Ring = NDArray[np.float64]  # a closed path, with a row for each corner, in mm from the top left


class CutFile(NamedTuple):
    place: Place
    size: tuple[float, float]
    paths: dict[str, list[Ring]]  # by job


def _local(name: str) -> str:
    return name.rpartition("}")[2]


def _check_plain(root: Element) -> None:
    for element in root.iter():
        tag = _local(element.tag)
        if tag not in UNDERSTOOD or (tag == "defs" and len(element)):
            raise ValueError(f"<{tag}>")
        if unknown := set(map(_local, element.attrib)) - UNDERSTOOD[tag]:
            raise ValueError(min(unknown))
    if not re.fullmatch(r"(background:#F+)?", root.get("style", "")):
        raise ValueError("style")


def _svg(path: Path, place: Place) -> CutFile:
    markup = path.read_text(encoding="utf-8-sig")
    if "<!ENTITY" in markup:
        raise ValueError("<!ENTITY")
    _check_plain(root := fromstring(markup))
    if not all(root.attrib[side].endswith("mm") for side in ("width", "height")):
        raise ValueError("mm")
    width, height = (float(root.attrib[side].removesuffix("mm")) for side in ("width", "height"))
    left, top, across, down = map(float, root.attrib["viewBox"].split())
    scale = min(width / across, height / down)
    paths = defaultdict(list)
    for polygon in root.findall(".//{*}polygon"):
        job = SVG_JOBS[polygon.attrib["stroke"].upper()]
        if job != "engrave" and float(polygon.attrib["stroke-width"]) * scale > WIDEST_CUT:
            raise Unsound(place, "wide_line", most=WIDEST_CUT)
        corners = np.array(polygon.attrib["points"].replace(",", " ").split(), float).reshape(-1, 2)
        if len(corners) < 3 or not np.isfinite(corners).all():
            raise ValueError("points")
        paths[job].append((corners - (left, top)) * scale)
    return CutFile(place, (width, height), paths)


def _dxf(path: Path, height: float) -> dict[str, list[Ring]]:
    drawing, paths = readfile(path), defaultdict(list)
    if drawing.units != MILLIMETRES:
        raise ValueError("$INSUNITS")
    for line in drawing.modelspace():
        if not isinstance(line, LWPolyline) or not line.closed:
            raise ValueError(line.dxftype())
        values = np.array(line.lwpoints.values, float).reshape(-1, 5)
        if values[:, 2:].any() or line.dxf.extrusion != (0, 0, 1):
            raise ValueError("LWPOLYLINE")  # it has a width or a curve, or is turned over
        paths[DXF_JOBS[line.dxf.color]].append(values[:, :2] * (1, -1) + (0, height))
    return paths


def _same(first: list[Ring], second: list[Ring]) -> bool:
    if list(map(len, first)) != list(map(len, second)):
        return False
    return not first or bool(abs(np.vstack(first) - np.vstack(second)).max() <= TOLERANCE)


def read_cut_file(folder: Path, stem: str) -> CutFile:
    """Read the SVG and the DXF that have this name, in the folder `cut`."""
    svg, dxf = (Place(f"cut/{stem}.{ending}") for ending in ("svg", "dxf"))
    for place in (svg, dxf):
        if not (folder / place.file).is_file():
            raise Unsound(place, "no_file")
        if (folder / place.file).stat().st_size > LARGEST_FILE:
            raise Unsound(place, "unreadable", detail=f"> {LARGEST_FILE // 10**6} MB")
    reading = svg
    try:
        drawn = _svg(folder / svg.file, svg)
        reading = dxf
        twin = _dxf(folder / dxf.file, drawn.size[1])
    except (ParseError, DXFError, OSError, ValueError, LookupError, ArithmeticError) as error:
        raise Unsound(reading, "unreadable", detail=str(error)[:60]) from None
    except StopIteration:  # from ezdxf, when a file is cut short
        raise Unsound(reading, "unreadable", detail="EOF") from None
    if not all(_same(drawn.paths[job], twin[job]) for job in SVG_JOBS.values()):
        raise Unsound(dxf, "formats_differ", other=svg.file)
    return drawn
