"""Groups a sentence's statements into claims: effects, with their causes and conditions."""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import replace

from pytest_fmu_mt.english.binding import is_set
from pytest_fmu_mt.english.said import Bound, Discourse, Said, StatedClaim, needs_cause, said_by
from pytest_fmu_mt.english.statements import Statement, Unclear
from pytest_fmu_mt.model.variables import Variable


def stated_claims(bound: Sequence[Bound], context: Discourse) -> tuple[list[StatedClaim], Discourse]:
    claims: list[StatedClaim] = []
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


def _claims_of_part(part: list[Bound], context: Discourse, continues: bool) -> tuple[list[StatedClaim], Discourse]:
    part = [_with_fronted(pair) for pair in _negation_moved(part)]
    roles = _roles_of(part)
    conditions = [said for role, pair in zip(roles, part, strict=True) if role == "condition" for said in said_by(pair)]
    acting = [(role, pair) for role, pair in zip(roles, part, strict=True) if role in ("cause", "effect")]
    runs = [(role, [pair for _, pair in run]) for role, run in itertools.groupby(acting, key=lambda entry: entry[0])]
    if not any(role == "effect" for role, _ in runs):
        causes = _alternatives(runs[0][1], []) if runs else []
        return [], Discourse(causes, [], [*conditions, *(context.conditions if continues else ())])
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
    claims: list[StatedClaim] = []
    for cause_run, effect_run in _pairs(runs):
        effects = _effects(effect_run, context)
        if any(statement["steady"] for statement, variables in part if is_set(variables[0])):
            effects = [effect if effect["transient"] else effect.but(steady=True) for effect in effects]
        causes = _alternatives(cause_run, effects)
        if not causes and refers_back and any(needs_cause(e) or e["seconds"] for e in effects):
            causes = context.causes
        claims += [StatedClaim(tuple(effects), tuple(together), tuple(conditions)) for together in causes or [[]]]
        context = Discourse(causes, effects, conditions)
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
        if runs[-1][1][0][0].join is None:
            raise Unclear("it has one output act on another")
        yield runs[-2][1], runs[-1][1]


def _effects(run: list[Bound], context: Discourse) -> list[Said]:
    if any("opposite" in statement for statement, _ in run):
        return [effect.but(sign=-effect["sign"]) for effect in context.effects if effect["sign"]]
    run = _weakened(run)
    effects = _returns_resolved([said for pair in run for said in _summed(said_by(pair))])
    if any(not s.join and not s.link and own != before for (_, before), (s, own) in itertools.pairwise(run)):
        raise Unclear("it has one output act on another")
    if any(statement.join == "or" and not statement["negated"] for statement, _ in run[1:]):
        raise Unclear("it allows a choice of effects")
    if any(e["each"] and not e["negated"] and e["says"] != "same" for e in effects):
        raise Unclear("it allows a choice of effects")
    if any(e["after_negation"] and e["says"] == "change" and not e["subject_given"] for e in effects):
        raise Unclear("it is not clear how far its negation reaches")
    is_joint = any(statement["joint"] for statement, _ in run) and len({e.variable.name for e in effects}) > 1
    if is_joint and any(effect["negated"] or effect["says"] == "limit" for effect in effects):
        raise Unclear("it may forbid two things together, and neither by itself")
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
    causes = [said for pair in run for said in said_by(pair)]
    scaled = all(cause["factor"] for cause in causes) and not any(cause["each"] for cause in causes)
    several_clauses = len(run) > 1 and all(s.join == "and" and s["sign"] for s, _ in run[1:])
    unaffected = bool(effects) and all(effect["says"] in ("same", "affect") for effect in effects)
    together = any(cause["joint"] for cause in causes) or several_clauses or (scaled and not unaffected)
    joins = [statement.join for statement, _ in run[1:]]
    if joins and (None in joins or joins[-1] not in ("and", "or")):
        raise Unclear("it is not clear which of two inputs is the cause")
    return [causes] if together and causes else [[cause] for cause in causes]


def _roles_of(part: list[Bound]) -> list[str]:
    """Tell causes, conditions and effects apart. Whether a variable is set or observed decides most of it."""
    roles: list[str] = []
    for statement, variables in part:
        role = _role_of_set(statement, variables[0]) if is_set(variables[0]) else _role_of_observed(statement, roles)
        if role == "condition" and (statement.join == "or" or ("each" in statement and len(variables) > 1)):
            raise Unclear("it has a choice of conditions")
        if role == "condition" and roles[-1:] == ["effect"] and not (statement.link or statement.join):
            raise Unclear(f"it is not clear whether what it says of {variables[0].name} is a condition")
        roles.append(role)
    effects = [said for role, pair in zip(roles, part, strict=True) if role == "effect" for said in said_by(pair)]
    directed = any(effect["sign"] and not effect["negated"] for effect in effects)
    # "Regardless of the load" is something to vary, unless another input is the cause.
    regardless = "ignored" if directed or "cause" in roles else "cause"
    roles = [regardless if role == "any" else role for role in roles]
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
    spans = [
        i for i, (s, v) in enumerate(part) if s.link == "with" and "high" in s and not s["stative"] and is_set(v[0])
    ]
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
        is_adjective = statement["stative"] or (link == "with" and statement["subject_given"])
        is_state = is_adjective and (link != "when" or variable.type == "boolean")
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
