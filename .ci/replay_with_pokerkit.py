"""Replays a .phhs file with pokerkit, and compares its stacks with the recorded ones.

pokerkit gives all of a pot's odd chips to one winner, and we give them one each. That alone is allowed for.
"""

import sys
import time
import warnings

from pokerkit import ChipsPushing, HandHistory


def agrees(history: HandHistory) -> bool:
    *_, state = history
    pushes = [operation.amounts for operation in state.operations if isinstance(operation, ChipsPushing)]
    stacks = list(state.stacks)
    for amounts in pushes:
        winners = [seat for seat, amount in enumerate(amounts) if amount]
        share, odd = divmod(sum(amounts), len(winners))
        for place, seat in enumerate(winners):
            stacks[seat] += share + (place < odd) - amounts[seat]
    return stacks == history.finishing_stacks


def main(path: str) -> int:
    warnings.simplefilter("ignore")
    start = time.perf_counter()
    with open(path, "rb") as file:
        results = [agrees(history) for history in HandHistory.load_all(file)]
    differing = [number for number, result in enumerate(results, 1) if not result]
    print(f"pokerkit agrees on {sum(results)} of {len(results)} hands in {time.perf_counter() - start:.2f} s", *differing[:20])
    return bool(differing) or not results


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
