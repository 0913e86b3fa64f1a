import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pytest_fmu_mt.errors import MtError
from pytest_fmu_mt.limits import Limits
from pytest_fmu_mt.tabular import read_table_bytes
from pytest_fmu_mt.units.quantities import parse_number


def read(text):
    return read_table_bytes("t.csv", text.encode())


@pytest.mark.parametrize(
    "text",
    [
        "time [s],T [°C]\n0,1.5\n10,2.125\n",
        "time [s];T [°C]\n0;1,5\n10;2,125",
        "time (s)\tT (°C)\r\n0\t1,5\r\n10\t2,125\r\n",
        "time/s | T in °C\n0 | 1.5\n10 | 2.125\n",
        "time[s]  T[°C]\n  0  1.5\n 10  2.125\n",
        "time[s] T[°C]\n0 1,5\n10 2,125\n",
        "time,T\ns,°C\n0,1.5\n10,2.125\n",
        "time;T\n[s];[°C]\n0;1,5\n10;2,125\n",
        'time [s],T [°C]\n0,"1,5"\n10,"2,125"\n',
        '"time [s],T [°C]"\n0,1.5\n10,2.125\n',
        '"time [s],""T [°C]"""\n"0,1.5"\n"10,2.125"\n',
        '"time [s];T [°C]";\n0;1,5\n10;2,125\n',
        "sep=;\ntime [s];T [°C]\n0;1,5\n10;2,125\n",
        "Test rig 4, second run\nOperator,A\n\ntime [s],T [°C]\n\n0,1.5\n,\n10,2.125\n\n",
        "Run 7;;\n;;\ntime [s];T [°C];\n0;1,5;\n10;2,125;\n",
        "# logged\n# time [s],T [°C]\n0,1.5\n# pause\n10,2.125\n",
        ";time [s];T [°C]\n;0;1,5\n;10;2,125\n",
    ],
)
def test_one_signal_as_people_save_it(text):
    table = read(text)
    assert (table.header, table.units) == (("time", "T"), ("s", "°C"))
    assert [list(map(parse_number, row)) for row in table.rows] == [[0, 1.5], [10, 2.125]]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_encodings(tmp_path, encoding):
    path = tmp_path / "t.csv"
    path.write_text("time;T [°C]\n0;1\n", encoding=encoding)
    assert read_table_bytes(path.name, path.read_bytes()).units == (None, "°C")


def test_brackets_in_variable_names_are_not_units():
    table = read('time,x[1],der(m),"a[1,2] [m]",u [-]\n0,1,2,3,4\n')
    assert table.header == ("time", "x[1]", "der(m)", "a[1,2]", "u")
    assert table.units == (None, None, None, "m", None)


def test_rows_keep_their_lines_and_empty_cells():
    table = read('Signals\n\nname;min;max\n"flow,\nin";;5\n\nlevel;0\n')
    assert table.title == ("Signals",)
    assert table.rows == (("flow, in", "", "5"), ("level", "0", ""))
    assert table.lines == (4, 7)


def test_a_file_without_a_header_keeps_its_first_row():
    table = read("0,1\n5,2\n")
    assert (table.header, table.rows) == (("", ""), (("0", "1"), ("5", "2")))


@pytest.mark.parametrize(("other", "expected"), [("0,5", "1.234"), ("0.5", "1234"), ("5", "1,234")])
def test_other_numbers_settle_an_ambiguous_comma(other, expected):
    assert read(f"t;u\n0;1,234\n1;{other}\n").rows[0][1] == expected


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("\n\n", "t.csv: holds no table"),
        ("t,u\n0,1\n1,2,5\n", "t.csv:3: has 3 cells, but the header has 2"),
        ("t,u\n0,1,5\n1,2,5\n", "t.csv:2: has 3 cells"),
        ('t,u\n0,"1\n1,2\n', "t.csv:2: a quotation mark is never closed"),
        ("t;u\n0;0,5\n1;1.234\n", "t.csv:3: '1.234' is ambiguous"),
    ],
)
def test_refusals_name_the_line(text, message):
    with pytest.raises(MtError, match=message):
        read(text)


def test_the_number_of_rows_is_limited():
    with pytest.raises(MtError, match="samples=N"):
        read_table_bytes("t.csv", b"t,u\n" + b"0,1\n" * 11, Limits(samples=10))


@settings(derandomize=True, database=None, deadline=None)
@given(st.text('01a,;."\n\t #[]'))
def test_any_text_gives_a_rectangle_or_a_refusal(text):
    try:
        table = read(text)
    except MtError:
        return
    assert all(len(row) == len(table.header) == len(table.units) for row in table.rows)


@pytest.mark.parametrize("value", ["NaN", ""])
def test_a_first_row_with_a_bad_value_is_still_a_row(value):
    table = read(f"time,p\n0,{value}\n1,2\n2,3\n")
    assert (table.header, table.rows[0]) == (("time", "p"), ("0", value))
