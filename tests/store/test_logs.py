"""Logs as loggers and spreadsheets save them."""

import datetime

import openpyxl
import pytest

REPLAY = "given: {power: {file: p.csv%s}}\nwhen: {u: increase}"


def points(files, content, more=""):
    files.write("p.csv", content)
    return files.read(REPLAY % more).template.given["power"].points


def problem(files, content, more=""):
    files.write("p.csv", content)
    return str(files.problems(REPLAY % more)[0])


@pytest.mark.parametrize(
    ("header", "first", "second"),
    [
        ("time", "2024-03-31T00:59:00Z", "2024-03-31T03:00:30+02:00"),
        ("timestamp", "2024-02-29 23:59:00.250", "2024-03-01 00:00:30,25"),
        ("when", "31.12.2023 23:59:00", "01.01.2024 00:00:30"),
        ("time", "3/1/2024 11:59:00 AM", "3/1/2024 12:00:30 PM"),
        ("time", "13/01/2024 23:59", "14/01/2024 00:00:30"),
        ("time", "10:00:00", "10:01:30"),
        ("time", "1700000000", "1700000090"),
        ("time", "1700000000000", "1700000090000"),
        ("time [ms]", "1700000000000", "1700000090000"),
        ("time", "1700000000000000000", "1700000090000000000"),
        ("date", "45000.5", "45000.5010416667"),
        ("time [d]", "45000.5", "45000.5010416667"),
        ("time", "０", "９０"),
    ],
)
def test_times_count_from_the_first_timestamp(files, header, first, second):
    assert points(files, f"{header};power\n{first};1\n{second};２\n") == ((0, 1), (90, 2))


@pytest.mark.parametrize(
    "content",
    [
        "Date,Time,power\n2024-01-01,23:59:00,1\n2024-01-02,00:00:30,2\n",
        "Rate,100\nStarted,2024-01-01\n\nstamp,power\n,kW\n2024-01-01T10:00Z,0.001\n2024-01-01T10:01:30Z,0.002\n",
        "timestamp,T,power\n1700000000,20,1\n1700000090,21,2\n",
        "# bench 7\n#####\ntime,power\n# warm, steady\n0,1\n# checked\n90,2\n",
        "０,1\n90,2\n",
    ],
)
def test_layouts(files, content):
    assert points(files, content) == ((0, 1), (90, 2))


@pytest.mark.parametrize("cell", ["#REF!", "#N/A", "#DIV/0!", "#WERT!", "#NV", "#NAME?", "####", "n/a", "NaN", "", "x"])
@pytest.mark.parametrize("row", [0, 1, 3])
@pytest.mark.parametrize("form", ["{},9", "{0},{0}", "{at},{}"])
def test_a_cell_that_cannot_be_read_is_never_passed_over(files, cell, row, form):
    rows = ["10,1", "20,2", "30,3"]
    spoilt = form.format(cell, at=10 * row + 5)
    if spoilt == "," or (spoilt == "x,x" and row == 0):
        spoilt = "1O,9"  # those are an empty row and a header
    rows.insert(row, spoilt)
    assert f"p.csv:{row + 2}: " in problem(files, "\n".join(["time,power", *rows]))


def test_a_timestamp_that_may_be_a_day_needs_a_unit(files):
    assert "add [s] or [d]" in problem(files, "timestamp,power\n45365.5,1\n45365.6,2\n")


def test_a_spoilt_first_row_is_no_header(files):
    assert "p.csv:1: " in problem(files, "#REF!,9\n10,1\n20,2\n")


@pytest.mark.parametrize(
    ("content", "more", "expected"),
    [
        ("01/02/2024 10:00,1\n02/02/2024 10:00,2\n", "", "p.csv:2: time: '01/02/2024 10:00' may have the day or"),
        ("2024-01-01T10:00Z,1\n2024-01-01T11:00,2\n", "", "p.csv:3: time: some timestamps have a time zone"),
        ("2024-01-01T10:00,1\n2024-02-30T11:00,2\n", "", "p.csv:3: time: '2024-02-30T11:00' is not a date"),
        ("2024-01-01T10:00,1\n#REF!,2\n", "", "p.csv:3: time: '#REF!' is not a timestamp"),
        ("2024-10-27 02:59,1\n2024-10-27 02:00,2\n", "", "p.csv:3: time: the time -3540 s comes after 0 s"),
        ("10:00,1\n10:30,2\n", "", "hours or minutes"),
        ("0,1\n1,2.25-\n", "", "p.csv:3: power: '2.25-' ends in a minus"),
        ("14 Mar 2024 10:00,1\n", "", "not a known timestamp"),
        ("-1,1\n1,2\n", "", "unless an 'offset'"),
        ("0,1\n10,2\n", ", offset: 1 min", "60 s into a log that ends at 10 s"),
        ("0,1\n10,2\n", ", offset: 2024-01-01", "give the offset in seconds"),
        ("2024-01-01T10:00Z,1\n2024-01-01T11:00Z,2\n", ", offset: '2024-01-01 10:30'", "time zone"),
        ("0,1\n1,\n9,2\n", ", max_gap: 5", "p.csv:2: power: the next value comes 9 s later"),
    ],
)
def test_what_is_unclear_is_refused(files, content, more, expected):
    assert expected in problem(files, f"time,power\n{content}", more)


