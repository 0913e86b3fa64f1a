"""Typeset spec.md with four programs. Needs chromium, libreoffice, groff and the typst package."""

import re
import subprocess
import tempfile
from pathlib import Path

from markdown_it import MarkdownIt

HERE = Path(__file__).parent
SPEC = (HERE / "spec.md").read_text(encoding="utf-8")
HEADER = "Climate unit, issue 2"


def cells(table):
    lines = table.strip().splitlines()
    return [[cell.strip() for cell in line.split("|")[1:-1]] for line in lines[:1] + lines[2:]]


def html(style, table_attributes=""):
    body = MarkdownIt().enable("table").render(SPEC).replace("<table>", f"<table {table_attributes}>")
    body = re.sub(r"<p>(GH-\d+)", r"<p><b>\1</b>", body).replace("³", "<sup>3</sup>")
    return f"<!doctype html><meta charset=utf-8><title>{HEADER}</title><style>{style}</style>{body}"


def run(*command, **options):
    return subprocess.run(command, check=True, capture_output=True, **options).stdout


def chromium(target, style="@page {size: 170mm 130mm} td, th {padding: 3px 8px} td:nth-child(3) {text-align: right}"):
    """Unruled tables with centred headers and vertically centred cells; the browser's own header and footer."""
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "spec.html")
        source.write_text(html(style), encoding="utf-8")
        run("chromium", "--headless", "--no-sandbox", f"--print-to-pdf={target}", source.as_uri())


def libreoffice(target, style="@page {size: 170mm 125mm; margin: 15mm}"):
    """Ruled tables, whose rows may be cut by a page break. Also writes DOCX."""
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, f"{target.stem}.html")
        source.write_text(html(style, "border=1 cellspacing=0 cellpadding=4 width=100%"), encoding="utf-8")
        profile = f"-env:UserInstallation={Path(folder, 'profile').as_uri()}"
        options = ["--infilter=HTML (StarWriter)", "--convert-to", target.suffix[1:], "--outdir", target.parent]
        run("soffice", profile, "--headless", *options, source)


def groff(target, height=13, width=14, table="tab(|)"):
    """Justified and hyphenated, with hanging ids, and unruled tables that do not repeat their header."""
    lines = [f".pl {height}c", f".nr LL {width}c", f".ds LH {HEADER}", ".nr GROWPS 3", ".nr PSINCR 1.5p"]
    for part in SPEC.strip().split("\n\n"):
        if heading := re.match(r"(#+) (.*)", part):
            lines += [f".SH {len(heading[1])}", heading[2]]
        elif part.startswith("|"):
            header, *rows = cells(part)
            layout = f"l lw({width - 9.5}c) n n l" if len(header) == 5 else f"l lw({width - 5}c) l"
            rows = ["|".join([row[0], f"T{{\n.na\n{row[1]}\nT}}", *row[2:]]) for row in rows]
            lines += [".TS", f"{table};", "lb " * len(header), f"{layout}.", "|".join(header), *rows, ".TE"]
        elif re.match(r"- |1\. |GH-", part):
            for indent, label, text in re.findall(r"( *)(\S+) (.*)", part):
                item = [f".IP {'•' if label == '-' else label} {len(label) + 3}n", text]
                lines += [".RS", *item, ".RE"] if indent else item
        else:
            lines += [".PP", part]
    source = "\n".join(lines).replace("³", r"\*{3\*}") + "\n"
    command = ["groff", "-Kutf8", "-t", "-ms", "-Tpdf", f"-P-p{height}c,{width + 5}c"]
    target.write_bytes(run(*command, input=source.encode()))


def typst(target, page="width: 230mm, height: 150mm, columns: 2", stroke="0.5pt", size=9):
    """Two hyphenated columns, with ruled tables inside them."""
    import typst

    parts = [
        f'#set page({page}, margin: 18mm, header: [{HEADER}], numbering: "1 / 1")',
        f"#set text(size: {size}pt, hyphenate: true)\n#set par(justify: true)",
        "#show heading.where(level: 3): set text(size: 1.1em)",
    ]
    for part in SPEC.strip().replace("_", r"\_").replace("³", "#super(typographic: false)[3]").split("\n\n"):
        if part.startswith("|"):
            header, *rows = (", ".join(f"[{cell}]" for cell in row) for row in cells(part))
            columns = header.count("[")
            parts.append(f"#table(columns: {columns}, stroke: {stroke}, table.header({header}), {', '.join(rows)})")
        else:
            parts.append(re.sub(r"^#+", lambda marks: "=" * len(marks[0]), part))
    target.write_bytes(typst.compile("\n\n".join(parts).encode()))


if __name__ == "__main__":
    for producer in (chromium, libreoffice, groff, typst):
        producer(HERE / f"{producer.__name__}.pdf")
    libreoffice(HERE / "libreoffice.docx")
