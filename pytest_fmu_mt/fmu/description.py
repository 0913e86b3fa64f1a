"""What an FMU says about itself."""

from __future__ import annotations

import math
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from pytest_fmu_mt.errors import MtError
from pytest_fmu_mt.fmu.archive import DESCRIPTION, Archive
from pytest_fmu_mt.fmu.layout import EventMode
from pytest_fmu_mt.fmu.model_variables import Slot, VariableReader
from pytest_fmu_mt.fmu.xml_reading import Element, XmlFile, flag, is_true
from pytest_fmu_mt.limits import DEFAULT_LIMITS, Limits
from pytest_fmu_mt.model.system import Capabilities, Runner
from pytest_fmu_mt.model.variables import Interface

CO_SIMULATION = "co-simulation"
MODEL_EXCHANGE = "model-exchange"
_ELEMENTS = {CO_SIMULATION: "CoSimulation", MODEL_EXCHANGE: "ModelExchange"}
_FAULTS_SHOWN = 3
_PERIODIC = ("constant", "fixed", "tunable")


class UnsupportedStandardError(MtError):
    """The FMU cannot be simulated, but its variables can still be compared with a document."""

    def __init__(self, message: str, interface: Interface | None = None) -> None:
        super().__init__(message)
        self.interface = interface


@dataclass(frozen=True)
class Implementation:
    """One of the FMU's interfaces."""

    identifier: str
    can_save_state: bool
    once_per_process: bool
    source_files: tuple[str, ...]  # as FMI 2 lists them


@dataclass(frozen=True)
class PeriodicClock:
    """An input clock that the importer must activate at equal intervals."""

    reference: int
    interval: float | None  # None if the binary has to be asked
    shift: float


@dataclass(frozen=True, eq=False)
class Fmu:
    path: Path
    interface: Interface = field(repr=False)
    fmi_version: str
    generation_tool: str
    variable_step: bool
    warnings: list[str]
    implementations: Mapping[str, Implementation]
    slots: Mapping[str, Slot] = field(repr=False)
    token: str
    default_tolerance: float | None
    state_count: int  # FMI 2 only: an FMI 3 binary is asked
    indicator_count: int
    archive: Archive
    event_mode: EventMode
    clocks: tuple[PeriodicClock, ...] = field(repr=False)

    @cached_property
    def sha256(self) -> str:
        return self.archive.sha256()

    @property
    def fmi_major(self) -> int:
        return int(self.fmi_version[0])

    @property
    def interfaces(self) -> tuple[str, ...]:
        """The names of the interfaces that it has, the default first."""
        return tuple(self.implementations)

    @property
    def capabilities(self) -> Capabilities:
        default = self.implementations[self.interfaces[0]]
        any_step = not self.interface.fixed_step and (self.variable_step or CO_SIMULATION not in self.interfaces)
        return Capabilities(self.interfaces, any_step, default.can_save_state, not default.once_per_process)

    @property
    def standard(self) -> str:
        return f"FMI {self.fmi_version}"

    def runner(self, timeout: float, workers: int | None, limits: Limits) -> Runner:
        from pytest_fmu_mt.fmu.simulator import Simulator  # it is built on this module

        return Simulator(self, timeout, workers, limits)

    @cached_property
    def platforms(self) -> tuple[str, ...]:
        """The folders under binaries/, and "source" if there is code to compile."""
        folders = sorted({name.partition("/")[0] for name in self.archive.names("binaries") if "/" in name})
        has_source = any(name.endswith((".c", ".cpp", ".cc", ".cxx")) for name in self.archive.names("sources"))
        return (*folders, "source") if has_source else tuple(folders)

    def documentation(self) -> dict[str, bytes]:
        return {name: self.archive.read(f"documentation/{name}") for name in self.archive.names("documentation")}


def open_fmu(path: Path, limits: Limits = DEFAULT_LIMITS, location: Path | None = None) -> Fmu:
    """Read the description of a zipped or unpacked FMU. Nothing is unpacked or loaded."""
    path = Path(path)
    archive = Archive(path, limits, location=location)
    xml = XmlFile(archive.read(DESCRIPTION), f"{path}/{DESCRIPTION}")
    if not archive.is_tidy:
        xml.tolerate("non-standard paths in the archive")
    root = xml.root
    version = _version(xml, path, limits)
    implementations = _implementations(xml, path, limits)
    reader = VariableReader(xml, int(version[0]), limits)
    experiment, co_simulation = root.find("DefaultExperiment"), root.find("CoSimulation")
    step_size = _positive(xml, experiment, "stepSize")
    start_time = _finite(xml, experiment, "startTime") or 0.0
    stop_time = _finite(xml, experiment, "stopTime")
    internal_step = _positive(xml, co_simulation, "fixedInternalStepSize")
    constant_step = step_size if _denies_variable_step(xml, co_simulation) else None
    interface = Interface(
        model_identifier=next(iter(implementations.values())).identifier,
        variables=reader.variables,
        model_name=root.get("modelName", ""),
        description=root.get("description", ""),
        default_start_time=start_time,
        default_stop_time=stop_time - start_time if stop_time is not None and stop_time > start_time else None,
        default_step_size=step_size,
        fixed_step=internal_step or constant_step,
        takes_other_steps=not internal_step,
    )
    event_mode = _event_mode(root, co_simulation)
    input_clocks = root.findall("ModelVariables/Clock[@causality='input']")
    periodic = [c for c in input_clocks if c.get("intervalVariability") in _PERIODIC]
    ticking = periodic if event_mode or co_simulation is None else []
    tolerance = _positive(xml, experiment, "tolerance")
    indicator_count = int(_positive(xml, root, "numberOfEventIndicators") or 0)
    limits.check("variables", indicator_count, f"{path}: the number of event indicators")
    return Fmu(
        path=path,
        interface=interface,
        fmi_version=version,
        generation_tool=root.get("generationTool", ""),
        variable_step=co_simulation is None or flag(co_simulation, "canHandleVariableCommunicationStepSize"),
        implementations=implementations,
        slots=reader.slots,
        token=root.get("guid") or root.get("instantiationToken", ""),
        default_tolerance=tolerance,
        state_count=len(root.findall("ModelStructure/Derivatives/Unknown")),
        indicator_count=indicator_count,
        archive=archive,
        event_mode=event_mode,
        clocks=tuple(_periodic_clock(xml, clock) for clock in periodic),
        warnings=_one_warning(path, xml.faults) + _idle_clocks(path, [c for c in input_clocks if c not in ticking]),
    )


