"""The files from which a laser cuts a cabinet."""

from menace_kit.kit import Kit
from menace_kit.render.cut import for_cutter
from menace_kit.render.svg import to_svg


def laser_files(kit: Kit) -> dict[str, bytes]:
    """Return each file by its path in the kit's folder. Only `--cabinet laser` has any."""
    if kit.settings.cabinet != "laser":
        return {}
    # These load shapely and ezdxf, which no other build should wait for.
    from menace_kit.render.dxf import to_dxf
    from menace_kit.render.panels import cutting_pages
    from menace_kit.sheets.cabinet.brief import cabinet_for, turn_namer

    files = {}
    for number, page in enumerate(cutting_pages(cabinet_for(kit), turn_namer(kit)), 1):
        files[f"cut/cabinet-{number:02}.svg"] = to_svg(for_cutter(page))
        files[f"cut/cabinet-{number:02}.dxf"] = to_dxf(page)
    return files
