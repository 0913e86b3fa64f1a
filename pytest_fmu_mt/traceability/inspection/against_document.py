"""Compares the signals that documents list with the FMU's variables."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace

from pytest_fmu_mt.documents.content import Document, to_markdown
from pytest_fmu_mt.model.variables import Interface, Variable
from pytest_fmu_mt.traceability.inspection import facts
from pytest_fmu_mt.traceability.inspection.findings import Disagreement, Inspection, folded, likeness, pair_by_likeness
from pytest_fmu_mt.traceability.inspection.signal_lists import (
    SYMBOL,
    ListedSignal,
    connected_components,
    listed_signals,
)
from pytest_fmu_mt.traceability.signs import says_typical

_ELEMENT = re.compile(r"\[[^\]]*\]")
_MANY_ELEMENTS = re.compile(r"\[[^\]]*(?:[A-Za-z:…-]|\.\.)[^\]]*\]")  # x[i], x[1..3]


def inspect(documents: Sequence[Document], declared: Interface, described: Interface, file_stem: str) -> Inspection:
    """`declared` is the FMU's own interface. Of `described`, only the names and terms from model.yaml are used."""
    model = _Model(declared, described, file_stem)
    text = " ".join(to_markdown(document.blocks) for document in documents)
    mentioned = {name for word in SYMBOL.findall(text) for name in (word, _ELEMENT.sub("", word))}
    typical = any(map(says_typical, documents))
    rows = {document.name: model.own(list(listed_signals(document, model.by_name, typical))) for document in documents}
    of_systems = {each.name for each in documents if any(map(model.is_called, connected_components(each)))}
    comparisons = [_Comparison(model, name, signals, name in of_systems) for name, signals in rows.items()]
    claimed = {model.base(variable) for each in comparisons for variable in each.variables}
    found: dict[tuple[str, str], Disagreement] = {}
    for comparison in comparisons:
        for each in comparison.disagreements(claimed, mentioned):
            found.setdefault((each.aspect, each.variable), each)
    return Inspection(tuple(found.values()), len(claimed), tuple(n for each in comparisons for n in each.notes()))


class _Model:
    def __init__(self, declared: Interface, described: Interface, file_stem: str) -> None:
        self.interface = declared
        self._titles = {folded(name) for name in (file_stem, declared.model_identifier, declared.model_name)} - {""}
        self.by_name: dict[str, list[Variable]] = defaultdict(list)  # an array or a structure stands for its members
        self.by_term: dict[str, list[Variable]] = defaultdict(list)
        self._by_words: dict[str, list[Variable]] = defaultdict(list)
        for name, variable in declared.variables.items():
            for whole in {name[: cut.start()] for cut in re.finditer(r"[.\[]", name)} - declared.variables.keys():
                self.by_name[whole].append(variable)
            self.by_name[name].append(variable)
            own = described.variables.get(name, variable)
            if variable.alias_of is None:
                for term in own.terms:
                    self.by_term[folded(term)].append(variable)
            if variable.alias_of is None and variable.causality != "local":
                for words in {folded(text) for text in (name, variable.description, own.spec_name) if text}:
                    self._by_words[words].append(variable)
        self.ports = [variable.name for variable in (*declared.inputs, *declared.outputs, *declared.parameters)]

    def base(self, variable: Variable) -> str:
        return variable.alias_of or variable.name

    def named(self, signal: ListedSignal) -> list[Variable]:
        found = self.by_name.get(signal.name) or self.by_name.get(_MANY_ELEMENTS.split(signal.name)[0], [])
        return [variable for variable in found if variable.causality == signal.direction] or found

    def meant(self, signal: ListedSignal) -> list[Variable]:
        """The one variable that a person has bound to the row, or that has the same words."""
        for index in (self.by_term, {} if signal.is_symbol else self._by_words):
            for label in (signal.name, *signal.labels):
                if len(found := index.get(folded(label), [])) == 1:
                    return found
        return []

    def is_called(self, part: str) -> bool:
        title = re.sub(r"^[\d.]+ ", "", part)
        return bool({folded(title), folded(re.sub(r"(?i)\b(?:the|model|fmu)\b", "", title))} & self._titles)

    def own(self, signals: Sequence[ListedSignal]) -> list[ListedSignal]:
        """The rows that are about this FMU, since a document may describe a whole system."""
        parts: dict[str, list[ListedSignal]] = defaultdict(list)
        for signal in signals:
            parts[signal.part].append(signal)
        symbolic = {part: names for part, rows in parts.items() if (names := {s.name for s in rows if s.is_symbol})}
        fits = {part: sum(self._fit(s) for s in parts[part] if s.is_symbol) for part in symbolic}
        shares = {part: fit / sum(s.is_symbol for s in parts[part]) for part, fit in fits.items()}
        called = [part for part in symbolic if self.is_called(part) and (fits[part] or len(symbolic) > 1)]
        least = 1 / 3 if len(symbolic) == 1 else 1 / 2
        chosen = list(called)
        for part in sorted(symbolic, key=lambda part: -fits[part] * shares[part]):
            # Another component lists the same signals, from the other side.
            is_rival = any(symbolic[part] & symbolic[other] for other in chosen) or self._is_reversed(
                parts[part], chosen
            )
            if shares[part] >= least and not is_rival and part not in chosen:
                chosen.append(part)
        if not chosen and len(symbolic) == 1:  # its symbols are its own, and claim to be no names of the FMU's
            return [replace(signal, is_symbol=False) for signal in signals]
        others = symbolic.keys() | {part for part in parts if called and self._is_anothers(part, parts[part])}
        return [signal for signal in signals if signal.part in chosen or signal.part not in others]

    def _is_anothers(self, part: str, rows: Sequence[ListedSignal]) -> bool:
        """Short symbols, such as x and Kp, pass for words. A few of them may be this FMU's too."""
        if self.is_called(part) or not all(SYMBOL.fullmatch(row.name) for row in rows):
            return False
        return 2 * sum(map(self._fit, rows)) < len(rows)

    def _fit(self, signal: ListedSignal) -> float:
        if self.named(signal) or self.meant(signal):
            return 1.0
        return 0.75 * any(likeness(signal.name, name) for name in self.ports[:500])

    def _is_reversed(self, rows: Sequence[ListedSignal], chosen: Sequence[str]) -> bool:
        ways = [(row.direction, found[0].causality) for row in rows if row.direction and (found := self.named(row))]
        return bool(chosen) and (not ways or 2 * sum(listed != own for listed, own in ways) > len(ways))


