"""Sorts statements into causes, conditions and effects. Whether a variable is set or observed decides most of it."""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from pytest_fmu_mt import units
from pytest_fmu_mt.agents.rules.binding import Binder, Fit, Mention, is_set
from pytest_fmu_mt.agents.rules.statements import Statement, Unclear
from pytest_fmu_mt.agents.rules.vocabulary import concepts, stems, vocabulary
from pytest_fmu_mt.variables import Variable

_OPENINGS = "position opening open close angle stroke lift area command"
_MOST_BINDINGS = 16


@dataclass(frozen=True)
class Said:
    """What a statement says of one variable."""

    variable: Variable
    features: dict[str, Any]
    link: str | None = None

    def __getitem__(self, feature: str) -> Any:
        return self.features.get(feature)

    def but(self, **features: Any) -> Said:
        """A copy with these features; None removes one."""
        return replace(self, features={k: v for k, v in (self.features | features).items() if v is not None})


@dataclass(frozen=True)
class Claim:
    effects: tuple[Said, ...]
    causes: tuple[Said, ...] = ()  # they change together
    conditions: tuple[Said, ...] = ()


@dataclass
class Context:
    """What the requirement has said so far, for "it" and for a sentence that goes on from the last."""

    causes: list[list[Said]] = field(default_factory=list)  # alternatives, each of changes made together
    effects: list[Said] = field(default_factory=list)
    conditions: list[Said] = field(default_factory=list)


Bound = tuple[Statement, list[Variable]]


def bindings(statements: Sequence[Statement], binder: Binder, context: Context) -> Iterator[list[Bound]]:
    """Each way to give the statements their variables."""
    options = [_options(statement, binder) for statement in statements]
    for choice in itertools.islice(itertools.product(*options), _MOST_BINDINGS):
        latest = {
            "set": [cause.variable for causes in context.causes for cause in causes],
            "observed": list({effect.variable.name: effect.variable for effect in context.effects}.values()),
        }
        bound: list[Bound] = []
        for statement, chosen in zip(statements, choice, strict=True):
            variables = latest[chosen] if isinstance(chosen, str) else chosen
            if not variables or not all(binder.profiles[variables[0].name].fit(m) for m in statement["alias"] or ()):
                break
            if statement["says"] in (None, "change") or not statement.link:
                latest["set" if is_set(variables[0]) else "observed"] = variables
            bound.append((statement, variables))
        else:
            yield bound


def _options(statement: Statement, binder: Binder) -> Sequence[list[Variable] | str]:
    interface = binder.interface
    if "every_input" in statement:
        return [interface.inputs] if interface.inputs else []
    if "item" in statement and "names" not in statement:
        return [[interface.variables[statement["to"][0].variable]]]
    if "implied" in statement:
        return [_implied(statement, binder)]
    if "by_unit" in statement:
        return [_by_unit(statement, binder)]
    if "names" not in statement:
        return ["observed", "set"]
    if "reversed" in statement and not all(map(is_set, binder.best(statement["to"][0]))):
        raise Unclear("it has an output on either side")
    if any(amount.value for amount in statement["nothing"] or ()):
        raise Unclear("no relation expresses a gain without a unit")
    readings = [_readings(mention, statement, binder) for mention in statement["names"]]
    options = [list(choice) for choice in itertools.product(*readings) if len({is_set(v) for v in choice}) == 1]
    if not options:
        raise Unclear("it lists inputs and outputs together")
    return options


