import pytest

from pytest_fmu_mt import files
from pytest_fmu_mt.errors import MtError

TEXTS = [
    "a: 1\n",
    "a: 5 °C\n",
    "0;1\n2;3\n",
    "t;T [°C]\n0;20\n",
    "s;°C\n0;1\n\n",
    "id: Müller\n",
    "t,T [°C]\n0,1\n\x1a\n",
    "Maß² ä\n",
    "a: Ø°C é\n",
    "x: 5 m³/h ± 2 – “q” €\n",
    "variables:\n  T: {range: [20°C, 80°C]}\n",
    "# coding: ascii\nR1: Öltemperatur höchstens 80 °C.\n",
    "time,u\n" + "0,1\n" * 5000 + "# 5 °C\n",
]
FORMS = [("", name) for name in ("utf-8", "cp1252", "utf-16-le", "utf-16-be")]
FORMS += [("\ufeff", name) for name in ("utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be")]


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(("mark", "encoding"), FORMS)
def test_a_file_is_read_and_written_back_as_it_was_saved(tmp_path, mark, encoding, line_end):
    path = tmp_path / "file"
    for text in TEXTS:
        path.write_bytes((mark + text.replace("\n", line_end)).encode(encoding))
        assert files.read_text(path) == text
        files.edit_text(path, lambda old: f"{old}# 7 °C\n")
        if mark or not text.isascii():
            assert path.read_bytes() == f"{mark}{text}# 7 °C\n".replace("\n", line_end).encode(encoding)


@pytest.mark.parametrize("symbol", "−≤≥→×€°µ")
def test_one_symbol_does_not_make_utf_8_look_like_another_encoding(symbol):
    text = f"version: 1\nid: MR001\ngiven:\n  u: a{symbol}b\n"
    assert files.decode(text.encode()) == text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_lone_degree_sign(encoding):
    assert files.decode("°".encode(encoding)) == "°"


@pytest.mark.parametrize("start", ["MZ", "BM", "ID3", "GIF", "PK"])
def test_a_first_column_is_not_taken_for_the_mark_of_a_binary_format(start):
    text = f"{start};T [°C]\n0;20\n"
    assert files.decode(text.encode()) == text


def test_an_empty_file_is_empty_text():
    assert files.decode(b"") == files.decode(b"\xef\xbb\xbf") == ""


def test_text_that_the_encoding_cannot_hold_leaves_the_file_alone(tmp_path):
    path = tmp_path / "file"
    path.write_bytes(content := "the limit: 80 °C\n".encode("cp1252"))
    with pytest.raises(MtError, match="save it as UTF-8"):
        files.edit_text(path, lambda text: text + "Δ")
    assert path.read_bytes() == content
