"""Equity, ICM, solving and review."""

import os
from collections.abc import Sequence
from typing import cast

from ._call import call, call_until_stopped
from .types import Equity, Review, Solved, Valuation

_Path = str | os.PathLike[str]


def _name(path: object) -> object:
    """Anything but a path is passed on, to be refused."""
    return os.fspath(path) if isinstance(path, os.PathLike) else path


def equity(
    ranges: Sequence[str],
    *,
    board: str | None = None,
    samples: int | None = None,
    seed: int | str | None = None,
) -> Equity:
    """The all-in equity of two to six hands or ranges, such as "AhKh" or "TT+, AQs+".

    With samples, it is estimated from that many deals.
    """
    options = {"board": board, "samples": samples, "seed": seed}
    return cast(Equity, call("equity", ranges=ranges, options=options))


def icm(stacks: Sequence[float], payouts: Sequence[float], *, table: int | None = None) -> Valuation:
    """What each tournament stack is worth by ICM, with the bubble factors. Payouts run from first place.

    In a field of over ten, table is how many of the first stacks are one table.
    """
    return cast(Valuation, call("icm", stacks=stacks, payouts=payouts, options={"table": table}))


def solve(
    *,
    board: str,
    oop: str,
    ip: str,
    pot: int,
    stack: int,
    bets: str = "33,75",
    raises: str = "allin",
    line: str | None = None,
    locks: Sequence[str] = (),
    rake: float | None = None,
    rake_cap: float | None = None,
    target: float | None = None,
    quick: bool = False,
    threads: int | None = None,
) -> Solved:
    """Solves a heads-up flop, turn or river, and gives the decision after the line. Ctrl-C stops it.

    Args:
        board: Three to five cards, such as "Td9d6h".
        oop: The range of the player who acts first.
        ip: The range of the player who acts last.
        pot: In whole chips.
        stack: What each player has behind.
        bets: Percentages of the pot, chips such as "40c", "allin" or "none".
        raises: The same, or multiples of the bet such as "3x".
        line: Actions and cards, such as "check, bet 75, call, 2d".
        locks: Decisions whose shares are fixed, such as "bet 66=0.7,0.3,0".
        rake: In percent of the final pot.
        rake_cap: The most rake from one pot, in chips.
        target: The exploitability to stop at, in percent of the pot. The default is 0.5, or 1 if quick.
        quick: Solves a flop with a simplified river, which is fast and approximate.
        threads: The default is one for each core.
    """
    game = {"board": board, "oop": oop, "ip": ip, "pot": pot, "stack": stack, "bets": bets, "raises": raises}
    rules = {"locks": locks, "rake": rake, "rake_cap": rake_cap}
    effort = {"target": target, "quick": quick, "threads": threads}
    return cast(Solved, call_until_stopped("solve", **game, **rules, **effort, line=line))


def review(
    *paths: _Path,
    text: str | None = None,
    hero: str | None = None,
    payouts: Sequence[float] | None = None,
    cache: _Path | None = None,
) -> Review:
    """Grades each of a player's decisions, and adds up the leaks. Ctrl-C stops it.

    A hand that cannot be read is left out, and the result's "skipped" says why.

    Args:
        paths: Files, folders or zips of hands from a poker site, or in PHH.
        text: Such hands as text.
        hero: Whose decisions to review. The default is the owner of the history.
        payouts: Judges push/fold by ICM with these prizes.
        cache: A folder in which to keep up to 1 GB of solves, so that a second review is quick.
    """
    files = {"paths": [_name(path) for path in paths], "cache": _name(cache)}
    return cast(Review, call_until_stopped("review", **files, text=text, hero=hero, payouts=payouts))