class _Comparison:
    def __init__(self, model: _Model, document: str, signals: Sequence[ListedSignal], is_of_system: bool) -> None:
        self._model, self._document = model, document
        self._rows = [(signal, model.named(signal) or model.meant(signal)) for signal in signals]
        taken = {model.base(variable) for _, variables in self._rows for variable in variables}
        lost = [
            signal for signal, found in self._rows if signal.is_symbol and not found and SYMBOL.fullmatch(signal.name)
        ]
        self._lost = {signal.name: signal for signal in lost}
        self._renamed = self._new_names([name for name in model.ports if name not in taken])
        self._of_others = [
            name
            for name, signal in self._lost.items()
            if is_of_system and name not in self._renamed and not model.is_called(signal.part)
        ]
        self.variables = [model.interface.variables[name] for name in (*taken, *self._renamed.values())]

    def _new_names(self, unclaimed: Sequence[str]) -> Mapping[str, str]:
        variables, pairs = self._model.interface.variables, dict[str, str]()
        for direction in ("input", "output", "parameter", None):
            free = [n for n in unclaimed if direction in (None, variables[n].causality) and n not in pairs.values()]
            lost = {name: signal for name, signal in self._lost.items() if signal.direction == direction}
            pairs |= pair_by_likeness(lost, free)
            for name in (name for name in lost if name not in pairs):
                alike = [n for n in free if variables[n].description in lost[name].labels and n not in pairs.values()]
                pairs |= {name: alike[0]} if len(alike) == 1 else {}
        return pairs

    def disagreements(self, claimed: Collection[str], mentioned: Collection[str]) -> Iterator[Disagreement]:
        model, document = self._model, self._document
        for signal, variables in self._rows:
            name = signal.name
            if new := self._renamed.get(name):
                variables = [model.interface.variables[new]]
                yield Disagreement("renamed", name, f"{name} is not in the FMU, which has {new}", document, signal.page)
            elif name in self._lost and name not in self._of_others:
                message = f"the {signal.direction or 'variable'} {name} is not in the FMU"
                yield Disagreement("missing", name, message, document, signal.page)
            by_name = bool(new or model.named(signal))
            for variable in variables if len(variables) == 1 or "[" in "".join(v.name for v in variables[:1]) else ():
                for aspect, message in facts.differences(signal, variable, by_name):
                    yield Disagreement(
                        aspect, variable.name if len(variables) == 1 else name, message, document, signal.page
                    )
        listed = {s.direction for s, _ in self._rows if s.is_symbol and not s.is_selection}
        for variable in (*model.interface.inputs, *model.interface.outputs):
            whole = _ELEMENT.sub("", variable.name)
            is_known = variable.name in claimed or (variable.name in mentioned and len(variable.name) > 1)
            if variable.causality in listed and not is_known:
                has_listed_elements = any(_ELEMENT.sub("", name) == whole for name in claimed)
                name = variable.name if has_listed_elements else whole
                yield Disagreement(
                    "extra", name, f"the FMU has {facts.a(variable.causality)} {name} that is not listed", document
                )

    def notes(self) -> Iterator[str]:
        cells = [cell for signal, found in self._rows for cell in facts.unreadable(signal, next(iter(found), None))]
        if cells:
            yield f"{self._document}: these cells cannot be read, and were not used: {'; '.join(cells)}"
        if self._of_others:
            names = ", ".join(self._of_others)
            yield f"{self._document} lists these for a whole system, and this FMU does not have them: {names}"
