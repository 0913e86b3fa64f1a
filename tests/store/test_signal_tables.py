import pytest

POINTS = ((0, 500), (90, 1500.5))


@pytest.mark.parametrize(
    "content",
    [
        "time,power\n0,500\n90,1500.5\n",
        "0,500\n90,1500.5",
        "Time;Heating\r\n0;500\r\n90;1500,5\r\n",
        "Bench run 7\n\nt [min]\tP [kW]\n0\t0.5\n\n1.5\t1.5005\n",
        '"time,power"\n0,500\n90,1500.5\n',
        "time;power\nmin;kW\n0;0,5\n1,5;1,5005\n",
        "inlet,POWER,time\n290,500,0\n291,1500.5,90\n",
        "time,power\n0,500\n90,1500.5\n".encode("utf-16"),
    ],
)
def test_a_csv_file_beside_the_relation(files, content):
    files.write("signals/p.csv", content)
    points = files.read("when:\n  power: {file: signals\\p.csv}").template.when["power"].points
    assert list(points) == [pytest.approx(point) for point in POINTS]


def test_each_test_may_name_its_column(files):
    files.write("p.csv", "time,cold,warm\n0,1,2\n")
    mr = files.read("when: {u: {file: p.csv}}\ntests: [{when: {u: {column: Warm}}}, {when: {u: {column: 2}}}]")
    assert [test.when["u"].points for test in mr.tests] == [((0, 2),), ((0, 1),)]


def test_a_column_of_items_and_one_with_an_offset(files):
    files.write("p.csv", "time,mode,inlet [°C]\n0,Idle,0\n5,Eco,10\n")
    when = files.read("when: {mode: {file: p.csv}, inlet: {file: p.csv}}").template.when
    assert (when["mode"].points, when["inlet"].points) == (((0, 1), (5, 2)), ((0, 273.15), (5, 283.15)))


@pytest.mark.parametrize(
    ("content", "more", "expected"),
    [
        (None, "", "a.mr.yaml:1: file: there is no file"),
        ("time,power\n", "", "has no rows"),
        ("time,a,b\n0,1,2\n", "", "a.mr.yaml:1: file: no column is called power"),
        ("time,power,power\n0,1,2\n", "", "more than one column"),
        ("time,warm\n0,1\n", ", column: wram", "did you mean 'warm'?"),
        ("time,power\n0,1\n1,n/a\n", "", "p.csv:3: power: "),
        ("time,power\n0,1\n1,\n2,1\n", "", "p.csv:3: power: expected a value, found nothing"),
        ("time,power\n0,1\n1,2001\n", "", "p.csv:3: power: 2001 W is above the maximum"),
        ("time,power\n0,NaN\n1,2\n2,3\n", "", "p.csv:2: power: "),
        ("time,power\n0,\n1,2\n2,3\n", "", "p.csv:2: power: "),
        ("time,power\n5,1\n1,1\n", "", "p.csv:3: time: the time 1 s comes after 5 s"),
        ("time,power [kg]\n0,1\n", "", "p.csv: power: 'kg' cannot be converted"),
        ("time,inlet\n0,300\n", "", "its column inlet is named for another variable"),
    ],
)
def test_a_mistake_names_the_row(files, content, more, expected):
    if content:
        files.write("p.csv", content)
    (problem,) = files.problems(f"when: {{power: {{file: p.csv{more}}}}}")
    assert expected in str(problem)


def test_a_column_that_is_wrong_throughout_does_not_flood_the_screen(files):
    files.write("p.csv", "time,power\n" + "".join(f"{n},-1\n" for n in range(1000)))
    assert len(files.problems("when: {power: {file: p.csv}}")) == 6