def _readings(mention: Mention, statement: Statement, binder: Binder) -> list[Variable]:
    about = frozenset(stems(_OPENINGS if statement["state"] == "open" else statement["about"] or ""))
    switched = statement["state"] in ("on", "true") and binder.readings(mention, frozenset({"boolean"}))
    found = switched or binder.readings(mention, about)
    if not found and statement["owner"]:  # "the generator shall deliver more power"
        found = binder.readings(replace(mention, words=mention.words | set(concepts(statement["owner"]))), about)
    if not found and about and "valued" not in statement and binder.best(mention, at_least=Fit.NEAR):
        # The name says what is measured, as in "a faster flow". But "the level is faster" is not "higher".
        found = [
            v for v in binder.readings(mention) if is_set(v) or not ("speed" in about and statement["subject_given"])
        ]
    if not found and statement["amount"] and not binder.best(mention, at_least=Fit.NEAR):
        found = binder.readings(mention, frozenset(stems("flow rate consumption quantity")))  # "more air"
    if found and statement["says"] is None and not binder.best(mention, at_least=Fit.NEAR):
        # "Braking lowers the speed" names an input by its thing. A parameter is not named so loosely.
        found = [v for v in found if v.type == "boolean" or (v.causality != "parameter" and statement.link != "when")]
        if not found:
            raise Unclear(f"it does not say what of '{mention.text}' is meant")
    if found:
        return found
    rivals = [variable.name for variable in binder.best(mention, about)]
    if rivals:
        raise Unclear(f"'{mention.text}' may be {' or '.join(rivals[:4])}")
    raise Unclear(f"no variable is the {str(statement['about'] or 'opening').split(',')[0]} of '{mention.text}'")


def _implied(statement: Statement, binder: Binder) -> list[Variable]:
    """The output that a verb measures, or whose set-point the sentence names."""
    owner = frozenset(concepts(statement["owner"] or ()))
    if statement["about"]:
        quantity = stems(statement["about"])[0]
        found = binder.best(Mention(quantity, owner | {quantity}, quantity), at_least=Fit.NEAR)
    else:
        is_name = isinstance(statement["to"], tuple) and isinstance(statement["to"][0], Mention)
        targets = binder.best(statement["to"][0]) if is_name and owner <= vocabulary().things else []
        found = [output for output in binder.interface.outputs if targets and binder.setpoints_of(output) == targets]
        found = [
            output for output in found if binder.profiles[output.name].heads & binder.profiles[targets[0].name].words
        ]
        found = [output for output in found if not binder.profiles[output.name].core & vocabulary().marks]
    if len(found) != 1 or is_set(found[0]):
        raise Unclear("its subject is no variable of the model")
    return found


def _by_unit(statement: Statement, binder: Binder) -> list[Variable]:
    """The variable of "above 5 bar, ...": the only one that is measured in such a unit."""
    unit = next((a.unit for key in ("high", "low", "to") for a in statement[key] or () if hasattr(a, "unit")), None)
    candidates = [*binder.interface.inputs, *binder.interface.outputs]
    found = [v for v in candidates if unit and v.unit and units.compatible(unit, v.unit)]
    if len(found) != 1 or not is_set(found[0]):
        raise Unclear("a condition does not name its variable")
    return found


def claims_of(bound: Sequence[Bound], context: Context) -> tuple[list[Claim], Context]:
    claims: list[Claim] = []
    for number, (_, part) in enumerate(itertools.groupby(bound, key=lambda pair: pair[0].part)):
        found, context = _claims_of_part(_compare(list(part)), context, continues=number > 0)
        claims += found
    return claims, context


def _compare(part: list[Bound]) -> list[Bound]:
    """Make one change of "in sport mode than in eco mode", or of "at high load than at low load"."""
    for index, (second, variables) in enumerate(part):
        if second.link != "than":
            continue
        place = next((i for i in range(index) if part[i][1] == variables and is_set(variables[0])), None)
        if place is None:
            raise Unclear("it compares with something that is no value of the same input")
        first = part[place][0]
        if first["says"] == second["says"] == "equal":
            frame = {"says": "change", "start": second["to"], "to": first["to"]}
        elif first["sign"] and second["sign"] == -first["sign"]:
            frame = {k: v for k, v in first.frame.items() if k != "vague"} | {"event": True}
        else:
            raise Unclear("it compares two cases that are not two values of one input")
        return [*part[:place], (replace(first, frame=frame), variables), *part[place + 1 : index], *part[index + 1 :]]
    return part


