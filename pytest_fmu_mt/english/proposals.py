"""From claims to proposed MRs."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from pytest_fmu_mt.english.binding import Binder, is_set
from pytest_fmu_mt.english.expectations import expect
from pytest_fmu_mt.english.levels import Formulas, quoted
from pytest_fmu_mt.english.notation import Frame
from pytest_fmu_mt.english.said import Said, StatedClaim, needs_cause
from pytest_fmu_mt.english.statements import Unclear
from pytest_fmu_mt.english.stimuli import Stimulus
from pytest_fmu_mt.english.tokens import Amount
from pytest_fmu_mt.model.variables import Variable
from pytest_fmu_mt.relations.kinds import KINDS
from pytest_fmu_mt.relations.mr import Plain

_MOST_DRIVERS = 3
_TIMED = ("settles_within", "responds_within")


class Proposer:
    """`standing` are the conditions that the document puts on all its requirements."""

    def __init__(self, binder: Binder, standing: Sequence[Said] = (), definitions: Mapping[str, Frame] | None = None):
        self._binder = binder
        self._standing = standing
        self._definitions = definitions or {}

    def propose(self, claim: StatedClaim) -> Iterator[Plain]:
        claim = _state_as_condition(claim)
        stimulus, then = self._build(claim)
        if claim.causes:
            yield _assemble(stimulus, then)
            return
        from_start = any(effect["from_start"] for effect in claim.effects)
        if stimulus.has_operating_point and all(map(_is_figure, claim.effects)):
            claim = self._at_nominal(claim)
            stimulus, then = self._build(claim)
        for driver in self._drivers(stimulus):
            stimulus, then = self._build(claim)
            _drive(stimulus, then, driver, from_start)
            yield _assemble(stimulus, then)

    def _build(self, claim: StatedClaim) -> tuple[Stimulus, dict[str, list[Plain]]]:
        stimulus = Stimulus(Formulas(self._binder, self._definitions))
        named = {said.variable.name for said in (*claim.causes, *claim.conditions)}
        standing = [said for said in self._standing if said.variable.name not in named]
        for condition in (*standing, *(c for c in claim.conditions if not _restates(c, claim.causes))):
            stimulus.add_condition(condition)
        directions = [stimulus.add_cause(cause, _implied_sign(cause, claim)) for cause in claim.causes]
        then: dict[str, list[Plain]] = {}
        for effect in claim.effects:
            if claim.causes and claim.causes[0]["proportional"] and effect["says"] == "change":
                effect = effect.but(proportional=True)
            if any(cause["exponent"] for cause in claim.causes) and not effect["proportional"]:
                effect = effect.but(proportional=True)  # "grows with the square of"
            relation = expect(effect, stimulus, claim.causes, (directions or [None])[0])
            for text in stimulus.whiles:
                _add_while(relation, text)
            relations = then.setdefault(effect.variable.name, [])
            relations += [] if relation in relations else [relation]
        return stimulus, {name: _merged(relations) for name, relations in then.items()}

    def _at_nominal(self, claim: StatedClaim) -> StatedClaim:
        """ "At 24 V the speed is 200 rad/s" speaks of one point, at which the other inputs are as usual."""
        named = {said.variable.name for said in (*claim.conditions, *self._standing)}
        others = [v for v in self._binder.interface.inputs if v.name not in named and isinstance(v.nominal, float)]
        usual = [Said(variable, {"says": "equal", "to": "nominal"}) for variable in others]
        return replace(claim, conditions=(*claim.conditions, *usual))

    def _drivers(self, stimulus: Stimulus) -> list[Variable]:
        """What to change where the sentence names no cause: disturbances, and first those that its formula uses."""
        interface = self._binder.interface
        numeric = [v for v in interface.inputs or interface.parameters if v.type != "string"]
        free = [v for v in numeric if v.name not in stimulus.fixed and v.name not in stimulus.held]
        used = [v for v in stimulus.formulas.used.values() if is_set(v) and v in free and not v.setpoint]
        disturbances = [v for v in free if v.type == "real" and not v.setpoint]
        drivers = used or disturbances or free or [v for v in numeric if v.name not in stimulus.held][:1] or numeric
        if not drivers:
            raise Unclear("the model has no input or parameter to change")
        return drivers[: _MOST_DRIVERS if interface.inputs else 1]


def _is_figure(effect: Said) -> bool:
    """A value other than zero. A zero, a limit or a formula holds whatever the other inputs are."""
    level = effect["to"] if effect["says"] == "equal" and isinstance(effect["to"], tuple) else ()
    return len(level) == 1 and isinstance(level[0], Amount) and level[0].value != 0 and not effect["regulated"]


def _restates(condition: Said, causes: Sequence[Said]) -> bool:
    """As in "switching it on shall ... for as long as it stays on"."""
    same = [cause for cause in causes if cause.variable.name == condition.variable.name and cause["state"]]
    return any(cause["sign"] == condition["sign"] and not condition["negated"] for cause in same)


def _implied_sign(cause: Said, claim: StatedClaim) -> float | None:
    """ "The flow rises with the speed" means a higher speed; "a change of speed" has no direction."""
    is_bare = cause["says"] in (None, "limit") and cause.link in (None, "with", "on") and "by" not in cause.features
    scales = any(effect["relative"] or effect["proportional"] or effect["same_amount"] for effect in claim.effects)
    is_kick = cause["pattern"] == "step" and any(effect["transient"] and effect["sign"] for effect in claim.effects)
    return 1 if is_bare or scales or is_kick else None


def _state_as_condition(claim: StatedClaim) -> StatedClaim:
    """In "when the valve is closed, the flow is zero", nothing is said of the closing itself."""
    is_level = all(
        e["says"] in ("equal", "limit", "state") and not (e["seconds"] or e["reaches"] or e["feature"] or e["former"])
        for e in claim.effects
    )
    states = [c for c in claim.causes if c["state"] or c["item"] or (c.variable.type == "boolean" and not c["says"])]
    states = [c for c in states if not c["further"] and not c["start"] and c.link != "regardless"]
    if not is_level or any(map(needs_cause, claim.effects)) or len(states) != len(claim.causes):
        return claim
    return replace(claim, causes=(), conditions=(*claim.conditions, *states))


def _drive(stimulus: Stimulus, then: dict[str, list[Plain]], driver: Variable, from_start: bool) -> None:
    # No output with any lag can keep clear of a limit that jumps past it.
    is_limit = driver.name in stimulus.formulas.used and all(
        relation["relation"] == "bounded" and "during" not in relation for found in then.values() for relation in found
    )
    is_constant = (from_start or is_limit) and driver.causality == "input"
    stimulus.when[driver.name] = {"pattern": "constant"} if is_constant else {}
    stimulus.assumptions.append(f"The requirement names no cause, so the follow-up changes {driver.name}.")
    if driver.name in stimulus.fixed:  # only the seed is then at the point that the requirement speaks of
        for relations in then.values():
            for relation in relations:
                _add_while(relation, f"{quoted(driver.name)} == {stimulus.fixed[driver.name]}")


def _add_while(relation: Plain, condition: str) -> None:
    if "while" not in KINDS[relation["relation"]].options:
        raise Unclear(f"{relation['relation']} cannot take the condition {condition}")
    if relation["relation"] == "settles_within" and "==" not in condition:
        raise Unclear("its time counts from something that an output does")
    relation["while"] = " and ".join(filter(None, [relation.get("while"), condition]))


def _merged(relations: list[Plain]) -> list[Plain]:
    """One `bounded` for a lower and an upper limit; and a rise that comes back is a transient one."""
    if len(relations) != 2:
        return relations
    first, second = relations
    if first["relation"] == second["relation"] == "bounded" and first.keys() ^ second.keys() == {"min", "max"}:
        if all(second.get(key, value) == value for key, value in first.items()):
            return [{"relation": "bounded", "min": None, "max": None} | first | second]
    elif (first["relation"], second["relation"]) == ("follows", "bounded") and _is_limited(first, second):
        expression = first["expression"]
        for key, function in (("min", "max"), ("max", "min")):
            expression = f"{function}({expression}, {second[key]})" if second.get(key) is not None else expression
        return [first | {"expression": expression}, second]
    elif first["relation"].startswith("eventually"):
        if second["relation"].startswith("eventually"):
            raise Unclear("it has one output go both ways")
        returns = second["relation"] == "equal_to" or (second.get("to") or second.get("expression")) is not None
        if returns:
            return [first | {"relation": "rises" if first["relation"].endswith("increases") else "falls"}, second]
    return relations


def _is_limited(value: Plain, limit: Plain) -> bool:
    """Whether a formula may pass a limit that holds wherever it does, as in "twice the demand, limited to 50 %"."""
    is_formula = any(character.isalpha() for character in str(value["expression"]))
    return is_formula and limit.get("while") in (None, value.get("while"))


def _assemble(stimulus: Stimulus, then: dict[str, list[Plain]]) -> Plain:
    variables = stimulus.formulas.binder.interface.variables
    for name, change in stimulus.when.items():
        if not change:  # any change at all, which a file says by naming the usual pattern
            change["pattern"] = "step" if variables[name].causality == "input" else "constant"
    is_timed = any(relation["relation"] in _TIMED for relations in then.values() for relation in relations)
    proposal = {
        "category": "performance" if is_timed else "behavioural",
        "given": stimulus.given,
        "ranges": stimulus.ranges,
        "assume": stimulus.assume,
        "when": stimulus.when,
        "then": {name: _short(relations) for name, relations in then.items()},
        "assumptions": list(dict.fromkeys(stimulus.assumptions)),
    }
    return {key: value for key, value in proposal.items() if value}


def _short(relations: list[Plain]) -> object:
    short = [relation["relation"] if len(relation) == 1 else relation for relation in relations]
    return short[0] if len(short) == 1 else short
