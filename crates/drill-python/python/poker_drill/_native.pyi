__all__ = ["DrillError", "call", "call_until_stopped"]

class DrillError(ValueError):
    """Bad input. The message names the cause."""

def call(name: str, arguments: str) -> str: ...
def call_until_stopped(name: str, arguments: str) -> str: ...
