"""Passes a call to the native module, as JSON."""

import json
from collections.abc import Callable
from typing import Any

from . import _native


def _run(native: Callable[[str, str], str], name: str, arguments: dict[str, object]) -> Any:
    try:
        text = json.dumps(arguments, allow_nan=False)
    except (TypeError, ValueError) as error:
        raise _native.DrillError(f"an argument is not plain data: {error}") from None
    return json.loads(native(name, text))


def call(name: str, **arguments: object) -> Any:
    return _run(_native.call, name, arguments)


def call_until_stopped(name: str, **arguments: object) -> Any:
    """For long work, which Ctrl-C stops."""
    return _run(_native.call_until_stopped, name, arguments)
