"""JSON Schemas of the files that come from outside, and what is wrong with one. Hooks never import this."""

from itertools import islice
from typing import Any

import msgspec
from jsonschema import Draft202012Validator, ValidationError
from jsonschema.exceptions import best_match

_FAULTS_NAMED = 5


def schema_of(shape: type) -> dict[str, Any]:
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **msgspec.json.schema(shape)}


def _in_words(error: ValidationError) -> str:
    """The value itself is not repeated, since it could hold anything."""
    if error.validator in ("required", "additionalProperties"):
        return f"{error.json_path}: {error.message[:120]}"
    return f"{error.json_path} must have {error.validator} {error.validator_value}"


def faults_in(document: Any, shape: type) -> list[str]:
    errors = islice(Draft202012Validator(schema_of(shape)).iter_errors(document), _FAULTS_NAMED)
    return [_in_words(best_match([error]) or error) for error in errors]