def _negation_moved(part: list[Bound]) -> list[Bound]:
    """ "No rise in load shall lower the speed" denies the effect, and not the rise."""
    denied = list(
        itertools.takewhile(lambda pair: pair[0]["negated"] and is_set(pair[1][0]) and not pair[0].link, part)
    )
    rest = part[len(denied) :]
    if not denied or not rest or any(statement["says"] != "change" for statement, _ in denied):
        return part
    causes = [(replace(s, frame={k: v for k, v in s.frame.items() if k != "negated"}), v) for s, v in denied]
    main = next((i for i, (s, v) in enumerate(rest) if not is_set(v[0]) and not s.link), None)
    if main is None or rest[main][0]["negated"] or any(not is_set(v[0]) for _, v in rest[main + 1 :]):
        raise Unclear("it is not clear how far its negation reaches")
    rest[main] = replace(rest[main][0], frame=rest[main][0].frame | {"negated": True}), rest[main][1]
    return [*causes, *rest]


def _with_fronted(pair: Bound) -> Bound:
    """A manner that opens the sentence, such as "in steady state", holds for each of its effects."""
    statement, variables = pair
    if is_set(variables[0]) or (statement.link and not statement.demanded and statement["says"] != "change"):
        return pair
    fronted = {k: v for k, v in statement["fronted"] or () if not (k == "steady" and statement["transient"])}
    return replace(statement, frame=fronted | statement.frame), variables


def awkwardness(bound: Sequence[Bound]) -> int:
    """Counts what is possible but unlikely. Of readings that cost the same, the least awkward is the one meant."""
    count = 0
    for statement, variables in bound:
        count += (statement["state"] in ("on", "true")) != (variables[0].type == "boolean")  # a number switched on
        count += "start" in statement and statement.link == "with"  # "for speeds from 2 to 5" is a range
        count += "low" in statement and "high" in statement and statement.link == "when"  # "goes from 2 to 5" is not
    return count


def _claims_of_part(part: list[Bound], context: Context, continues: bool) -> tuple[list[Claim], Context]:
    part = [_with_fronted(pair) for pair in _negation_moved(part)]
    roles = _roles(part)
    conditions = [said for role, pair in zip(roles, part, strict=True) if role == "condition" for said in _said(pair)]
    acting = [(role, pair) for role, pair in zip(roles, part, strict=True) if role in ("cause", "effect")]
    runs = [(role, [pair for _, pair in run]) for role, run in itertools.groupby(acting, key=lambda entry: entry[0])]
    if not any(role == "effect" for role, _ in runs):
        causes = _alternatives(runs[0][1], []) if runs else []
        return [], Context(causes, [], [*conditions, *(context.conditions if continues else ())])
    refers_back = (
        continues
        or (bool(context.causes) and not context.effects)
        or any("pronoun" in statement for statement, _ in part)
    )
    if refers_back:
        own = {condition.variable.name for condition in conditions}
        conditions += [condition for condition in context.conditions if condition.variable.name not in own]
    inner = roles[roles.index(runs[0][0]) : len(roles) - roles[::-1].index(runs[-1][0])]
    if len(runs) > 3 and "condition" in inner:
        raise Unclear("it is not clear which of its effects a condition is for")
    claims: list[Claim] = []
    for cause_run, effect_run in _pairs(runs):
        effects = _effects(effect_run, context)
        if any(statement["steady"] for statement, variables in part if is_set(variables[0])):
            effects = [effect if effect["transient"] else effect.but(steady=True) for effect in effects]
        causes = _alternatives(cause_run, effects)
        if not causes and refers_back and any(needs_cause(e) or e["seconds"] for e in effects):
            causes = context.causes
        claims += [Claim(tuple(effects), tuple(together), tuple(conditions)) for together in causes or [[]]]
        context = Context(causes, effects, conditions)
    return claims, context


def _pairs(runs: list[tuple[str, list[Bound]]]) -> Iterator[tuple[list[Bound], list[Bound]]]:
    """Causes with their effects, whichever the sentence puts first."""
    cause_first = runs[0][0] == "cause"
    if len(runs) == 1:
        yield [], runs[0][1]
        return
    if len(runs) % 2 and cause_first:
        raise Unclear("a change has no effect of its own")
    for index in range(0, len(runs) - 1, 2):
        causes, effects = runs[index + (not cause_first)][1], runs[index + cause_first][1]
        if not cause_first and not causes[0][0].link:
            raise Unclear(f"it has an output act on {causes[0][1][0].name}, which the model does not compute")
        yield causes, effects
    if len(runs) % 2:
        yield runs[-2][1], runs[-1][1]


