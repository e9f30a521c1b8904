"""Dealing and grading."""

from collections.abc import Mapping, Sequence
from typing import TypedDict, Unpack, cast

from ._call import call
from .types import Drill, Feedback, Question, Solution, TopicInfo


class Request(TypedDict, total=False):
    """What to deal. Names are read in any letter case, and an unknown field is refused."""

    topics: str | Sequence[str] | None
    """By name, number (T10) or prefix (RV). The seed picks one. The default is all."""
    topic: str | None
    """Another name for topics."""
    street: str | None
    """Keeps to the topics of preflop, flop, turn or river."""
    difficulty: str | None
    """beginner, which is the default, intermediate or advanced."""
    dealing: str | None
    """sound, which is the default, any-hand or raw. An any-hand drill can cost a solve of a few seconds."""
    branch: str | None
    """Deals only this branch key. It needs one topic."""
    seed: int | str | None
    """A whole number below 2**64. The default is a fresh one."""


def _merged(request: object, fields: Request) -> object:
    """Anything but a mapping is passed on, to be refused."""
    if request is None:
        return fields
    return {**request, **fields} if isinstance(request, Mapping) else request


def topics(dealing: str = "sound") -> list[TopicInfo]:
    """The sixteen topics, with their names and this dealing's branch keys."""
    return cast(list[TopicInfo], call("topics", dealing=dealing))


def deal(request: Request | None = None, /, **fields: Unpack[Request]) -> Drill:
    """Deals a drill. It holds the answer, so send a client only its question."""
    return cast(Drill, call("deal", request=_merged(request, fields)))


def batch(count: int, request: Request | None = None, /, **fields: Unpack[Request]) -> list[Drill]:
    """Deals up to 10,000 drills, with no question twice."""
    return cast(list[Drill], call("batch", count=count, request=_merged(request, fields)))


def question(drill: Drill) -> Question:
    """What to show before the learner has answered. It has no key, grade, reason or seed."""
    return cast(Question, call("question", drill=drill))


def grade(drill: Drill, choice: str) -> Feedback:
    """Grades a choice, by an ID such as "A", as best, acceptable or a mistake, with the reasons."""
    return cast(Feedback, call("grade", drill=drill, choice=choice))


def solution(drill: Drill) -> Solution:
    """Every choice's grade and reasons."""
    return cast(Solution, call("solution", drill=drill))


def ticket(drill: Drill) -> str:
    """One string that deals the drill again. Keep it from the learner until they have replied."""
    return cast(str, call("ticket", drill=drill))


def redeal(ticket: str) -> Drill:
    """Deals a ticket's drill again."""
    return cast(Drill, call("redeal", ticket=ticket))
