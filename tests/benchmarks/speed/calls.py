"""Time each function of the Python API, in a process that has already loaded the package."""

from functools import partial

import menace_kit
from tests.benchmarks.speed.inputs import MANY_GAMES, write_log
from tests.benchmarks.speed.timing import seconds, shown

COLUMNS = ("Call", "Small", "Large")


def calls(folder, machine, games, logged_games):
    api, log = menace_kit, write_log(folder / "games.csv", logged_games)
    yield "`make_kit`", partial(api.make_kit, machine=machine, keep_symmetric=True)
    kit = api.make_kit(machine=machine)
    yield "`sheet_pages`, for the lookup", partial(api.sheet_pages, kit, "lookup")
    yield "A kit's picture", kit._repr_png_
    yield "`build_kit`", partial(api.build_kit, kit, folder / machine)
    yield "`verify_kit`", partial(api.verify_kit, folder / machine)
    results = {}
    yield "`simulate_kit`", lambda: results.update(only=api.simulate_kit(kit, games=games))
    yield "`compare_curves`", partial(api.compare_curves, results, plot=folder / "curves.png")
    yield "`replay_log`", partial(api.replay_log, log, api.make_kit())


def rows(folder):
    for name in menace_kit.__all__:
        getattr(menace_kit, name)
    small, large = (
        {name: seconds(call) for name, call in calls(folder, *size)}
        for size in (("hexapawn", 30, 30), ("menace", 2000, MANY_GAMES))
    )
    for name in small:
        yield name, shown(small[name]), shown(large[name])