def _roles(part: list[Bound]) -> list[str]:
    roles: list[str] = []
    for statement, variables in part:
        role = _role_of_set(statement, variables[0]) if is_set(variables[0]) else _role_of_observed(statement, roles)
        if role == "condition" and (statement.join == "or" or ("each" in statement and len(variables) > 1)):
            raise Unclear("it has a choice of conditions")
        roles.append(role)
    effects = [said for role, pair in zip(roles, part, strict=True) if role == "effect" for said in _said(pair)]
    directed = any(effect["sign"] and not effect["negated"] for effect in effects)
    for index, role in enumerate(roles):
        if role == "any":  # "regardless of the load" is something to vary, unless another input is the cause
            roles[index] = "ignored" if directed or "cause" in roles else "any"
    roles = ["cause" if role == "any" else role for role in roles]
    if "cause" not in roles and any(needs_cause(e) or (e["seconds"] and not e["from_start"]) for e in effects):
        _promote_condition(part, roles, directed)
    return roles


def _promote_condition(part: list[Bound], roles: list[str], directed: bool) -> None:
    """In "when the pump is on, the flow rises", the state is the cause."""
    for links in (("when", None), ("with", "while")):
        switches = [
            index
            for index, (statement, variables) in enumerate(part)
            if roles[index] == "condition"
            and is_set(variables[0])
            and statement.link in links
            and (statement["state"] or "item" in statement or variables[0].type in ("boolean", "enumeration"))
            and (directed or statement.link in ("when", None))
        ]
        if len(switches) == 1:
            roles[switches[0]] = "cause"
            return
    spans = [i for i, (s, v) in enumerate(part) if s.link == "with" and "low" in s and "high" in s and is_set(v[0])]
    if directed and len(spans) == 1 and spans[0] and roles[spans[0] - 1] == "effect":  # "rises with x from 2 to 5"
        roles[spans[0]] = "cause"


def _role_of_set(statement: Statement, variable: Variable) -> str:
    says, link = statement["says"], statement.link
    if "vague" in statement:
        raise Unclear(f"it does not say how high or low {variable.name} is")
    if not link and (statement.demanded or (statement["object"] and says is None)):
        raise Unclear(f"it makes a demand on {variable.name}, which the model does not compute")
    if link == "regardless":
        return "any"
    if link == "on" or "event" in statement:
        return "cause"
    if says is None:
        is_state = variable.type == "boolean" and link and "passive" not in statement
        if link in ("while", "unless") and not is_state:
            raise Unclear(f"it gives no value for {variable.name}")
        return "condition" if is_state or "negated" in statement else "cause"
    if says == "change" and statement["state"] == "open" and "further" not in statement:
        is_state = statement["stative"] and (link != "when" or variable.type == "boolean")
        return "condition" if is_state or link == "unless" else "cause"
    if says == "change" and "negated" not in statement and link != "unless":
        return "cause"
    if says in ("change", "affect", "respond", "settle") and "negated" not in statement:
        raise Unclear(f"it treats {variable.name} as an effect, but the model does not compute it")
    return "condition"


def _role_of_observed(statement: Statement, roles: list[str]) -> str:
    says, link = statement["says"], statement.link
    if "permitted" in statement:
        raise Unclear("it permits something, and demands nothing")
    if statement.demanded and says:
        return "effect"
    is_level = says in (None, "limit", "equal", "state")
    if statement.inherited and ("effect" in roles or not is_level):
        if is_level or ("effect" not in roles and statement.link != "with"):
            raise Unclear("it is not clear whether an output is a condition or an effect")
        return "effect"
    if link is None or (link == "while" and not is_level and "effect" in roles):
        if says is None:
            raise Unclear(f"it says nothing of '{statement['names'][0].text if statement['names'] else 'it'}'")
        return "effect"
    if is_level and link != "on":
        return "condition"
    raise Unclear("its cause is an output, which a test cannot set")


