"""Sound and spoilt pages, simulated as scans and photos, and checked against their kits.

Run: python -m tests.benchmarks.bench_scans --simulators PYTHON [--seed N] [KIT_FOLDER...]

It needs pdftoppm and gs, and the Python of an environment that has Augraphy and Albumentations.
It builds four kits, and adds any folders that are named. The check runs in a process of its own,
so that its peak memory is its own.
"""

import argparse
import multiprocessing
import os
import resource
import subprocess
import sys
import tempfile
from collections import Counter, defaultdict
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from pathlib import Path

import numpy as np
from PIL import Image

from menace_kit.jobs.verify_paper import pdfs_of
from menace_kit.verify.ink.page import Box
from menace_kit.verify.scan.originals import originals_in
from menace_kit.verify.scan.page_check import check_picture
from menace_kit.verify.scan.pictures import Source
from menace_kit.verify.scan.stack import report_on
from tests.benchmarks import devices
from tests.support import scans

KITS = [
    "--machine menace --extras workshop",
    "--machine hexapawn --groups 6 --two-sided --language fr",
    "--machine menace-centre --extras playbook --language de --labels L7658",
    "--machine minicheckers --paper letter --language pl",
]
DEVICES = ["scan", "Augraphy", "photo", "Albumentations"]
WHOLE_PAGE = ["dark streak", "white streak", "cropped edge", "missing ink", "shrunk", "foreign"]


@cache
def originals(kit):
    return list(originals_in(pdfs_of(kit)))


def pages_of(kit):
    return [original.page for original in originals(kit)]


def check(kit, path):
    checked = check_picture(Source(path).load(), originals(kit))
    report = report_on([(path.name, checked)], [], partial=True)
    return report, [finding.box for finding in checked.findings]


def peak_megabytes():
    """Linux starts ru_maxrss at the parent's size, which is small when this process is made."""
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def spoil_characters(paper, glyphs, rng):
    """Each fault is at least 10 mm from the others, so that one cannot be caught for another."""
    plans = {
        "3 to 8": (lambda c: c == "3", lambda c: "8"),
        "changed figure": (str.isdigit, lambda c: scans.another(c, rng)),
        "changed character": (str.isalnum, lambda c: scans.another(c, rng)),
        "missing character": (lambda c: True, lambda c: " "),
    }
    for kind, (suits, changed) in plans.items():
        if pool := [glyph for glyph in glyphs if suits(glyph.character)]:
            glyph = pool[rng.integers(len(pool))]
            new = changed(glyph.character)
            yield kind, scans.retype(paper, glyph, new), f"{glyph} to {new!r}"
            glyphs = [g for g in glyphs if np.hypot(g.x - glyph.x, g.y - glyph.y) > 10]


def erase_mark(paper, glyphs, rng):
    """White out 5 mm square of a line or shape, well away from any character."""
    dark = paper[::4, ::4].max(axis=2) < 130
    for glyph in glyphs:
        around = Box(glyph.x - 4, glyph.y - glyph.size - 4, glyph.x + glyph.size + 4, glyph.y + 5)
        left, top, right, bottom = (max(round(edge * scans.DOTS / 4), 0) for edge in around)
        dark[top:bottom, left:right] = False
    if len(places := np.argwhere(dark) * 4 / scans.DOTS):
        y, x = rng.choice(places)
        box = scans.paint(paper, Box(x - 2.5, y - 2.5, x + 2.5, y + 2.5), 255)
        yield "gap in a line", box, box


def spoil_page(paper, kind, glyphs, rng):
    height, width = (side / scans.DOTS for side in paper.shape[:2])
    if kind.endswith("streak"):
        glyph, thick = glyphs[rng.integers(len(glyphs))], rng.uniform(0.3, 1.5)
        x, y = glyph.x + 0.2 * glyph.size, glyph.y - 0.4 * glyph.size
        box = Box(x, 0, x + thick, height) if rng.random() < 0.5 else Box(0, y, width, y + thick)
        scans.paint(paper, box, 255 if kind == "white streak" else rng.integers(120))
    elif kind == "cropped edge":
        edge = max(glyph.x for glyph in glyphs) - rng.uniform(0, 5)
        scans.paint(paper, Box(edge, 0, width, height), 255)
    elif kind == "missing ink":
        return scans.without_ink(paper, rng.integers(1, 3))
    elif kind == "shrunk":
        return scans.shrunk(paper, rng.uniform(0.9, 0.97))
    return paper


def aged(image, simulator, rng, path, outside):
    image.save(plain := path.with_suffix(".bmp"))
    print(simulator, rng.integers(2**31), plain, file=outside.stdin, flush=True)
    effects = outside.stdout.readline().strip()
    assert effects, f"{simulator} has stopped."
    image = Image.open(plain).copy()
    plain.unlink()
    return image, effects


