"""Sorting things into groups."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from typing import TypeVar

Member = TypeVar("Member")
Name = TypeVar("Name", bound=Hashable)


def grouped(members: Iterable[Member], name: Callable[[Member], Name]) -> defaultdict[Name, list[Member]]:
    """Group the members by name, keeping their order."""
    groups = defaultdict(list)
    for member in members:
        groups[name(member)].append(member)
    return groups
