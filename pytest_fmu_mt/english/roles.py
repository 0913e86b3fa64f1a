"""Tells causes, conditions and effects apart. Whether a variable is set or observed decides most of it."""

from __future__ import annotations

from pytest_fmu_mt.english.binding import is_set
from pytest_fmu_mt.english.said import Bound, needs_cause, said_by
from pytest_fmu_mt.english.statements import Statement, Unclear
from pytest_fmu_mt.model.variables import Variable


def roles_of(part: list[Bound]) -> list[str]:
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
