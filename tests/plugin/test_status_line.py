import io

from pytest_fmu_mt.plugin.status_line import StatusLine


class Terminal(io.StringIO):
    encoding = "ascii"

    def isatty(self):
        return True


def test_progress_rewrites_one_line_and_clears_it(monkeypatch):
    monkeypatch.setenv("COLUMNS", "12")
    progress = StatusLine(stream := Terminal())
    for text in ("mutants:\n10 of 200", "5 °C", "5 °C"):
        progress.update(text)
    progress.done()
    assert [part for part in stream.getvalue().split("\r") if part] == ["mutants:...", "5 ?C       ", "    "]


def test_progress_is_quiet_in_a_log():
    progress = StatusLine(log := io.StringIO())
    progress.update("working")
    progress.done()
    assert log.getvalue() == ""
