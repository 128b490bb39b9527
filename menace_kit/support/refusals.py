"""Turn the verifier's refusals into the errors that users are meant to see."""

from collections.abc import Iterator
from contextlib import contextmanager

from menace_kit.errors import KitError
from menace_kit.verify import Unusable
from menace_kit.verify.scan.files import Refused


@contextmanager
def refusals(field: str = "") -> Iterator[None]:
    """The verifier has exceptions of its own, since it shares no code with the rest."""
    try:
        yield
    except (Unusable, Refused) as error:
        raise KitError("terminal.unusable", field, reason=str(error)) from None
