"""Gives each statement its variables: by name, through a pronoun, or from what the sentence implies."""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import replace

from pytest_fmu_mt import units
from pytest_fmu_mt.english.binding import Binder, is_called, is_set
from pytest_fmu_mt.english.profiles import Fit, Mention
from pytest_fmu_mt.english.said import Bound, Discourse
from pytest_fmu_mt.english.statements import Statement, Unclear
from pytest_fmu_mt.english.tokens import Amount
from pytest_fmu_mt.english.vocabulary import concepts, stems, vocabulary
from pytest_fmu_mt.model.variables import Variable

_OPENINGS = "position opening open close angle stroke lift area command"
_MOST_BINDINGS = 16


def bindings(statements: Sequence[Statement], binder: Binder, context: Discourse) -> Iterator[list[Bound]]:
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
            if is_set(variables[0]) or not statement.link:
                latest["set" if is_set(variables[0]) else "observed"] = variables
            bound.append((statement, variables))
        else:
            yield bound


def awkwardness(bound: Sequence[Bound]) -> int:
    """Counts what is possible but unlikely. Of readings that cost the same, the least awkward is the one meant."""
    count = 0
    for statement, variables in bound:
        count += (statement["state"] in ("on", "true")) != (variables[0].type == "boolean")  # a number switched on
        count += "start" in statement and statement.link == "with"  # "for speeds from 2 to 5" is a range
        count += "low" in statement and "high" in statement and statement.link == "when"  # "goes from 2 to 5" is not
    return count


def _options(statement: Statement, binder: Binder) -> Sequence[list[Variable] | str]:
    interface = binder.interface
    if "every_input" in statement:
        return [interface.inputs] if interface.inputs else []
    if "every_output" in statement:
        numeric = [output for output in interface.outputs if output.type == "real"]
        return [numeric] if numeric else []
    if "other_inputs" in statement:
        return [_other_inputs(statement, binder)]
    if "item" in statement and "names" not in statement:
        return [[interface.variables[statement["to"][0].variable]]]
    if "implied" in statement:
        return [_implied(statement, binder)]
    if "controlled" in statement:
        return [_controlled(binder)]
    if "by_unit" in statement:
        return [_by_unit(statement, binder)]
    if "names" not in statement:
        return ["observed", "set"]
    if "reversed" in statement and not all(map(is_set, binder.best(statement["to"][0]))):
        raise Unclear("it has an output on either side")
    if any(amount.value for amount in statement["nothing"] or ()):
        raise Unclear("no relation expresses a gain without a unit")
    if group := _plural(statement, binder):
        return [group]
    readings = [_readings(mention, statement, binder) for mention in statement["names"]]
    options = [list(choice) for choice in itertools.product(*readings) if len({is_set(v) for v in choice}) == 1]
    if not options:
        raise Unclear("it lists inputs and outputs together")
    if not set(statement["place"] or ()) <= binder.profiles[options[0][0].name].words:
        raise Unclear("it names a place that is not the variable's")
    return options


def _other_inputs(statement: Statement, binder: Binder) -> list[Variable]:
    """Those that an output does not depend on, if it "depends only on" the named ones."""
    named = [binder.best(mention, at_least=Fit.NEAR) for mention in statement["names"]]
    if not all(len(found) == 1 and is_set(found[0]) for found in named):
        raise Unclear("it is not clear which inputs it rules out")
    others = [variable for variable in binder.interface.inputs if [variable] not in named]
    if not others:
        raise Unclear("the model has no other input")
    return others


def _plural(statement: Statement, binder: Binder) -> list[Variable]:
    """ "The outlet temperatures" are all of them. Inputs that change may do so together, and so are left alone."""
    mention, *others = statement["names"]
    if "any_of" in statement:  # "either flow"
        found = binder.best(mention, at_least=Fit.PART)
        return found if len(found) == 2 and all(map(is_set, found)) and not statement["about"] else []
    is_plural = any(word.endswith("s") and stems(word) == (mention.head,) for word in mention.text.split())
    if others or not is_plural or mention.head not in vocabulary().quantities or len(mention.words) < 2:
        return []
    found = binder.best(mention, at_least=Fit.PART)
    fitting = {True: (None, "affect"), False: ("change", "same", "affect", "limit", "settle")}
    is_group = len(found) > 1 and len(set(map(is_set, found))) == 1 and not statement["about"]
    return found if is_group and statement["says"] in fitting[is_set(found[0])] else []


def _controlled(binder: Binder) -> list[Variable]:
    """The output of "the steady-state error": the one that has most in common with a set-point of its quantity."""
    shared = {
        output.name: len(binder.profiles[output.name].words & binder.profiles[setpoint.name].words)
        for output in binder.interface.outputs
        for setpoint in binder.setpoints_of(output)
        if binder.profiles[output.name].heads & binder.profiles[setpoint.name].words
    }
    found = [binder.interface.variables[name] for name, count in shared.items() if count == max(shared.values())]
    loops = {setpoint.name for output in binder.interface.outputs for setpoint in binder.setpoints_of(output)}
    if len(found) != 1 or len(loops) > 1:
        raise Unclear("it does not say which output has the error")
    return found


