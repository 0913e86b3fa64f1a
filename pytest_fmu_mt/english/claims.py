"""Groups a sentence's statements into claims: effects, with their causes and conditions."""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import replace

from pytest_fmu_mt.english.binding import is_set
from pytest_fmu_mt.english.roles import roles_of
from pytest_fmu_mt.english.said import Bound, Claim, Context, Said, needs_cause, said_by
from pytest_fmu_mt.english.statements import Unclear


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


def _claims_of_part(part: list[Bound], context: Context, continues: bool) -> tuple[list[Claim], Context]:
    part = [_with_fronted(pair) for pair in _negation_moved(part)]
    roles = roles_of(part)
    conditions = [said for role, pair in zip(roles, part, strict=True) if role == "condition" for said in said_by(pair)]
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
        if runs[-1][1][0][0].join is None:
            raise Unclear("it has one output act on another")
        yield runs[-2][1], runs[-1][1]


def _effects(run: list[Bound], context: Context) -> list[Said]:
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
