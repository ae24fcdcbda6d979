"""Searches of the knowledge base for one question. None runs until it is needed."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property

from assistant.diagnosis.installation import Installation
from assistant.diagnosis.recipes import Fit, Wish, fitting_recipes
from assistant.question import Question
from assistant.reading.distilling import (
    distilled_error,
    distilled_question,
    own_sentences,
    search_query,
    without_clutter,
)
from assistant.reading.post import Post
from corpus import kinds as asked
from corpus.language import Language, Phrase
from corpus.patterns import Haystack
from corpus.recipe import Recipe
from corpus.slots import plain
from corpus.store import Hit, Kind, KnowledgeBase
from corpus.store.records import Document
from corpus.toolchain import toolchains

_PASSAGES = 12
_ANY: dict[asked.Kind, float] = {"how_to": 0.7, "wrong_result": 0.15, "slow_result": 0.15}


class Search:
    def __init__(self, question: Question, post: Post, installation: Installation) -> None:
        self._enabled = "search" in question.tools
        self._question = question
        self._post = post
        self._installation = installation
        self._relevances: dict[str, float] = {}
        self.notice: Phrase | None = None

    @cached_property
    def cards(self) -> list[Hit]:
        return self._find(search_query(self._post), ("card",), limit=8)

    @cached_property
    def specifications(self) -> list[Hit]:
        return self._find(search_query(self._post), ("spec",), limit=3)

    @cached_property
    def ingested(self) -> list[Hit]:
        if not (self._enabled and KnowledgeBase.open().has_ingested()):
            return []
        return self._find(self.passage_query, ("thread", "doc"), limit=_PASSAGES)

    @cached_property
    def passage_query(self) -> str:
        """A short question whole. Of a longer post, its error, or else what it asks."""
        if len(self._post.lines) == 1:
            return without_clutter(self._post.lines[0].text)
        return distilled_error(self._post) or distilled_question(self._post)

    def relevance_of(self, recipe: Recipe, language: Language) -> float | None:
        """The reranker's log odds for the recipe's best part, to set against a passage's."""
        judge = KnowledgeBase.open().judge_for(self.passage_query)
        if judge and recipe.id not in self._relevances:
            steps = (f"{step[language]} {step.code or ''}" for step in recipe.steps)
            parts = (recipe.answer[language], *steps)
            titled = [plain(f"{recipe.title[language]}: {part}") for part in parts]
            self._relevances[recipe.id] = max(judge(titled))
        return self._relevances.get(recipe.id)

    def recipes(self, shares: Mapping[asked.Kind, float]) -> list[Fit]:
        """For the post itself, which asks for each kind of answer with these shares."""
        return self._recipes(self.wish(shares))

    def recipes_for(self, query: str) -> list[Fit]:
        """For another question about the same post."""
        text = Haystack(f"{query}\n{self._post.text.text}")
        return self._recipes(replace(self.wish({}), sentences=[query], text=text))

    def wish(self, shares: Mapping[asked.Kind, float]) -> Wish:
        post, toolchain = self._post, self._installation.toolchain
        sentences = dict.fromkeys([*own_sentences(post), *distilled_error(post).splitlines()[:1]])
        own = toolchain.id if toolchain else None
        named, is_unknown = list(post.toolchain_weights), self._installation.unknown is not None
        return Wish(list(sentences), post.text, own, named, shares or _ANY, is_unknown)

    def _recipes(self, wish: Wish) -> list[Fit]:
        if "recipes" not in self._question.tools:
            return []
        fits = fitting_recipes(wish)
        self.notice = self.notice or KnowledgeBase.open().notice
        return [fit for fit in fits if fit.recipe.id not in self._question.ruled_out]

    def _is_for_the_asker(self, manual: Document) -> bool:
        """Not another vendor's, nor of another generation of the asker's converter."""
        own, theirs = self._installation.toolchain, toolchains().get(manual.toolchain or "")
        if theirs is None:
            return True
        is_open = own is None and not self._installation.unknown
        is_shared = is_open or (theirs.upstream and (own is None or own.upstream))
        if not (is_shared or theirs is own or theirs.id in self._post.toolchain_weights):
            return False
        title, in_use = Haystack(manual.title), self._installation.converter
        return not any(
            part.instead_of and name != in_use and any(map(title.has, part.patterns))
            for name, part in theirs.components.items()
        )

    def _find(self, query: str, kinds: tuple[Kind, ...], limit: int) -> list[Hit]:
        if not (self._enabled and query):
            return []
        store = KnowledgeBase.open()
        toolchain = self._installation.toolchain
        hits = store.search(
            query,
            toolchain=toolchain.id if toolchain else None,
            version=self._installation.version,
            kinds=kinds,
            limit=limit,
            takes_manual=self._is_for_the_asker if "doc" in kinds else None,
        )
        self.notice = store.notice
        return hits
