"""JSON Schema for scenarios and catalogues, so that a text editor can complete them.

It is looser than `check`: it allows every short form, and judges no value that the game reads from text.
"""

from typing import Any

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from game.content.catalogues import model_for
from game.content.models import FORMAT
from game.rules import DEFAULT, MODULES
from game.turns.spec import Spec
from game.world.media import OWN_WORDS
from game.world.terrain import Ground

DIALECT = "http://json-schema.org/draft-07/schema#"
_SINGLE = {"type": ["string", "number", "boolean", "array", "null"]}


class _AsTyped(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def model_schema(self, schema: core_schema.ModelSchema) -> JsonSchemaValue:
        keys, model = super().model_schema(schema), schema["cls"]
        keys.pop("description", None)
        # What is required may come from a house's defaults, another key, or the design that one is `like`.
        keys.pop("required", None)
        keys["properties"] = {
            key: {"anyOf": [one, {"type": "null"}]} | _default(one) for key, one in keys["properties"].items()
        }
        if "armour" in keys["properties"]:
            keys["properties"]["armor"] = keys["properties"]["armour"]
        has_short_form = issubclass(model, Spec) and model.from_shorthand.__func__ is not Spec.from_shorthand.__func__  # type: ignore[attr-defined]
        return {"anyOf": [keys, _SINGLE]} if has_short_form else keys

    def enum_schema(self, schema: core_schema.EnumSchema) -> JsonSchemaValue:
        words = [member.value for member in schema["members"]]
        if schema["cls"] is Ground:
            words += sorted({word.id for own in OWN_WORDS.values() for word in own.values()})
        return {"enum": words}

    def str_schema(self, schema: core_schema.StringSchema) -> JsonSchemaValue:
        """To another reader of YAML, a name such as `007` or `no` is no string."""
        return {"type": ["string", "number", "boolean"]}

    def function_before_schema(self, schema: core_schema.BeforeValidatorFunctionSchema) -> JsonSchemaValue:
        """A list takes one item by itself, and a figure or a keyword takes other spellings."""
        inner = super().function_before_schema(schema)
        if inner.get("type") == "array" and isinstance(inner.get("items"), dict):
            return {"anyOf": [inner, inner["items"]]}
        return {"anyOf": [inner, {"type": "string"}]} if inner.get("type") in ("number", "integer") else inner

    def dict_schema(self, schema: core_schema.DictSchema) -> JsonSchemaValue:
        """`none` takes an entry away from a design that is `like` another."""
        entries = super().dict_schema(schema)
        if isinstance(one := entries.get("additionalProperties"), dict):
            entries["additionalProperties"] = {"anyOf": [one, {"const": "none"}]}
        return entries

    def emit_warning(self, kind: Any, detail: str) -> None:
        """A default that JSON cannot hold is only left out."""


def _default(schema: JsonSchemaValue) -> JsonSchemaValue:
    return {"default": schema["default"]} if isinstance(schema.get("default"), str | int | float) else {}


def schema_for(ruleset: str | None) -> dict[str, Any]:
    """With no rule system named, it follows each file's own `ruleset`."""
    definitions: dict[str, Any] = {}
    cases = []
    for name in [ruleset] if ruleset else MODULES:
        template = f"#/definitions/{name}.{{model}}"
        own = model_for(name, "scenario").model_json_schema(ref_template=template, schema_generator=_AsTyped)
        definitions |= {f"{name}.{key}": one for key, one in own.pop("$defs").items()}
        own["properties"] |= _head([name] if ruleset else list(MODULES))
        named = {"properties": {"ruleset": {"const": name}}} | ({} if name == DEFAULT else {"required": ["ruleset"]})
        cases.append(own if ruleset else {"if": named, "then": own})
    body = cases[0] if ruleset else {"type": "object", "properties": _head(list(MODULES)), "allOf": cases}
    return {"$schema": DIALECT, **body, "title": "Éperon scenario or catalogue", "definitions": definitions}


def _head(rulesets: list[str]) -> dict[str, Any]:
    return {"format": {"const": FORMAT}, "kind": {"enum": ["scenario", "catalogue"]}, "ruleset": {"enum": rulesets}}
