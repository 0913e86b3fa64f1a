"""Build ../loc.pdf: `pip install typst`, then `python build.py`."""

from pathlib import Path

import typst

HERE = Path(__file__).parent

if __name__ == "__main__":
    typst.compile(HERE / "loc.typ", output=HERE.parent / "loc.pdf", ignore_system_fonts=True)
