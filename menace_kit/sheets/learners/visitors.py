"""What `imitate` found, in words and as a chart."""

from typing import get_args

from menace_kit.kit import Kit
from menace_kit.learners.imitation import FEWEST_GAMES, Finding, Imitation, Verdict
from menace_kit.page.chart import TICK, Chart, round_ticks
from menace_kit.page.pens import EDGE, GRID
from menace_kit.page.shapes import Area, Circle, Page, Paper, Pen, Rect, Shape, line
from menace_kit.page.style import ACCENT, BODY, CAPTION, MUTED, SMALL, STRONG, TITLE, WHITE, paler
from menace_kit.page.text import centred, text, words_in

PAPER = Paper("Figure", 200, 135)
MARGIN = 10
PLOT = Area(76, 37, 84, 60)


def ranked(imitation: Imitation) -> list[tuple[str, Finding]]:
    """The most liked first, and whatever never came up last."""
    return sorted(imitation.findings.items(), key=lambda f: (not f[1].chances, -f[1].weight))


def feature_name(kit: Kit, feature: str) -> str:
    return kit.say(f"learners.feature.{feature}")


def scale(imitation: Imitation) -> list[float]:
    shown = [finding for finding in imitation.findings.values() if finding.chances]
    ends = [-2, 2, *(end for finding in shown for end in (finding.low, finding.high))]
    return round_ticks(min(ends), max(ends), most=8)


def findings_in_words(kit: Kit, imitation: Imitation) -> list[str]:
    say = kit.say
    if not imitation.enough:
        return [say.count("visitors.too_few", imitation.games, fewest=FEWEST_GAMES)]
    sentences = []
    for verdict in get_args(Verdict):
        names = [feature_name(kit, n) for n, f in ranked(imitation) if f.verdict == verdict]
        if names:
            sentences.append(say(f"visitors.sentence.{verdict}", features=kit.say.listed(names)))
    if imitation.tangled:
        names = [feature_name(kit, feature) for feature in imitation.tangled]
        sentences.append(say("visitors.tangled", features=kit.say.listed(names)))
    foresight, guessing = say.percent(imitation.foresight), say.percent(imitation.guessing)
    better = imitation.foresight > imitation.guessing and foresight != guessing
    key = "visitors.predicts" if better else "visitors.cannot_predict"
    return [*sentences, say(key, foresight=foresight, guessing=guessing)]


def _row(kit: Kit, chart: Chart, y: float, feature: str, finding: Finding) -> list[Shape]:
    name, width = feature_name(kit, feature), PLOT.x - MARGIN - 4
    sure = finding.verdict in ("likes", "avoids")
    verdict = kit.say(f"visitors.verdict.{finding.verdict}")
    style = STRONG.coloured(ACCENT) if sure else BODY.coloured(MUTED)
    baseline = y - 0.3 if finding.chances else y + 1.3
    shapes: list[Shape] = [
        text(MARGIN, baseline, name, STRONG.sized(11), width=width),
        text(PLOT.right + 5, y + 1.2, verdict, style, width=PAPER.width - MARGIN - PLOT.right - 5),
    ]
    if not finding.chances:
        return shapes
    counts = {"taken": finding.taken, "chances": finding.chances, "luck": round(finding.by_luck)}
    low, best, high = (chart.at(x, 0)[0] for x in (finding.low, finding.weight, finding.high))
    colour = ACCENT if sure else MUTED
    return [
        *shapes,
        text(MARGIN, y + 3.7, kit.say("visitors.counts", **counts), SMALL, width=width),
        Rect(
            Area(low, y - 1.5, high - low, 3),
            paler(colour, 0.25),
            Pen(colour),
            radius=min(1.5, (high - low) / 2),
        ),
        Circle((best, y), 1.2, colour if sure else WHITE, Pen(colour, 0.35)),
    ]


def visitors_chart(kit: Kit, imitation: Imitation) -> Page:
    say, width = kit.say, PAPER.width - 2 * MARGIN
    chart = Chart(PLOT, scale(imitation), (0, 1))
    about = say.count("visitors.source", imitation.games, choices=imitation.choices)
    zero, _ = chart.at(0, 0)
    shapes: list[Shape] = [
        text(MARGIN, 16, say("visitors.title"), TITLE, width=width),
        text(MARGIN, 22, about, SMALL, width=width),
        text(MARGIN, 26, say("visitors.key"), SMALL, width=width),
        text(zero - 2, PLOT.y - 2, say("visitors.left"), CAPTION, "right", 30),
        text(zero + 2, PLOT.y - 2, say("visitors.right"), CAPTION, width=30),
        centred((PLOT.centre[0], PLOT.bottom + 7), say("visitors.axis"), CAPTION, PLOT.width),
    ]
    for tick in chart.x_ticks:
        x, _ = chart.at(tick, 0)
        shapes.append(line(x, PLOT.y, x, PLOT.bottom, GRID if tick else EDGE))
        shapes.append(centred((x, PLOT.bottom + 2.5), say.number(tick), TICK))
    for row, found in zip(PLOT.rows(len(imitation.findings)), ranked(imitation), strict=True):
        shapes += _row(kit, chart, row.centre[1], *found)
    foot = Area(MARGIN, PLOT.bottom + 12, width, PAPER.height - PLOT.bottom - 12 - MARGIN + 2)
    shapes += words_in(foot, " ".join(findings_in_words(kit, imitation)), BODY)
    return Page(PAPER, tuple(shapes), say("visitors.title"), language=say.language)
