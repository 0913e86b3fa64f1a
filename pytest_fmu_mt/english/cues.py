"""The little that code needs to know about a requirement's words in order to check a proposal against them."""

from __future__ import annotations

import re

from pytest_fmu_mt.model.variables import Variable

_SETPOINT = re.compile(r"\b(set[- ]?(point|value)|reference|target|demand|desired|command|requested)", re.IGNORECASE)
_EVERY_INPUT = re.compile(r"\b(any|every|each|all|either)( one)?( of)?( the| its)? inputs?\b", re.IGNORECASE)
_PASSING = re.compile(
    r"\b(temporar(il)?y|brief(ly)?|momentar(il)?y|transiently|short-lived|at first|for a (short )?(while|moment|time)"
    r"|initially (rise|fall|drop|increase|decrease)s?)\b",
    re.IGNORECASE,
)
_LASTING = re.compile(
    r"\b(steady|settle|eventually|finally|permanent|in the end|long run|stays?|remain)", re.IGNORECASE
)
_CLAUSE_END = re.compile(r"[,;]|\.\s|\b(?:and|but|while|whereas|then|before|until|after|despite|without|although)\b")
_ROLES = frozenset({"input", "output", "the", "of"})


def words(text: str) -> list[str]:
    """Lower-case words, with names such as tankLevel and tank_level taken apart."""
    return re.findall(r"[^\W\d_]+|\d+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text).casefold())


def mentions(text: str, variable: Variable) -> bool:
    present = {word.removesuffix("s") for word in words(text)}
    for name in (variable.name, variable.spec_name, variable.description, *variable.terms):
        wanted = {word.removesuffix("s") for word in words(name or "") if word not in _ROLES}
        if wanted and wanted <= present:
            return True
    return False


def names_setpoint(text: str, variable: Variable) -> bool:
    return mentions(text, variable) or bool(_SETPOINT.search(text) or _EVERY_INPUT.search(text))


def passing_effect(text: str, output: Variable) -> str | None:
    """The words with which `text` says that the effect on `output` does not last, if it does."""
    clauses = (clause for clause in _CLAUSE_END.split(text) if mentions(clause, output))
    return next((passing[0] for clause in clauses if (passing := _PASSING.search(clause))), None)


def speaks_of_lasting(text: str) -> bool:
    return bool(_LASTING.search(text))
