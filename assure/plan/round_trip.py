"""Loads and dumps a plan's YAML so that what is not changed is written back as it was typed."""

from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.constructor import RoundTripConstructor
from ruamel.yaml.nodes import ScalarNode
from ruamel.yaml.representer import RoundTripRepresenter
from ruamel.yaml.scalarstring import ScalarString

from assure.plan.outline import NOT_TEXT, YAML_TAG


class _AsTyped(ScalarString):
    """A number, a date or a truth value. ruamel would write `+1` back as `1`, and `TRUE` as `true`."""

    tag: str


class _Constructor(RoundTripConstructor):
    def as_typed(self, node: ScalarNode) -> _AsTyped:
        value: _AsTyped = _AsTyped(node.value, anchor=node.anchor)
        value.tag = str(node.tag)
        return value


class _Representer(RoundTripRepresenter):
    def as_typed(self, value: _AsTyped) -> Any:
        return self.represent_scalar(value.tag, str(value), anchor=value.yaml_anchor(any=True))


_Representer.add_representer(_AsTyped, _Representer.as_typed)
for _name in NOT_TEXT:
    _Constructor.add_constructor(YAML_TAG + _name, _Constructor.as_typed)


def round_trip_yaml() -> YAML:
    yaml = YAML()
    yaml.Constructor, yaml.Representer = _Constructor, _Representer
    yaml.preserve_quotes, yaml.width = True, 100_000
    yaml.indent(mapping=2, sequence=4, offset=2)
    return yaml