def captured(paper, device, rng, path, outside):
    if device == "photo":
        return devices.saved(devices.photographed(paper, rng), path, rng), "12 MP"
    if device == "Albumentations":
        image, effects = aged(devices.on_a_desk(paper, rng), device, rng, path, outside)
        return devices.saved(image, path, rng), f"12 MP {effects}"
    dpi = int(rng.choice([200, 200, 300]))
    if device == "scan":
        return devices.saved(devices.fed_through(paper, rng, dpi), path, rng, dpi), f"{dpi} dpi"
    askew = devices.at_dpi(paper, dpi).rotate(rng.uniform(-1.5, 1.5), 3, fillcolor="white")
    image, effects = aged(askew, device, rng, path, outside)
    return devices.saved(image, path, rng, dpi), f"{dpi} dpi {effects}"


def choose_page(pages, kind, rng):
    """A kit, then a sheet, then a page, so that long sheets do not crowd out the rest."""
    kit, other = (list(pages)[n] for n in rng.permutation(len(pages))[:2])
    sheets = sorted({page.stamp.sheet for page in pages[kit]})
    sheet = "labels" if kind in ("shrunk", "missing ink") else rng.choice(sheets + ["lookup"] * 2)
    pool = [page for page in pages[kit] if page.stamp.sheet == sheet]
    return other if kind == "foreign" else kit, pool[rng.integers(len(pool))]


def overlap(first, second):
    across = max(first.left - second.right, second.left - first.right)
    return max(across, first.top - second.bottom, second.top - first.bottom) < 1


def run(options, folder, checker, outside):
    kits = [folder / f"kit-{n}" for n in range(len(KITS))]
    for kit, words in zip(kits, KITS, strict=True):
        command = [sys.executable, "-m", "menace_kit", "build", "--no-verify", "-o", kit]
        subprocess.run([*command, *words.split()], check=True, capture_output=True)
    pages = {kit: checker.submit(pages_of, kit).result() for kit in kits + options.kits}
    plan = ["sound"] * options.pages + ["characters"] * (options.pages // 4)
    plan += [kind for kind in WHOLE_PAGE for _ in range(max(options.pages // 30, 1))]
    tally = defaultdict(Counter)
    for number in np.random.default_rng(options.seed).permutation(len(plan)).tolist():
        kind = plan[number]
        rng, device = np.random.default_rng([options.seed, number]), DEVICES[number % len(DEVICES)]
        kit, page = choose_page(pages, kind, rng)
        paper = devices.printed(page.path, page.number - 1, rng)
        glyphs = scans.glyphs_of(page.path, page.number - 1) if kind != "sound" else []
        planted = [(kind, None, "")]
        if kind == "characters":
            planted = [*erase_mark(paper, glyphs, rng), *spoil_characters(paper, glyphs, rng)]
        paper = spoil_page(paper, kind, glyphs, rng)
        paper = devices.inked(paper, rng, grey=kind != "missing ink" and rng.random() < 0.25)
        path, how = captured(paper, device, rng, folder / f"{number:03}", outside)
        report, boxes = checker.submit(check, kit, path).result()
        right_page = [sighting.page.stamp for sighting in report.seen] == [page.stamp]
        for name, box, detail in planted:
            if report.retakes:
                outcome = "retake"
            elif name == "sound":
                outcome = "right" if report.ok and right_page else "wrong"
            else:
                caught = any(overlap(box, found) for found in boxes) if box else report.faults
                outcome = "right" if caught else "wrong"
            tally[f"sound, {device}" if name == "sound" else name][outcome] += 1
            case = f"{outcome}: {name}; {path.name}, {kit.name} {page}, {how}"
            said = [remark.message for remark in report.faults + report.retakes][:3]
            print(case, *[detail, said] * (outcome != "right"), flush=True)
        if not options.keep:
            path.unlink()
    for name, counts in tally.items():
        print(
            f"{name:20} {counts['right']:4} of {counts.total():3} right, {counts['retake']} retakes"
        )
    print(f"Peak memory: {checker.submit(peak_megabytes).result():.0f} MB")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kits", nargs="*", type=Path)
    parser.add_argument("--simulators", required=True)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--pages", type=int, default=100, help="sound ones")
    parser.add_argument("--keep", type=Path, help="a folder for the kits and pictures")
    options = parser.parse_args()
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # as the command sets it
    effects = [options.simulators, Path(__file__).with_name("outside_effects.py")]
    with (
        tempfile.TemporaryDirectory() as folder,
        subprocess.Popen(effects, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as out,
        ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as checker,
    ):
        run(options, options.keep or Path(folder), checker, out)


if __name__ == "__main__":
    main()
