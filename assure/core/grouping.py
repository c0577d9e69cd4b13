"""Sorting things into groups."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from itertools import chain, zip_longest
from typing import TypeVar

Member = TypeVar("Member")
Name = TypeVar("Name", bound=Hashable)


def grouped(members: Iterable[Member], name: Callable[[Member], Name]) -> defaultdict[Name, list[Member]]:
    """Group the members by name, keeping their order."""
    groups = defaultdict(list)
    for member in members:
        groups[name(member)].append(member)
    return groups


def in_turns(groups: Iterable[list[Member]]) -> list[Member]:
    """The first of each group, then the second of each, so that one group does not crowd out the rest."""
    return [member for member in chain.from_iterable(zip_longest(*groups)) if member is not None]
