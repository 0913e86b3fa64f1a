"""A system of FMUs, which everything above sees as one model."""

from __future__ import annotations

import math
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from pytest_fmu_mt.files import safe_name
from pytest_fmu_mt.fmu.description import CO_SIMULATION
from pytest_fmu_mt.fmu.xml_reading import Element, XmlFile
from pytest_fmu_mt.limits import DEFAULT_LIMITS, Limits
from pytest_fmu_mt.model.system import Capabilities, Runner
from pytest_fmu_mt.model.variables import Interface
from pytest_fmu_mt.ssp.network import Component
from pytest_fmu_mt.ssp.ordering import component_order, loop_warnings, upstream_components
from pytest_fmu_mt.ssp.reading import Description, NetworkReader, open_description
from pytest_fmu_mt.ssp.resources import SSP, Resource, Resources
from pytest_fmu_mt.ssp.steps import common_step
from pytest_fmu_mt.ssp.transforms import number
from pytest_fmu_mt.ssp.wiring import Wiring

# SSP has no attribute for the communication step. These are the annotations of OSP and of OMSimulator.
_STEP_ANNOTATIONS = {"FixedStepAlgorithm": "baseStepSize", "FixedStepMaster": "stepSize"}


@dataclass(frozen=True, eq=False)
class CoupledSystem:
    path: Path
    ssp_version: str
    generation_tool: str
    interface: Interface
    wiring: Wiring
    components: tuple[Component, ...]  # in the order in which they are initialised and stepped
    upstream: Mapping[Component, set[Component]]
    stated_step: float | None
    warnings: list[str]
    resources: Resources

    @property
    def sha256(self) -> str:
        return self.resources.sha256

    @property
    def capabilities(self) -> Capabilities:
        any_step = not all(each.fixed_step() for each in self.components)
        return Capabilities((CO_SIMULATION,), any_step, rewinds=False, several_instances=False)

    @property
    def standard(self) -> str:
        return f"SSP {self.ssp_version}"

    def runner(self, timeout: float, workers: int | None, limits: Limits) -> Runner:
        from pytest_fmu_mt.ssp.runner import SystemRunner  # it is built on this module

        return SystemRunner(self, timeout, workers, limits)

    def documentation(self) -> dict[str, bytes]:
        """The documents of the system itself, which only an archive has. Its components' are about other names."""
        archives = self.resources.archives[:1] if self.path.suffix.lower() == ".ssp" else []
        return {name: each.read(f"documentation/{name}") for each in archives for name in each.names("documentation")}


def open_system(path: Path, limits: Limits = DEFAULT_LIMITS) -> CoupledSystem:
    """Read an SSP or an SSD, and the description of each FMU in it. No binary is loaded."""
    resources = Resources(limits)
    if path.is_dir():
        resource = Resource(path.absolute() / SSP.index, path / SSP.index)
    elif path.suffix.lower() == ".ssp":
        resource = resources.description_in(Resource(path.absolute(), path))
    else:
        resource = Resource(path.absolute(), path)
    ssd = open_description(resources, resource)
    wiring = Wiring(NetworkReader(resources, ssd).network)
    components, root = component_order(wiring), ssd.xml.root
    if not components:
        raise ssd.xml.error(ssd.system, "the system holds no FMU, so there is nothing to simulate")
    stated_step = _stated_step(ssd)
    own_warnings = dict.fromkeys(warning for each in components for warning in each.fmu.warnings)
    return CoupledSystem(
        path=path,
        ssp_version=root.get("version", "1.0"),
        generation_tool=root.get("generationTool", ""),
        interface=_interface(ssd, wiring, stated_step),
        wiring=wiring,
        components=tuple(components),
        upstream=upstream_components(wiring),
        stated_step=stated_step,
        warnings=[*own_warnings, *dict.fromkeys(wiring.network.warnings), *loop_warnings(wiring)],
        resources=resources,
    )


def _interface(ssd: Description, wiring: Wiring, stated_step: float | None) -> Interface:
    root, components = ssd.xml.root, wiring.network.components
    start, stop = (_time(ssd.xml, root.find("DefaultExperiment"), name) for name in ("startTime", "stopTime"))
    if start is None:
        start = max(filter(None, (each.fmu.interface.default_start_time for each in components)), default=0.0)
    fixed = [step for step in (stated_step, *(each.fixed_step() for each in components)) if step]
    suggested = [each.fmu.interface.default_step_size or math.inf for each in components]
    name = ssd.system.get("name") or root.get("name", "")
    return Interface(
        model_identifier=safe_name(name or ssd.resource.shown.stem),
        variables=wiring.variables,
        model_name=name,
        description=ssd.system.get("description") or root.get("description", ""),
        default_start_time=start,
        default_stop_time=stop - start if stop is not None and stop > start else None,
        default_step_size=common_step(fixed) if fixed else min(suggested) if min(suggested) < math.inf else None,
        fixed_step=common_step(fixed) if fixed else None,
        takes_other_steps=True,
        structure=wiring.structure,
    )


def _time(xml: XmlFile, element: Element | None, attribute: str) -> float | None:
    text = None if element is None else element.get(attribute)
    return number(xml, element, text) if element is not None and text else None


def _stated_step(ssd: Description) -> float | None:
    owners = [*ssd.xml.root.iterfind("DefaultExperiment/Annotations"), *ssd.system.iterfind("Annotations")]
    elements = (element for owner in owners for element in owner.iter(*_STEP_ANNOTATIONS))
    steps = (_time(ssd.xml, element, _STEP_ANNOTATIONS[element.tag]) for element in elements)
    return next((step for step in steps if step and step > 0), None)