def _version(xml: XmlFile, path: Path, limits: Limits) -> str:
    version = xml.root.get("fmiVersion", "").strip()
    if not version:
        raise xml.error(xml.root, "is not an FMI model description: it has no fmiVersion")
    if not re.match(r"[23](\.|$)", version):
        declared = _declared(xml, xml.root, 1, limits) if version.startswith("1.") else None
        raise UnsupportedStandardError(
            f"{path}: FMI {version} is not supported; export the model for FMI 2 or 3", declared
        )
    return version


def _declared(xml: XmlFile, identified: Element, fmi_major: int, limits: Limits) -> Interface | None:
    try:
        identifier = _implementation(xml, identified).identifier
        return Interface(identifier, VariableReader(xml, fmi_major, limits).variables, xml.root.get("modelName", ""))
    except MtError:
        return None  # that it cannot be run is the error to tell


def _implementations(xml: XmlFile, path: Path, limits: Limits) -> dict[str, Implementation]:
    elements = {name: xml.root.find(tag) for name, tag in _ELEMENTS.items()}
    found = {name: _implementation(xml, element) for name, element in elements.items() if element is not None}
    if found:
        return found
    if (scheduled := xml.root.find("ScheduledExecution")) is not None:
        raise UnsupportedStandardError(
            f"{path}: scheduled execution is not supported; export for co-simulation or model exchange",
            _declared(xml, scheduled, 3, limits),
        )
    raise xml.error(xml.root, "declares neither CoSimulation nor ModelExchange")


def _implementation(xml: XmlFile, element: Element) -> Implementation:
    identifier = element.get("modelIdentifier", "").strip()
    # It becomes part of file and folder names.
    if not identifier.strip(". ") or re.search(r"[/\\:]", identifier):
        raise xml.error(element, f"modelIdentifier must be a plain name, not '{identifier}'")
    return Implementation(
        identifier=identifier,
        can_save_state=flag(element, "canGetAndSetFMUstate", "canGetAndSetFMUState"),
        once_per_process=flag(element, "canBeInstantiatedOnlyOncePerProcess"),
        source_files=tuple(file.get("name", "") for file in element.iterfind("SourceFiles/File")),
    )


def _finite(xml: XmlFile, element: Element | None, attribute: str) -> float | None:
    value = None if element is None else xml.number(element.get(attribute), attribute)
    return value if value is not None and math.isfinite(value) else None


def _positive(xml: XmlFile, element: Element | None, attribute: str) -> float | None:
    value = _finite(xml, element, attribute)
    return value if value is not None and value > 0 else None


def _denies_variable_step(xml: XmlFile, co_simulation: Element | None) -> bool:
    # FMI 2 has no attribute for a fixed step. Fixed-step exporters deny a variable one and give theirs as the default.
    # Silence is a denial in older Simulink exports, but elsewhere usually means that nobody thought about it.
    assumed = "false" if xml.root.get("generationTool", "").startswith("Simulink") else "true"
    attribute = "canHandleVariableCommunicationStepSize"
    return co_simulation is not None and not is_true(co_simulation.get(attribute, assumed))


def _event_mode(root: Element, co_simulation: Element | None) -> EventMode:
    if co_simulation is None or not flag(co_simulation, "hasEventMode"):
        return EventMode.ABSENT
    return EventMode.OFFERED if root.find("ModelVariables/Clock") is None else EventMode.NEEDED


def _periodic_clock(xml: XmlFile, clock: Element) -> PeriodicClock:
    is_constant = clock.get("intervalVariability") == "constant"
    interval = _positive(xml, clock, "intervalDecimal") if is_constant else None
    reference = xml.whole_number(clock, "valueReference") % 2**32
    return PeriodicClock(reference, interval, _positive(xml, clock, "shiftDecimal") or 0.0)


def _idle_clocks(path: Path, clocks: list[Element]) -> list[str]:
    names = ", ".join(clock.get("name", "") for clock in clocks[:_FAULTS_SHOWN])
    more = f" and {len(clocks) - _FAULTS_SHOWN} more" if len(clocks) > _FAULTS_SHOWN else ""
    return [f"{path}: these input clocks never tick, so what they drive is not tested: {names}{more}"] if clocks else []


def _one_warning(path: Path, faults: list[str]) -> list[str]:
    faults = list(dict.fromkeys(faults))
    if not faults:
        return []
    more = f"; and {len(faults) - _FAULTS_SHOWN} more" if len(faults) > _FAULTS_SHOWN else ""
    return [f"{path} departs from the FMI standard, but can be used: {'; '.join(faults[:_FAULTS_SHOWN])}{more}"]
