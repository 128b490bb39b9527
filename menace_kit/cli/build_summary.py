"""What `build` says when it has finished: what to print on what."""

from menace_kit.choosing.kits import SETTINGS
from menace_kit.choosing.orders import Order
from menace_kit.cli.terminal import command_line, counted, tell
from menace_kit.cli.verdict import show_faults
from menace_kit.jobs.build import Built, Earlier
from menace_kit.kit import Kit
from menace_kit.kit.presets import QUICK
from menace_kit.machine.layout import SCROGGS
from menace_kit.settings.rules import RULE_SETTINGS
from menace_kit.sheets.catalogue import all_sheets, sheets_of
from menace_kit.sheets.shopping import lookalike_warnings
from menace_kit.words import EMPHASIS

WITH_LABELS = ("kit", "labels", "class", "festival")  # of a build's PDFs


def _bound_sheets(kit: Kit) -> str:
    bound = [sheet.name for sheet in sheets_of(kit) if sheet.in_kit]
    return f"the next {len(bound)} in one file" if bound[1:] else f"the same as {bound[0]}.pdf"


def _show_files(kit: Kit, built: Built) -> None:
    sides = (
        "on both sides, except files with stickers or card"
        if kit.settings.two_sided
        else "on one side only"
    )
    tell(f"Print on {kit.paper.name}, {sides}, at actual size, never 'fit to page':")
    for name in sorted(built.pages, key=lambda name: name != "class"):
        sheet = all_sheets().get(name.partition("-")[0])
        advice = sheet.print_on(kit) if sheet else _bound_sheets(kit)
        tell(f"  {name + '.pdf':<16}{counted(built.pages[name], 'page'):>9}  {advice}")
    if kit.settings.two_sided and (kit.on_stickers or kit.settings.labels == "nets"):
        with_labels = [f"{name}.pdf" for name in WITH_LABELS if name in built.pages]
        tell(f"These hold labels, so print them on one side only: {', '.join(with_labels)}")
    if kit.settings.cabinet == "laser" and "cabinet" in built.pages:
        tell("The laser's files are in cut/. Cut cabinet-01 first: it is the test piece.")


def _show_advice(kit: Kit, built: Built) -> None:
    settings = kit.settings
    if settings.palette or settings.colours:
        for warning in lookalike_warnings(kit):
            tell(warning.replace(EMPHASIS, ""))
    if kit.rules_name == SCROGGS and not settings.layout:
        tell("--rules scroggs changes only the beads. To fit his labels, add --layout scroggs.")
    is_new_menace = settings.machine == "menace" and not settings.layout and not settings.start
    chose_rules = any(getattr(settings, name) is not None for name in ("rules", *RULE_SETTINGS))
    if is_new_menace and not chose_rules:
        tell(f"These are Michie's bead numbers. With --rules {QUICK} it learns in far fewer games.")
    is_own_layout = settings.layout and settings.layout != SCROGGS
    if is_own_layout and settings.first == "o" and settings.machine == "menace":
        tell("O moves first on these pages. If X does on your machine, add --first x.")
    if is_own_layout and kit.game.move_length > 1:
        tell("Check that your arrows have the lookup's colours. If not, list each box's moves.")
    if settings.layout:
        tell("Your boxes keep their labels. labels.pdf is only for replacing a lost one.")
    unusual = settings.model_dump(include={"panel", "thickness", "kerf"}, exclude_defaults=True)
    if unusual and not settings.cabinet:
        tell("--panel, --thickness and --kerf are for a cabinet. Add --cabinet laser or card.")
    if built.old_marks:
        tell(
            "The colours have other marks in this language. If labels are already glued on, "
            f"build again with --marks {built.old_marks}.",
            bold=True,
        )
    if not settings.extras and not settings.is_lesson:
        again = ("--config", built.folder / SETTINGS, "-o", built.folder, "--extras", "all")
        tell(f"For the workshop pack and every other extra: {command_line('build', *again)}")


def _show_earlier(order: Order, earlier: Earlier) -> None:
    if earlier.edited:
        tell(
            f"{order.folder / SETTINGS} may have been edited since kit {earlier.code} was made "
            "from it. If so, these pages may NOT match that print.",
            bold=True,
        )
    else:
        tell(
            f"An earlier release printed this folder's machine as kit {earlier.code}. Its boxes "
            "and labels are the same under the new code. Pages are laid out afresh, so replace "
            "a whole lookup or checklist, never one page of it.",
            bold=True,
        )


def _show_likeness(order: Order, earlier: Earlier | None) -> None:
    """Of a reprint to the kit in its folder."""
    kit, folder, _, original = order
    if not original:
        tell(f"There is no kit in {folder} to follow, so this comes from your options alone.")
    elif original.code != kit.code:
        tell(
            f"This does NOT match the machine in {folder}, kit {original.code}. "
            f"It differs in: {', '.join(order.differences)}.",
            bold=True,
        )
    elif order.differences:
        tell(f"It fits the machine in {folder}, but differs in: {', '.join(order.differences)}.")
    elif not earlier:
        tell(f"It follows the kit in {folder}.")


def show_built(order: Order, built: Built) -> None:
    if built.report and built.failed:
        tell("The pages did not verify, so nothing was written:")
        show_faults(built.report, err=True)
        return
    tell(f"{order.kit.title}, kit {order.kit.code}, is in {built.folder}", bold=True)
    if built.report:
        tell(f"Verified from its pages: {built.report.checked}.")
    _show_files(english := order.kit.in_english, built)
    if english is not order.kit and order.kit.settings.templates.get("wording"):
        tell("Your own wording is printed as you wrote it, in place of the translation.")
    if "kit" in built.pages:
        _show_advice(english, built)
    else:
        _show_likeness(order, built.earlier)
    if built.earlier and not built.replaced:
        _show_earlier(order, built.earlier)
    if built.replaced:
        again = ("--config", built.replaced, "-o", built.folder)
        tell(f"The settings of the kit that was here are kept in {built.replaced}", bold=True)
        tell(f"To have it back: {command_line('build', *again)}")
    if built.old_pages:
        tell(f"The pages that were here are kept in {built.old_pages}")
    for path in built.kept:
        tell(f"A file of yours was in the way, and is now {path}")
    for path in built.stale:
        tell(f"{path} is for the earlier kit, but is open or protected. Delete it.", bold=True)