def _said(pair: Bound) -> list[Said]:
    statement, variables = pair
    return [Said(variable, dict(statement.frame), statement.link) for variable in variables]


def needs_cause(effect: Said) -> bool:
    return effect["says"] in ("change", "same", "affect", "respond") and not effect["to"]


def _effects(run: list[Bound], context: Context) -> list[Said]:
    if any("opposite" in statement for statement, _ in run):
        return [effect.but(sign=-effect["sign"]) for effect in context.effects if effect["sign"]]
    run = _weakened(run)
    effects = _returns_resolved([said for pair in run for said in _summed(_said(pair))])
    if any(not s.join and not s.link and own != before for (_, before), (s, own) in itertools.pairwise(run)):
        raise Unclear("it has one output act on another")
    if any(statement.join == "or" and not statement["negated"] for statement, _ in run[1:]):
        raise Unclear("it allows a choice of effects")
    if any(e["each"] and not e["negated"] and e["says"] != "same" for e in effects):
        raise Unclear("it allows a choice of effects")
    if any(e["after_negation"] and e["says"] == "change" and not e["subject_given"] for e in effects):
        raise Unclear("it is not clear how far its negation reaches")
    shared = {"steady": True} if effects[-1]["steady"] else {}
    if any(effect["seconds"] == "same" for effect in effects):
        earlier = next((effect["seconds"] for effect in context.effects if effect["seconds"]), None)
        if earlier is None:
            raise Unclear("it refers to a time that it does not give")
        effects = [effect.but(seconds=earlier) for effect in effects]
    return [effect if effect["transient"] else replace(effect, features=shared | effect.features) for effect in effects]


def _weakened(run: list[Bound]) -> list[Bound]:
    """ "Raises it or leaves it unchanged" is "does not lower it"."""
    if len(run) != 2 or run[0][1] != run[1][1] or run[1][0].join != "or":
        return run
    moved, same = sorted((statement for statement, _ in run), key=lambda statement: not statement["sign"])
    if not moved["sign"] or moved["negated"] or (same["says"] == "same") == bool(same["negated"]) or same["sign"]:
        return run
    return [(replace(moved, frame=moved.frame | {"sign": -moved["sign"], "negated": True}, join=None), run[0][1])]


def _summed(effects: list[Said]) -> list[Said]:
    """ "A and B add up to C" speaks of A, with B as a further term."""
    if not effects[0]["summed"]:
        return effects
    others = [piece for effect in effects[1:] for piece in ("+", effect.variable)][1:]
    if not others:
        raise Unclear("it sums one variable")
    return [effects[0].but(summed=None, plus=tuple(others))]


def _returns_resolved(effects: list[Said]) -> list[Said]:
    """In "dips and then recovers", the recovery has no level and no time. It only says that the dip passes."""
    resolved: list[Said] = []
    for effect in effects:
        is_vague = effect["says"] == "settle" and not any(effect[key] for key in ("to", "former", "seconds"))
        follows_change = resolved and resolved[-1].variable.name == effect.variable.name and resolved[-1]["sign"]
        if follows_change and effect["returns"]:
            resolved[-1] = resolved[-1].but(transient=True, steady=None)
        if not (follows_change and is_vague):
            resolved.append(effect)
    return resolved


def _alternatives(run: list[Bound], effects: list[Said]) -> list[list[Said]]:
    """Changes that are each enough, or one set of changes made together."""
    causes = [said for pair in run for said in _said(pair)]
    scaled = all(cause["factor"] for cause in causes) and not any(cause["each"] for cause in causes)
    several_clauses = len(run) > 1 and all(s.join == "and" and s["sign"] for s, _ in run[1:]) and run[0][0].link
    unaffected = bool(effects) and all(effect["says"] in ("same", "affect") for effect in effects)
    together = any(cause["joint"] for cause in causes) or (not unaffected and (scaled or several_clauses))
    joins = [statement.join for statement, _ in run[1:]]
    if joins and (None in joins or joins[-1] not in ("and", "or")):
        raise Unclear("it is not clear which of two inputs is the cause")
    return [causes] if together and causes else [[cause] for cause in causes]
