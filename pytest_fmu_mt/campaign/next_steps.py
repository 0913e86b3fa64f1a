"""What to do after a generation that left much uncovered."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from pytest_fmu_mt.campaign.project import Project
from pytest_fmu_mt.store.folder import own_file

_TERMS_SHOWN = 8


def next_steps(project: Project) -> Iterator[str]:
    folder, settings = project.folder, project.settings
    if folder.requirements is None:
        return
    listed, model = (settings.shown(own_file(project.path, name)) for name in ("requirements", "model"))
    testable = [requirement for requirement in folder.requirements.requirements if requirement.testable]
    cited = {id for mr in folder.relations for id in mr.requirements}
    left = [requirement for requirement in testable if requirement.id not in cited]
    is_little = 2 * len(left) > len(testable) or not folder.relations
    if not folder.requirements.requirements:
        yield f"no requirement was found in the specification; list them in {listed}, or start with `fmu-mt init`"
    elif is_little:
        share = f"{len(testable) - len(left)} of {len(testable)}"
        yield f"testable requirements with a relation: {share}; {listed} gives the reason for each of the others"
    if terms := Counter(term for requirement in left for term in requirement.unbound):
        names = [term for term, _ in terms.most_common(_TERMS_SHOWN)]
        more = f" and {len(terms) - len(names)} more" if len(terms) > len(names) else ""
        yield (
            f"these terms name no variable: {', '.join(names)}{more}. Bind those that do mean one in {model}, as in "
            f"`variables: {{NAME: {{terms: [{names[0]}]}}}}`, and run again with --mt-generate"
        )
    if is_little and settings.provider == "rules":
        yield (
            "the offline rules read templates and tables. For the rest, run with --mt-generate --mt-provider files: "
            "it writes requests that any assistant can answer, and needs no key"
        )
