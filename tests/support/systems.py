"""SSD files from a few words, and the small FMUs that they connect."""

from contextlib import closing

from pytest_fmu_mt.limits import DEFAULT_LIMITS
from pytest_fmu_mt.model.runs import Plan
from pytest_fmu_mt.ssp import open_model
from tests.support.fmus import entries_of, pack
from tests.support.tiny import tiny_fmu

_SSP = "http://ssp-standard.org/SSP1/SystemStructure"
NAMESPACES = (
    f'xmlns:ssd="{_SSP}Description" xmlns:ssc="{_SSP}Common" '
    f'xmlns:ssv="{_SSP}ParameterValues" xmlns:ssm="{_SSP}ParameterMapping"'
)


def gain(path, u=None, y=None):
    """y = k * u, computed on leaving initialisation and after each step. `u` and `y` are further attributes."""
    return tiny_fmu(path, {"u": {"start": 0, **(u or {})}}, {"y": y or {}}, "y = k * u;", {"k": 1})


def integrator(path):
    return tiny_fmu(path, {"u": 0}, {"y": {}}, "y += h * k * u;", {"k": 1})


def edited(path, old, new):
    """Change the FMU's model description in place."""
    entries = entries_of(path)
    assert old.encode() in entries["modelDescription.xml"]
    return pack(path, entries | {"modelDescription.xml": entries["modelDescription.xml"].decode().replace(old, new)})


def component(name, source, inner="", attributes=""):
    return f'<ssd:Component name="{name}" source="{source}" {attributes}>{inner}</ssd:Component>'


def connectors(**kinds):
    """Each connector is `name="kind"` or `name="kind Type attributes"`."""
    rows = ((name, *kind.partition(" ")[::2]) for name, kind in kinds.items())
    listed = "".join(f'<ssd:Connector name="{n}" kind="{k}">{t and f"<ssc:{t}/>"}</ssd:Connector>' for n, k, t in rows)
    return f"<ssd:Connectors>{listed}</ssd:Connectors>"


def connection(start, end, inner="", attributes=""):
    """An end is `element.connector`, or the name of the system's own connector."""
    for side, name in (("start", start), ("end", end)):
        element, connector = name.split(".", 1) if "." in name else ("", name)
        attributes += f' {side}Connector="{connector}"' + (f' {side}Element="{element}"' if element else "")
    return f"<ssd:Connection {attributes}>{inner}</ssd:Connection>"


def parameter_set(values):
    """A value is a number, or an element such as `Real value="1" unit="m"`."""
    typed = {name: value if isinstance(value, str) else f'Real value="{value}"' for name, value in values.items()}
    listed = "".join(f'\n<ssv:Parameter name="{name}"><ssv:{value}/></ssv:Parameter>' for name, value in typed.items())
    head = f'<ssv:ParameterSet {NAMESPACES} version="1.0" name="p">'
    return f"{head}<ssv:Parameters>{listed}</ssv:Parameters></ssv:ParameterSet>"


def binding(values=None, attributes="", mapping=""):
    inline = f"<ssd:ParameterValues>{parameter_set(values)}</ssd:ParameterValues>" if values else ""
    one = f"<ssd:ParameterBinding {attributes}>{inline}{mapping}</ssd:ParameterBinding>"
    return f"<ssd:ParameterBindings>{one}</ssd:ParameterBindings>"


def system(elements, connections=(), head="", name="loop"):
    """Each element and each connection starts a line."""
    listed, wired = "\n".join(elements), "\n".join(c if isinstance(c, str) else connection(*c) for c in connections)
    body = f"<ssd:Elements>\n{listed}</ssd:Elements><ssd:Connections>\n{wired}</ssd:Connections>"
    return f'<ssd:System name="{name}">{head}{body}</ssd:System>'


def write_ssd(path, elements, connections=(), head="", tail="", version="1.0"):
    """The first element is on line 2."""
    root = f'<ssd:SystemStructureDescription {NAMESPACES} version="{version}" name="s">'
    path.write_text(f"{root}{system(elements, connections, head)}{tail}</ssd:SystemStructureDescription>", "utf-8")
    return path


def simulate(path, *outputs, step=1.0, steps=4, timeout=30, **plan):
    """The rows of each output, as lists."""
    with closing(open_model(path).runner(timeout, 1, DEFAULT_LIMITS)) as runner:
        return [values.tolist() for values in runner.run(Plan(step, steps, outputs, **plan)).values()]