@pytest.mark.parametrize(
    ("more", "expected"),
    [
        ("offset: 30 s", ((0, 3), (70, 10))),
        ("offset: 30, interpolation: hold", ((0, 0), (70, 10))),
        ("offset: 1700000030", ((0, 3), (70, 10))),
        ("offset: '2023-11-14T23:13:50+01:00'", ((0, 3), (70, 10))),
        ("offset: -5", ((5, 0), (105, 10))),
    ],
)
def test_an_offset_and_a_bridged_cell(files, more, expected):
    content = "time,power\n1700000000,0\n1700000050,\n1700000100,10\n"
    assert points(files, content, f", max_gap: 100, {more}") == expected


def test_a_log_that_the_run_never_reaches(files):
    files.write("p.csv", "time,power\n5000,1\n5010,2\n")
    (found,) = files.problems(REPLAY % "" + "\nsimulation: {stop_time: 100}")
    assert "begins at 5000 s, and the run ends at 100 s" in str(found)


def test_logs_on_different_clocks_need_offsets(files):
    files.write("p.csv", "time,power\n1700000000,1\n1700000100,2\n")
    files.write("q.csv", "time,u\n1700000030,1\n1700000100,2\n")
    (found,) = files.problems("given: {power: {file: p.csv}, u: {file: q.csv}}\nwhen: {inlet: increase}")
    assert "different timestamps" in str(found)


@pytest.mark.parametrize(("last", "expected"), [(2, None), ("#DIV/0!", "#DIV/0!"), ("=B2+1", "no saved value")])
def test_a_workbook(files, last, expected):
    book, start = openpyxl.Workbook(), datetime.datetime(2024, 1, 1)
    for row in (["Bench 7"], [], ["time", "P [kW]"], [start, 1.234], [start + datetime.timedelta(seconds=90), last]):
        book.active.append(row)
    book.save(files.folder / "p.xlsx")
    text = REPLAY.replace("csv", "xlsx") % ""
    if expected:
        (found,) = map(str, files.problems(text))
        assert "p.xlsx:5: " in found
        assert expected in found
    else:
        assert files.read(text).template.given["power"].points == ((0, 1234), (90, 2000))


@pytest.mark.parametrize(
    "content",
    [
        "Zeit [s];T;power\n0;20;1\n90;21;2\n",
        "Seconds;T;power\n0;20;1\n90;21;2\n",
        "x;T [degC];power\n0;20;1\n90;21;2\n",
        "Sample,Elapsed time [s],power\n1,0,1\n2,90,2\n",
        "power,Dauer [min]\n1,0\n2,1.5\n",
        "Zeit,delay [s],power\n0,3,1\n90,4,2\n",
        "x,delay [s],power\n0,3,1\n90,3,2\n",
        "delay [s],t,power\n3,0,1\n4,90,2\n",
        "load,T,power\n3,0,1\n4,90,2\n",
        "T,power\n0,1\n90,2\n",
        "time_ms,power\n0,1\n90000,2\n",
        "Index,Time min,power\n0,0,1\n1,1.5,2\n",
        "time,other,power_kW\n0,5,0.001\n90,5,0.002\n",
        "time,motor kW\n0,0.001\n90,0.002\n",
        "time,power_in\n0,1\n90,2\n",
        "time,motor_ms\n0,1\n90,2\n",
    ],
)
def test_the_header_tells_the_times_and_the_units(files, content):
    assert points(files, content) == ((0, 1), (90, 2))


@pytest.mark.parametrize(("header", "names"), [("x,T", "'x' or 'T'"), ("x,b [s]", "'x' or 'b'")])
def test_two_columns_that_may_be_the_time_are_named(files, header, names):
    assert f"{names}; call the right one 'time'" in problem(files, f"{header},power\n0,20,1\n90,21,2\n")


def test_times_that_go_back_do_not_give_way_to_a_count_of_rows(files):
    assert "must not go back" in problem(files, "Sample,Elapsed [s],power\n1,5,1\n2,4,2\n")
