"""The code blocks of the README and the docs."""

import re
import textwrap

import yaml

from tests.support.models import EXAMPLE, ROOT

PAGES = [ROOT / "README.md", EXAMPLE / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(language, pages=PAGES):
    """Each with its page and line."""
    for page in pages:
        text = page.read_text(encoding="utf-8")
        for match in re.finditer(rf"^ *```{language}\n(.*?)^ *```", text, re.MULTILINE | re.DOTALL):
            yield f"{page.name}:{text.count(chr(10), 0, match.start()) + 1}", textwrap.dedent(match[1])


def relations(pages=PAGES):
    """The YAML blocks that hold a `when` and a `then`, made whole files."""
    for place, text in blocks("yaml", [page for page in pages if page.name != "sequences.md"]):  # of another model
        keys = yaml.safe_load(text)
        if "then" in keys and ("when" in keys or place.startswith("relations.md")):
            head = {"version": 1, "id": "MR001", "scenario": "From the manual"}
            yield place, "".join(f"{key}: {value}\n" for key, value in head.items() if key not in keys) + text
