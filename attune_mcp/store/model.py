"""The optional sentence model, and its cache of rule vectors."""

import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from attune_mcp.store import files
from attune_mcp.taste.errors import AttuneError

REPOSITORY = "Xenova/all-MiniLM-L6-v2"
WEIGHTS, TOKENIZER = "onnx/model_quantized.onnx", "tokenizer.json"
NEEDS_EXTRA = "The model needs the [semantic] extra. In your clone of Attune, run: pip install '.[semantic]'."
_MAX_TOKENS = 256
_ID_BYTES = 9


class Model:
    def __init__(self, folder: Path, cache: Path) -> None:
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"
        import numpy
        import onnxruntime
        from tokenizers import Tokenizer

        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        options.log_severity_level = 3
        self._session = onnxruntime.InferenceSession(folder / WEIGHTS, options, providers=["CPUExecutionProvider"])
        self._tokenizer = Tokenizer.from_file(str(folder / TOKENIZER)).compile()
        self._cache = cache
        width = self._session.get_outputs()[0].shape[-1]
        self._record = numpy.dtype([("id", f"S{_ID_BYTES}"), ("vector", "<f4", width)])
        self._records = numpy.zeros(0, self._record)
        with suppress(OSError, ValueError):
            self._records = numpy.fromfile(cache, self._record)
        self._ids = [key.decode(errors="replace") for key in self._records["id"]]
        self._known = set(self._ids)
        self._vectors = numpy.ascontiguousarray(self._records["vector"])
        self._saved = len(self._ids)

    def embed(self, text: str) -> Any:
        """One text at a time: with int8 weights, a batch would let each text change the others' vectors."""
        import numpy

        tokens = [token for token in self._tokenizer.encode(text.encode(errors="replace").decode()).ids if token]
        ids = numpy.array([[*tokens[:-1][: _MAX_TOKENS - 1], tokens[-1]]], dtype=numpy.int64)
        feed = {"input_ids": ids, "attention_mask": numpy.ones_like(ids), "token_type_ids": numpy.zeros_like(ids)}
        vector = self._session.run(None, feed)[0][0].mean(axis=0)
        return vector / numpy.linalg.norm(vector)

    def unknown(self, ids: Mapping[str, object]) -> set[str]:
        return ids.keys() - self._known

    def learn(self, texts: Mapping[str, str]) -> None:
        import numpy

        if texts:
            new = numpy.array([(key, self.embed(text)) for key, text in texts.items()], self._record)
            self._records = numpy.concatenate([self._records, new])
            self._vectors = numpy.ascontiguousarray(self._records["vector"])
            self._ids += texts
            self._known.update(texts)

    def save(self) -> None:
        if self._saved < len(self._ids):
            files.replace_file(self._cache, self._records.tobytes(), durable=False)
            self._saved = len(self._ids)

    def closest(self, query: str, among: Mapping[str, object], count: int) -> tuple[dict[str, float], float, float]:
        """The cosines of the nearest texts, with the mean and spread of all cosines."""
        if not self._ids:
            return {}, 0.0, 1.0
        cosines = self._vectors @ self.embed(query)
        nearest: dict[str, float] = {}
        for row in (-cosines).argsort():
            if self._ids[row] in among:
                nearest[self._ids[row]] = float(cosines[row])
                if len(nearest) == count:
                    break
        return nearest, float(cosines.mean()), float(cosines.std()) or 1.0


def download(into: Path) -> None:
    os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
    try:
        from huggingface_hub import hf_hub_download
    except ImportError:
        raise AttuneError(NEEDS_EXTRA) from None
    try:
        for name in (TOKENIZER, WEIGHTS):
            hf_hub_download(REPOSITORY, name, local_dir=into)
    except Exception as error:  # the hub's client raises many kinds
        raise AttuneError(
            f"{REPOSITORY} could not be downloaded ({type(error).__name__}). "
            "Check the network, or name a folder that holds it: attune model install --from FOLDER."
        ) from error


def install(home: Path, cache: Path, source: Path) -> None:
    weights = next((path for path in (source / WEIGHTS, source / Path(WEIGHTS).name) if path.is_file()), None)
    if weights is None or not (source / TOKENIZER).is_file():
        raise AttuneError(f"{source} must hold {TOKENIZER} and {WEIGHTS}.")
    cache.unlink(missing_ok=True)
    files.replace_file(home / TOKENIZER, (source / TOKENIZER).read_bytes())
    files.replace_file(home / WEIGHTS, weights.read_bytes())
