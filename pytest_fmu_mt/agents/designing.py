"""The phase that gives admitted MRs their tests. No test is run here, so that none can be lost by failing."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from pytest_fmu_mt.agents.provider import Draft, Validation
from pytest_fmu_mt.agents.state import Candidate, State
from pytest_fmu_mt.agents.validation import Validator
from pytest_fmu_mt.agents.workspace import Workspace
from pytest_fmu_mt.engine import authoring
from pytest_fmu_mt.engine.bench import Doubt
from pytest_fmu_mt.errors import MtError, SimulationError
from pytest_fmu_mt.relations.mr import Plain, Simulation
from pytest_fmu_mt.store.mr_file import read_relation

Verdicts = dict[Candidate, list[Validation]]


class Designing:
    def __init__(self, work: Workspace, state: State) -> None:
        self._work = work
        self._state = state
        self._interface = state.brief.interface
        self._costly: Plain = {}  # the first `simulation` whose probe ran out of time; the other MRs reuse it

    def give_tests(self, candidates: Sequence[Candidate]) -> dict[Candidate, str]:
        """Returns those that can have no test, with the reason."""
        work = self._work
        work.progress(f"iteration {work.figures.iterations}: tests for {len(candidates)} MRs")
        impossible = {c: reason for c in candidates if (reason := self._sample(c))}
        sampled = [c for c in candidates if c.written_out.get("tests")]
        designed = self._designed(sampled) if sampled and work.settings.schedule == "fixed" else {}
        work.save("tests", {c.id: [v.test for v in designed.get(c, ())] or c.written_out["tests"] for c in sampled})
        verdicts = {candidate: self._settle(candidate, designed.get(candidate, [])) for candidate in sampled}
        work.save("validations", {candidate.id: found for candidate, found in verdicts.items()})
        for candidate, found in verdicts.items():
            work.figures.tests_generated += len(found)
            work.figures.tests_fixed += sum(verdict.fixed and not verdict.dropped for verdict in found)
            work.figures.tests_dropped += sum(verdict.dropped for verdict in found)
            kept = [verdict.test for verdict in found if not verdict.dropped]
            candidate.written_out["tests"] = [test | {"id": f"T{number}"} for number, test in enumerate(kept, 1)]
            if not kept:
                impossible[candidate] = f"no valid test could be made: {found[-1].summary}"
        return impossible

    def probe_defaults(self) -> Plain:
        """A horizon and a step for a new model.yaml. Each generated MR is probed for itself."""
        if self._costly:
            return {}
        try:
            probed = authoring.default_simulation(self._work.bench, self._interface)
        except SimulationError as error:
            self._work.warn(f"no default horizon could be probed: {error.message}")
            return {}
        for doubt in probed.doubts:
            self._work.warn(doubt.value)
        found = {"stop_time": probed.simulation.stop_time, "step_size": probed.simulation.step_size}
        return {} if probed.doubts else found  # once written, a guess would pass for a fact

    def _sample(self, candidate: Candidate) -> str | None:
        work = self._work
        try:
            mr = read_relation(candidate.content, self._interface)
            # Not given to the reader, which would refuse a deadline for which the horizon can be lengthened.
            defaults = self._state.existing.folder.simulation.over(Simulation(**self._costly))
            mr, count = replace(mr, template=replace(mr.template, simulation=defaults)), work.settings.tests_per_mr
            written = authoring.write_out(mr, work.bench, self._interface, count, refine=not self._costly)
        except SimulationError as error:
            # The fault is the FMU's, and running the MR will show it.
            work.warn(f"{candidate.id} is saved without its tests, which are sampled when it is run: {error.message}")
            return None
        except MtError as error:
            return str(error)
        doubts, simulation = written.doubts, {key: v for key, v in vars(written.simulation).items() if v is not None}
        for doubt in doubts:
            work.warn(doubt.value)
        if Doubt.TOO_SLOW in doubts and not self._costly:
            self._costly = simulation
        all_doubts = dict.fromkeys([*doubts, Doubt.TOO_SLOW] if self._costly else doubts)
        unconfirmed = (f"`simulation` is not confirmed: {doubt}" for doubt in all_doubts)
        candidate.assumptions = [*written.assumptions, *unconfirmed]
        candidate.written_out = {"simulation": simulation, "tests": list(written.tests)}
        return None

    def _designed(self, candidates: Sequence[Candidate]) -> Verdicts:
        """The provider's own tests and its verdicts on them, with bounded repairs."""
        work, count = self._work, self._work.settings.tests_per_mr
        relations = [_without_tests(candidate) for candidate in candidates]
        answer = work.ask(lambda: work.provider.design_tests(self._state.brief, relations, count))
        if answer is None:
            return {}
        _expect(len(answer), len(candidates), "test generator")
        verdicts = {
            candidate: [Validation(_inputs_of(test, number), "") for number, test in enumerate(tests[:count], 1)]
            for candidate, tests in zip(candidates, answer, strict=True)
        }
        due = [candidate for candidate in candidates if verdicts[candidate]]
        for _ in range(1 + work.settings.repair_attempts):
            if not (due and self._review(due, verdicts)):
                break
            due = [candidate for candidate in due if self._draft(candidate, verdicts[candidate]).problems]
        return verdicts

    def _review(self, due: Sequence[Candidate], verdicts: Verdicts) -> bool:
        work = self._work
        drafts = [self._draft(candidate, verdicts[candidate]) for candidate in due]
        answer = work.ask(lambda: work.provider.validate_tests(self._state.brief, drafts))
        if answer is None:
            return False
        _expect(len(answer), len(due), "test validator")
        for candidate, found in zip(due, answer, strict=True):
            standing = [index for index, verdict in enumerate(verdicts[candidate]) if not verdict.dropped]
            _expect(len(found), len(standing), "test validator")
            for index, new in zip(standing, found, strict=True):
                fixed = new.fixed or verdicts[candidate][index].fixed
                verdicts[candidate][index] = replace(new, test=_inputs_of(new.test, index + 1), fixed=fixed)
        return True

    def _draft(self, candidate: Candidate, verdicts: Sequence[Validation]) -> Draft:
        validator = Validator(candidate.content, self._interface)
        tests = [verdict.test for verdict in verdicts if not verdict.dropped]
        problems = tuple(f"{test['id']}: {problem}" for test in tests for problem in validator.problems(test))
        return Draft(_without_tests(candidate) | {"tests": tests}, problems)

    def _settle(self, candidate: Candidate, designed: Sequence[Validation]) -> list[Validation]:
        """Code has the last word on the provider's tests. Where none of them stands, the sampler's are used."""
        validator = Validator(candidate.content, self._interface)
        verdicts = []
        for verdict in designed:
            own = verdict if verdict.dropped else validator.validate(verdict.test)
            verdicts.append(own if own.fixed or own.dropped or not verdict.summary else verdict)
        if all(verdict.dropped for verdict in verdicts):
            verdicts += map(validator.validate, candidate.written_out["tests"])
        return verdicts


def _without_tests(candidate: Candidate) -> Plain:
    return {key: value for key, value in candidate.content.items() if key != "tests"}


def _inputs_of(test: Plain, number: int) -> Plain:
    """A designed test chooses inputs. With a `then` or a horizon of its own it could loosen its MR."""
    return {"id": f"T{number}"} | {key: test[key] for key in ("given", "when") if test.get(key)}


def _expect(answered: int, asked: int, agent: str) -> None:
    if answered != asked:
        raise MtError(f"the {agent} was asked for {asked} answers and gave {answered}")
