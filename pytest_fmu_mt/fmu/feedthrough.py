"""Which of an FMU's outputs follow its inputs at once."""

from __future__ import annotations

from pytest_fmu_mt.fmu.archive import DESCRIPTION
from pytest_fmu_mt.fmu.description import Fmu
from pytest_fmu_mt.fmu.xml_reading import XmlFile


def declared_dependencies(fmu: Fmu) -> dict[str, set[str]]:
    """For each output that lists them, the variables that it depends on directly. An array goes by its bare name."""
    root = XmlFile(fmu.archive.read(DESCRIPTION), DESCRIPTION).root
    variables = root.findall("ModelVariables/*")
    if fmu.fmi_major == 2:
        names = {str(index): variable.get("name", "") for index, variable in enumerate(variables, start=1)}
        outputs, key = root.findall("ModelStructure/Outputs/Unknown"), "index"
    else:
        names = {variable.get("valueReference", ""): variable.get("name", "") for variable in variables}
        outputs, key = root.findall("ModelStructure/Output"), "valueReference"
    return {
        names.get(output.get(key, ""), ""): {names.get(each, "") for each in listed.split()}
        for output in outputs
        if (listed := output.get("dependencies")) is not None
    }
