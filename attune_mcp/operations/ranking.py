"""Score rules against a task: by words, and by meaning too once the model is installed."""

import math
from itertools import islice
from pathlib import Path

from attune_mcp.operations.shelf import Shelf
from attune_mcp.store import files, model
from attune_mcp.store.scratch import remove_folder
from attune_mcp.store.store import Store
from attune_mcp.taste import limits
from attune_mcp.taste.errors import AttuneError
from attune_mcp.workspace import disk

WORD_SHARE = 0.25
# The least cosine at which a rule with no word in common may take a slot, and at which it is worth bringing up unasked.
_RELATED, _CLOSE = 0.1, 0.3
_CANDIDATES = 200
_EMBEDDED_PER_CALL = 300  # keeps one answer quick after a large import; the rest rank by words meanwhile


def _in_order(scores: dict[str, float]) -> list[str]:
    return sorted(scores, key=scores.__getitem__, reverse=True)


class Ranker:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._folder = store.model
        self._weights = self._folder / model.WEIGHTS
        self._cache = store.cache / "vectors"
        self._stamp: disk.Stamp = None
        self._model: model.Model | None = None
        self._embedded: tuple[Shelf, int] | None = None
        self._by_wording: dict[str, list[str]] = {}
        self.problem = ""

    @property
    def is_installed(self) -> bool:
        return self._weights.exists()

    def loaded(self) -> model.Model | None:
        if (now := disk.stamp(self._weights)) != self._stamp:
            self._stamp, self._model, self._embedded, self.problem = now, None, None, ""
            try:
                self._model = model.Model(self._folder, self._cache) if now else None
            except ImportError:
                self.problem = model.NEEDS_EXTRA
            except Exception as error:  # onnxruntime and tokenizers raise their own kinds
                self.problem = f"The model does not load ({type(error).__name__}). Run: attune model install."
        return self._model

    def embed_rules(self, shelf: Shelf, most: int | None = None) -> None:
        """A vector belongs to a wording, so an edited rule gets a new one."""
        if (loaded := self.loaded()) and self._embedded != (shelf, shelf.changes_seen):
            self._by_wording = {}
            for rule in shelf.rules.values():
                self._by_wording.setdefault(rule.wording, []).append(rule.id)
            missing = loaded.unknown(self._by_wording)
            loaded.learn({key: shelf.rules[self._by_wording[key][0]].text for key in islice(missing, most)})
            if most is None or len(missing) <= most:
                self._embedded = shelf, shelf.changes_seen

    def best_first(
        self,
        shelf: Shelf,
        task: str,
        *,
        by_meaning: bool = True,
        unasked: bool = False,
    ) -> list[str]:
        """The ids of the rules that are relevant at all. With the model, z-scores of both methods are mixed."""
        if not task.strip() or not shelf.rules or not self._store.settings.current().neural_scoring_enabled:
            return []
        task = task[: limits.TASK_CHARS_RANKED]
        by_words = shelf.words.scores(task)
        if not by_meaning or (loaded := self.loaded()) is None:
            return _in_order(by_words)
        self.embed_rules(shelf, _EMBEDDED_PER_CALL)
        closest, mean, spread = loaded.closest(task, self._by_wording, _CANDIDATES)
        cosines = {key: cosine for wording, cosine in closest.items() for key in self._by_wording[wording]}
        count = max(len(shelf.rules), 50)  # a handful of rules has no meaningful spread
        word_spread = math.sqrt(sum(score * score for score in by_words.values()) / count) or 1.0
        related = [key for key, cosine in cosines.items() if cosine >= (_CLOSE if unasked else _RELATED)]
        scores = {}
        for key in (*related, *by_words):
            meaning = (cosines.get(key, mean) - mean) / spread
            scores[key] = WORD_SHARE * by_words.get(key, 0.0) / word_spread + (1 - WORD_SHARE) * meaning
        return _in_order(scores)

    def save(self) -> None:
        if self._model:
            self._model.save()

    def install(self, source: Path | None, shelf: Shelf) -> None:
        staging = self._store.cache / "download"
        try:
            if source is None:
                files.make_folder(staging)
                model.download(staging)
            model.install(self._folder, self._cache, source or staging)
        finally:
            remove_folder(staging)
        if self.loaded() is None:
            self.remove()
            raise AttuneError(self.problem, kept="Rules are ranked by words.")
        self.embed_rules(shelf)
        self.save()

    def remove(self) -> None:
        remove_folder(self._folder)
        self._cache.unlink(missing_ok=True)