def _readings(mention: Mention, statement: Statement, binder: Binder) -> list[Variable]:
    about = frozenset(stems(_OPENINGS if statement["state"] == "open" else statement["about"] or ""))
    switched = statement["state"] in ("on", "true") and binder.readings(mention, frozenset({"boolean"}))
    found = switched or binder.readings(mention, about)
    # Beside a "speed command", the "speed demand" is the one that is called so, though the words are synonyms.
    found = [variable for variable in found if is_called(variable, mention)] or found
    if not found and statement["owner"]:  # "the generator shall deliver more power"
        found = binder.readings(replace(mention, words=mention.words | set(concepts(statement["owner"]))), about)
    if not found and about and "valued" not in statement and binder.best(mention, at_least=Fit.NEAR):
        # The name says what is measured, as in "a faster flow". But "the level is faster" is not "higher".
        found = [
            v for v in binder.readings(mention) if is_set(v) or not ("speed" in about and statement["subject_given"])
        ]
    if not found and statement["amount"] and not binder.best(mention, at_least=Fit.NEAR):
        found = binder.readings(mention, frozenset(stems("flow rate consumption quantity")))  # "more air"
    if not found and not about:  # "the room shall stay below 26 °C"
        found = _measured_in(_unit_of(statement), binder.best(mention))
    if found and statement["says"] is None and not binder.best(mention, at_least=Fit.NEAR):
        # "Braking lowers the speed" names an input by its thing. A parameter is not named so loosely.
        found = [v for v in found if v.type == "boolean" or (v.causality != "parameter" and statement.link != "when")]
        if not found:
            raise Unclear(f"it does not say what of '{mention.text}' is meant")
    if statement["sign"] and any(binder.profiles[v.name].heads & vocabulary().inverse - mention.words for v in found):
        found = [v for v in found if binder.profiles[v.name].fit(mention) >= Fit.WHOLE]
        if not found:
            raise Unclear(f"more '{mention.text}' may mean a higher or a lower value")
    if found:
        return found
    rivals = [variable.name for variable in binder.best(mention, about)]
    if rivals:
        raise Unclear(f"'{mention.text}' may be {' or '.join(rivals[:4])}")
    if named := binder.best(mention, at_least=Fit.WHOLE):
        raise Unclear(f"what is said of '{mention.text}' is not read for {named[0].name}")
    raise Unclear(f"no variable is the {str(statement['about'] or 'opening').split(',')[0]} of '{mention.text}'")


def _implied(statement: Statement, binder: Binder) -> list[Variable]:
    """The output that a verb measures, or whose set-point the sentence names."""
    owner = frozenset(concepts(statement["owner"] or ()))
    if statement["about"]:
        quantity = stems(statement["about"])[0]
        found = binder.best(Mention(quantity, owner | {quantity}, quantity), at_least=Fit.NEAR)
    elif statement["says"] == "limit":  # "the pump shall not deliver more than 10 l/s"
        own = [v for v in binder.interface.outputs if owner and owner <= binder.profiles[v.name].related]
        found = _measured_in(_unit_of(statement), own)
    else:
        is_name = isinstance(statement["to"], tuple) and isinstance(statement["to"][0], Mention)
        targets = binder.best(statement["to"][0]) if is_name and owner <= vocabulary().things else []
        found = [output for output in binder.interface.outputs if targets and binder.setpoints_of(output) == targets]
        profiles = [binder.profiles[output.name] for output in found]
        measuring = [profile for profile in profiles if profile.heads & binder.profiles[targets[0].name].words]
        found = [profile.variable for profile in measuring if not profile.core & vocabulary().marks]
    if len(found) != 1 or is_set(found[0]):
        raise Unclear("its subject is no variable of the model")
    return found


def _by_unit(statement: Statement, binder: Binder) -> list[Variable]:
    """The variable of "above 5 bar, ...": the only one that is measured in such a unit."""
    found = _measured_in(_unit_of(statement), [*binder.interface.inputs, *binder.interface.outputs])
    if not found or not is_set(found[0]):
        raise Unclear("a condition does not name its variable")
    return found


def _unit_of(statement: Statement) -> str | None:
    levels = [statement[key] for key in ("high", "low", "to") if isinstance(statement[key], tuple)]
    return next((level[0].unit for level in levels if len(level) == 1 and isinstance(level[0], Amount)), None)


def _measured_in(unit: str | None, candidates: Sequence[Variable]) -> list[Variable]:
    """The only one that can have such a unit, or none."""
    found = [v for v in candidates if unit and v.unit and units.compatible(unit, v.unit)]
    return found if len(found) == 1 else []
