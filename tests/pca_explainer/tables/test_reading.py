"""Each kind of awkward file gives the numbers of the clean one, or a message naming the cause."""

import datetime
from random import Random

import numpy as np
import openpyxl
import pytest

from pca_explainer.errors import UserError
from pca_explainer.tables import Choices, blocks, grid, limits, read_cloud, read_table

NAMES = ["length", "width", "mass"]
VALUES = np.array(
    [
        [31.5, 12.25, -4.5],
        [28.1, 14.5, 2.75],
        [35.9, 11.1, 3.2],
        [30.4, 15.8, -1.6],
        [33.3, 13.7, 0.9],
        [27.6, 10.2, 5.1],
    ]
)
HEADER = ",".join(NAMES)
ROWS = [",".join(map(str, row)) for row in VALUES]
BODY = "\n".join(ROWS) + "\n"
CLEAN = f"{HEADER}\n{BODY}"
EUROPEAN = CLEAN.replace(",", ";").replace(".", ",")


def with_column(name, cells, first=False):
    pairs = zip([HEADER, *ROWS], [name, *cells], strict=True)
    return "".join(f"{new},{row}\n" if first else f"{row},{new}\n" for row, new in pairs)


FOOTNOTED = [
    CLEAN + "Source: field_notes\n",
    f"Title\n\n{CLEAN}\nSource: survey,,\n".replace("\n", "\r\n"),
    with_column("site", ["NA", "EU", "NA", "EU", "NULL", ""]) + "\nSource: us\nIn cm,,,\n",
    EUROPEAN + ";;\n* estimated;;",
]


@pytest.fixture
def read(tmp_path):
    def read(text, saved_as="utf-8", **choices):
        path = tmp_path / "table [1].csv"
        path.write_bytes(text.encode(saved_as))
        return read_table(path, Choices(**choices))

    return read


def assert_clean(reading, names=NAMES):
    assert reading.names == names
    np.testing.assert_array_equal(reading.values, VALUES)


SAME = {
    "clean": CLEAN,
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "no final newline": CLEAN.rstrip(),
    "tabs": CLEAN.replace(",", "\t"),
    "bars": CLEAN.replace(",", "|"),
    "spaces": CLEAN.replace(",", "   "),
    "semicolons": CLEAN.replace(",", ";"),
    "decimal commas": EUROPEAN,
    "decimal commas and tabs": EUROPEAN.replace(";", "\t"),
    "quoted decimal commas": '"'
    + EUROPEAN.rstrip().replace(";", '","').replace("\n", '"\n"')
    + '"',
    "stray spaces": CLEAN.replace(",", " , ").replace("\n", "\u00a0\n"),
    "unicode minus": CLEAN.replace("-", "−"),
    "accounting minus": CLEAN.replace("-4.5", "(4.5)"),
    "full-width digits": CLEAN.replace("31.5", "３１．５"),
    "title": "Field survey, spring 2019\n\n" + CLEAN,
    "padded title": "Field survey;;\n;;\n" + EUROPEAN,
    "export details": "Exported,2024-03-01\nRows,6\n\n" + CLEAN,
    "comments": "# Made by the logger\n# v2\n" + CLEAN,
    "many comments": "# a note, on the logger\n" * 400 + CLEAN.replace(",", "\t"),
    "excel separator line": "sep=;\n" + EUROPEAN,
    "group names": "Size,,Weight\n" + CLEAN,
    "empty rows": CLEAN.replace(ROWS[2], f"\n,,\n  \n{ROWS[2]}") + "\n,,\n",
    "trailing separators": CLEAN.replace("\n", ",\n"),
    "single-quoted names": "'length','width','mass'\n" + BODY,
    "spaces after quoted names": '"length" ,"width" , "mass" \n' + BODY,
    "title with a quotation": '"Spring" survey\n' + CLEAN,
    "header as a comment": "# " + CLEAN.replace(",", " "),
    "end-of-file mark": CLEAN + "\x1a",
    "padding with NUL": CLEAN.replace("14.5", "14.5\0"),
    "empty first column": "," + CLEAN.rstrip().replace("\n", "\n,"),
}


@pytest.mark.parametrize("kind", SAME)
def test_a_file_saved_another_way_reads_as_the_clean_one(read, kind):
    reading = read(SAME[kind])
    assert_clean(reading)
    assert not reading.left_out_rows
    assert not reading.left_out_columns


@pytest.mark.parametrize(
    ("header", "encoding"),
    [
        ("Länge,Größe,Maße", "cp1252"),
        ("length µm,cost £,price €", "cp1252"),
        ("año,durée,température °C", "cp1252"),
        *((f"{name},b,c", "cp1252") for name in ("µ", "ä", "size (µm)", "Ø mm", "£ cost", "½")),
        ("µm,µg,°C", "cp1252"),
        ("Pb µg/l,Cd µg/l,Zn µg/l", "cp1252"),
        ("PM10 µg/m³,NO2 µg/m³,T °C", "cp1252"),
        ("volume m³,area m²,density kg/m³", "cp1252"),
        ("длина,ширина,масса", "cp1251"),
        ("długość,szerokość,ciężar", "cp1250"),
        ("délka,šířka,hmotnost těla", "cp1250"),
        ("长度,宽度,质量", "gbk"),
        ("長度,寬度,質量", "big5"),
        ("身長,体重,年齢", "shift_jis"),
        ("키,몸무게,나이", "euc_kr"),
        ("長さ,幅,質量", "utf-8"),
        ("Länge,Größe,Maße", "utf-8-sig"),
        ("Länge,幅,Maße", "utf-16"),
    ],
)
def test_names_survive_the_encoding(read, header, encoding):
    assert_clean(read(f"{header}\n{BODY}", encoding), header.split(","))


def test_an_encoding_can_be_named(read):
    assert_clean(read(f"长度,宽度,质量\n{BODY}", "gbk", encoding="gbk"), ["长度", "宽度", "质量"])


@pytest.mark.parametrize(
    ("text", "line", "reason"),
    [
        (f"{HEADER}\ncm,cm,g\n{BODY}", 2, "units"),
        (f"{HEADER}\n(cm),mm,1/s\n{BODY}", 2, "units"),
        (CLEAN + "Source: our own survey\n", 8, "a note"),
        (CLEAN + "Source: Smith, Jones, Lee, and others\n", 8, "a note"),
        (CLEAN + "Source: Smith, 2020\n", 8, "a note"),
        (CLEAN + "Total,77.55,5.85\n", 8, "summary"),
        (CLEAN + "186.8,77.55,5.85\n", 8, "a total"),
        (CLEAN.replace(ROWS[3], f"{HEADER}\n{ROWS[3]}"), 5, "the header again"),
        (CLEAN.replace(ROWS[3], f"Second site\n{ROWS[3]}"), 5, "a note"),
        (CLEAN + "1.5,2.5\n", 8, "a gap in “mass”"),
        *[
            (CLEAN + f"1.5,{gap},2\n", 8, "a gap in “width”")
            for gap in ("", "NA", "#N/A", "-", "nan")
        ],
    ],
)
def test_rows_that_are_not_data_are_reported(read, text, line, reason):
    reading = read(text)
    assert_clean(reading)
    assert list(reading.left_out_rows) == [line]
    assert reason in reading.left_out_rows[line]


def test_named_summaries_and_subtotals_are_left_out_but_a_firm_called_total_is_not(read):
    named = with_column("firm", ["a", "Total", "c", "d", "e", "Max"], first=True)
    assert_clean(read(named))
    assert_clean(read(named + "Mean,31,13,1\nSD,3,2,3\n"))
    assert_clean(read(named.replace("\nd,", "\nSubtotal north,95.5,37.85,1.45\nd,")))
    assert_clean(read(named.replace("\na,", "\nWorld,186.8,77.55,5.85\na,")))


@pytest.mark.parametrize(
    ("name", "cells", "reason"),
    [
        ("dose", ["14.62"] * 5 + [""], "constant"),
        ("n", range(1, 7), "row counter"),
        ("n", range(101, 107), "row counter"),
        ("patientID", [7, 3, 3, 90, 12, 5], "ID"),
        ("Sample", [7, 3, 4, 90, 12, 5], "ID"),
        ("code", ["007", "120", "033", "033", "450", "002"], "ID"),
        ("tube", ["1_1", "1_2", "2_1", "2_2", "3_1", "3_2"], "text"),
        ("day", [f"2024-03-0{day}" for day in range(1, 7)], "dates"),
        ("day", [f"{day}.3.2024" for day in range(1, 7)], "dates"),
        ("day", [20240301 + 2 * day for day in range(6)], "dates"),
        ("note", ["", "ok", "", "", "", ""], "text"),
        ("spare", [""] * 6, "empty"),
    ],
)
@pytest.mark.parametrize("first", [True, False])
def test_columns_that_are_not_measurements_are_reported(read, name, cells, reason, first):
    reading = read(with_column(name, cells, first))
    assert_clean(reading)
    assert reason in reading.left_out_columns[name]
    assert not reading.left_out_rows


@pytest.mark.parametrize(
    ("name", "cells"),
    [("year", range(2001, 2007)), ("class", [1, 1, 2, 2, 3, 3]), ("lipid", [5, 9, 2, 7, 4, 8])],
)
def test_whole_numbers_count_until_the_user_says_otherwise(read, name, cells):
    text = with_column(name, cells)
    assert read(text).names == [*NAMES, name]
    assert f"“{name}”" in read(text).notes[0]
    assert_clean(read(text, skip=name))
    labelled = read(text, label=name.upper())
    assert_clean(labelled)
    assert labelled.texts(labelled.label) == [str(cell) for cell in cells]


def test_a_repeated_text_labels_the_rows_and_a_unique_one_names_them(read):
    grouped = read(with_column("site", ["Bé", " NA", "Be\u0301", "NA", "Bé", "NA"]))
    assert grouped.texts(grouped.label) == ["Bé", "NA"] * 3
    assert (
        "“AA” and “Aa” count as different" in read(with_column("gene", ["AA", "Aa"] * 3)).notes[0]
    )
    for text in (with_column('""', "abcdef", True), with_column("", "abcdef", True)[1:]):
        named = read(text)
        assert_clean(named)
        assert named.label is None
        assert named.texts(named.row_names) == list("abcdef")


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        (['"1,234.5"', '"12,000"', "987", "1", "2", "4"], [1234.5, 12000, 987, 1, 2, 4]),
        (["1 234.5", "12'000", '"1,00,000"', "1", "2", "4"], [1234.5, 12000, 1e5, 1, 2, 4]),
        (["12.5%", "7 %", "-1%", "0", "2%", "4%"], [12.5, 7, -1, 0, 2, 4]),
        (['"$1,200"', "-$5", "($20)", "1", "$2", "$4"], [1200, -5, -20, 1, 2, 4]),
        (
            ["1E-11", "2.5e-11", "3e-11", "4e-11", "6e-11", "7e-11"],
            [1e-11, 2.5e-11, 3e-11, 4e-11, 6e-11, 7e-11],
        ),
    ],
)
def test_numbers_as_people_write_them(read, cells, expected):
    assert read(with_column("x", cells)).values[:, 3].tolist() == expected


def test_a_point_groups_thousands_where_commas_mark_decimals(read):
    reading = read("a;b\n1,5;1.234\n2,5;987\n4,0;12.000\n")
    assert reading.values[:, 1].tolist() == [1234, 987, 12000]
    assert "“1.234” reads as 1234" in " ".join(reading.notes)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (CLEAN.replace("15.8", "1o.8"), "line 5, column “width”: “1o.8” is not a number"),
        (CLEAN.replace("31.5", "3l.5"), "line 2, column “length”"),
        (CLEAN.replace("27.6", "about 27"), "line 7, column “length”"),
        ("Title\n\n" + CLEAN.replace("15.8", "15_8"), "line 7, column “width”"),
        (CLEAN.replace("15.8", "10²"), "line 5, column “width”"),
        (CLEAN.replace("15.8", "<0.1"), "line 5, column “width”: “<0.1” is a limit"),
        (CLEAN + "<1,<1,<1\n", "line 8, column “length”"),
        (with_column("lead", ["<1"] * 5 + ["2"]), "line 2, column “lead”"),
        (CLEAN.replace("15.8", "inf"), "line 5, column “width”"),
        (CLEAN.replace("15.8", '"15,8"'), "line 5.*decimal point"),
        (CLEAN.replace("15.8", "15,8"), "line 5 has 4 cells"),
        (CLEAN.replace("15.8", '"15.8'), "line 5 has a stray quotation mark"),
        (CLEAN.replace("15.8", "15.8%"), "with and without %"),
        (with_column("cost", ["$1", "€2", "$3", "$5", "$1", "$2"]), "mixes"),
        (CLEAN + "\nheight,depth,age\n1.5,2.5,3.5\n", "line 9"),
        ("a\tb\n1,234\t5\n2,500\t7\n987\t4\n", "“1,234” could have a decimal mark"),
        ("a;b\n1.234;5\n2.500;7\n987;4\n", "“1.234” could have a decimal mark"),
        ("", "it is empty"),
        (HEADER, "no rows"),
        (f"{HEADER}\n{ROWS[0]}", "two complete rows"),
        ("a,b\n1.5,x\n2.5,y\n", "two numeric columns"),
        ("a,b,c\n1.5,,2\n2.5,,1\n,4,7\n,3,3\n", "most gaps are in “a” and “b”"),
    ],
)
def test_a_doubtful_file_gets_a_message_naming_the_cause(read, text, message):
    with pytest.raises(UserError, match=message):
        read(text)


def test_only_the_columns_in_use_cost_rows_or_raise_errors(read):
    text = with_column("age", ["1", "", "2o", "4", "9", "2"])
    assert_clean(read(text, columns="Length, WIDTH ,mass"))


def test_headers_may_be_missing_repeated_or_numbers(read):
    assert_clean(read(BODY), ["column 1", "column 2", "column 3"])
    assert_clean(read("x,x,y\n" + BODY), ["x (column 1)", "x (column 2)", "y"])
    assert_clean(read("Left,,Right\nx,y,x\n" + BODY), ["Left x", "y", "Right x"])
    assert_clean(read("GDP by year\n2019,2020,2021\n" + BODY), ["2019", "2020", "2021"])
    assert_clean(read("0,1,2\n" + BODY), ["0", "1", "2"])
    assert_clean(read("mass,450,612\n" + BODY), ["mass", "450", "612"])
    named = with_column("gene", "abcdef", True).replace(HEADER, "17,4,230")
    assert_clean(read(named), ["17", "4", "230"])


@pytest.mark.parametrize("first", ["1,2,3", "31,12,4", "1990,2001,1875"])
def test_a_first_row_that_looks_like_names_is_data_under_a_header(read, first):
    reading = read(f"{HEADER}\n{first}\n{BODY}")
    assert reading.names == NAMES
    assert len(reading.values) == 7


def test_columns_are_found_with_commas_in_their_names(read):
    text = f'"GDP, real",GDP,"a,b"\n{BODY}'
    assert read(text, columns="a,b,gdp, real,GDP").names == ["a,b", "GDP, real", "GDP"]
    assert read(text, columns='GDP,"GDP, real"').names == ["GDP", "GDP, real"]
    for wanted, message in (("lenght,mass", "did you mean “length”"), ("mass,MASS", "twice")):
        with pytest.raises(UserError, match=message):
            read(CLEAN, columns=wanted)


def test_an_open_quotation_mark_swallows_no_rows(read):
    with pytest.raises(UserError, match="line 3 has a stray quotation mark"):
        read(with_column("note", ["a", '"b', "c", '"d" e', "f", "g"]))


def test_iso_timestamps_are_called_dates(read):
    reading = read(with_column("at", [f"2013-01-0{day}T10:00:00Z" for day in range(1, 7)]))
    assert reading.left_out_columns == {"at": "dates or times"}


def test_a_serial_number_with_holes_is_an_id(read):
    assert_clean(read(with_column("S.No.", [1, 2, 4, 5, 8, 9], first=True)))


def test_lines_are_those_of_the_file(read):
    text = "Title\n" + with_column("note", ["", '"two\nlines"', "", "", "", ""]).replace(
        "\n35", "\n\n35"
    )
    assert read(text).lines.tolist() == [3, 4, 7, 8, 9, 10]


@pytest.mark.parametrize(
    "text",
    [
        *SAME.values(),
        *(
            CLEAN.replace("15.8", odd)
            for odd in ("", "NA", "nan", "-", "1_5", "0x1F", "inf", "1e", "true")
        ),
        *(CLEAN.replace("14.5", odd) for odd in ("+-5", "nan(1)", '"14.5\r"')),
        *(CLEAN.replace(ROWS[1], f"{empty}\n{ROWS[1]}") for empty in (",,", "NA,NA,NA")),
        SAME["cr"].replace("14.5", "1_5"),
        SAME["crlf"].replace("\r", "\r\r"),
        EUROPEAN.replace("15,8", "1.500"),
        with_column("my_note", ["a_b", '"two\nlines"', "", "NA", " c", '"d ""e"""']),
        with_column("site", ["NA", "EU", "NA", "EU", "NULL", ""]) + "1,NA,2,EU\n",
        CLEAN + "1,2\n",
        with_column("share", ["5%", "5%", "", "7%", "5%", "9%"]),
        with_column("lead", ["1", "2", "<0.1", "3", "<0.1", "<0.1"]),
        CLEAN.replace("14.5", "").replace(",", " "),
        *FOOTNOTED,
        *(text.replace("14.5", odd) for text in FOOTNOTED for odd in ("1_5", "2o.3", "1,2", "1\n")),
        CLEAN + '"Source: two\nlines"\n',
        with_column("site", ["NA", "EU", "NA", "EU", "NULL", ""]) + "\nSource: us,,,\n",
        CLEAN + "Note\n1,2,x\n",
        CLEAN.replace("14.5", "2o.3") + "Note\n1,2,3\n",
    ],
)
@pytest.mark.parametrize("block", [1, 40, 10_000])
def test_the_bulk_reader_agrees_with_the_row_reader(read, monkeypatch, text, block):
    by_rows = outcome(read, text)
    read_in_blocks_of(block, monkeypatch)
    assert outcome(read, text) == by_rows


def outcome(read, text, **options):
    try:
        r = read(text, **options)
    except UserError as error:
        return str(error)
    labels = [r.texts(column) for column in (r.label, r.row_names) if column]
    return r.values.tolist(), r.lines.tolist(), r.left_out_rows, r.left_out_columns, r.notes, labels


def read_in_blocks_of(size, monkeypatch):
    monkeypatch.setattr(grid, "BULK_CELLS", 0)
    monkeypatch.setattr(blocks, "LONGEST_BLOCK", size)
    monkeypatch.setattr(blocks, "PIECE", min(size, 10))


ODD_NUMBERS = ["", "NA", " NA", "nan", "NAN", "nan(1)", "+-5", "1_5", "0x1F", " 7 ", '"8"', ' "9"']
ODD_NUMBERS += ["12%", "<0.1", "inf", "1e999", "true", "2020-01-02", "−3", "1,5", "1.5", '"4\n"']
ODD_TEXTS = ["", "NA", " a", ' "a"', '"a,b"', '"a;b"', '"a\nb"', '"a\r\n\r\n1,2,3,b"', '"', '5"']
ODD_LINES = ["", " ", ",,,", "NA,NA,NA,", "Note", "1,2", "1,2,3,4,5", "# a comment"]


def messy_table(random):
    separator, end = random.choice(",,;\t "), random.choice(["\n", "\n", "\r\n", "\r"])
    mark = random.choice(".,") if separator in ";\t" else "."
    rows = [
        [*(f"{random.gauss(20, 9):.2f}".replace(".", mark) for _ in NAMES), random.choice("ab")]
        for _ in range(14)
    ]
    for _ in range(random.randrange(3)):
        random.choice(rows)[random.randrange(3)] = random.choice(ODD_NUMBERS)
    for _ in range(random.randrange(3)):
        random.choice(rows)[3] = random.choice(ODD_TEXTS)
    for _ in range(random.randrange(2)):
        rows.insert(random.randrange(15), random.choice(ODD_LINES).split(","))
    header = [*NAMES, random.choice(["site", '"the\nsite"'])]
    return end.join(map(separator.join, [header, *rows])) + end * random.randrange(3)


@pytest.mark.parametrize("seed", range(3))
def test_the_two_readers_agree_on_messy_tables(read, monkeypatch, seed):
    random, accepted = Random(seed), 0
    for _ in range(50):
        text, saved_as = messy_table(random), random.choice(["utf-8", "utf-8-sig", "utf-16"])
        by_rows = outcome(read, text, saved_as=saved_as)
        accepted += not isinstance(by_rows, str)
        with monkeypatch.context() as patch:
            read_in_blocks_of(random.choice([1, 30, 100, 10_000]), patch)
            assert outcome(read, text, saved_as=saved_as) == by_rows, text
    assert accepted > 15


@pytest.mark.parametrize(
    ("text", "saved_as"),
    [
        (CLEAN, "utf-16"),
        (SAME["cr"], "utf-8"),
        ("Title\n\n" + EUROPEAN, "utf-8"),
        (CLEAN + "1,NA,2\n", "utf-8"),
        (CLEAN.replace("\n", "\r\r\n") + ",,\n", "utf-8"),
        (with_column("note", ["a", '"two\nlines"', "", '"b\r\n\r\nc"', "", "d"]), "utf-8"),
        (CLEAN.replace("-4.5", "−4.5"), "utf-8"),
        (with_column("site", ["Köln", "NA", '"a,b"', "", "Süd", "x"]), "cp1252"),
    ],
)
def test_a_regular_file_is_read_in_bulk(read, monkeypatch, text, saved_as):
    read_in_blocks_of(40, monkeypatch)
    monkeypatch.delattr(grid._Filler, "add_rows")
    assert_clean(read(text, saved_as))


def test_only_the_block_with_an_odd_line_is_read_row_by_row(read, monkeypatch):
    slow = []
    read_in_blocks_of(1, monkeypatch)
    monkeypatch.setattr(grid._Filler, "add_rows", lambda _, rows: slow.extend(rows))
    assert_clean(read(CLEAN.replace(ROWS[2], f"Note\n{ROWS[2]}")))
    assert slow == [(4, ["Note"])]


@pytest.mark.parametrize("text", FOOTNOTED)
def test_the_rows_above_footnotes_are_read_in_bulk(read, monkeypatch, text):
    read_in_blocks_of(1, monkeypatch)
    monkeypatch.setattr(grid._Filler, "add_rows", lambda *_: None)  # Such rows would go missing.
    assert_clean(read(text))


def test_a_footnote_slows_only_the_last_piece_of_its_block(read, monkeypatch):
    slow = []
    monkeypatch.setattr(grid, "BULK_CELLS", 0)
    monkeypatch.setattr(grid._Filler, "add_rows", lambda _, rows: slow.extend(rows))
    read(HEADER + "\n" + BODY * 4_000 + "Source: survey\n")
    assert slow[-1][1] == ["Source: survey"]
    assert sum(len(",".join(cells)) for _, cells in slow) < blocks.PIECE


def test_a_utf_16_file_with_windows_line_ends_has_its_rows_counted_once(read, monkeypatch):
    monkeypatch.setattr(limits, "ROWS", len(ROWS))
    assert_clean(read(SAME["crlf"], "utf-16"))


@pytest.mark.parametrize("saved_as", ["utf-16", "utf-32"])
def test_a_long_file_of_wide_characters_keeps_its_names_and_lines(read, saved_as):
    reading = read(HEADER.replace("mass", "质量") + "\n" + BODY * 4_000, saved_as)
    assert reading.names == ["length", "width", "质量"]
    assert reading.lines[-1] == 1 + 6 * 4_000
    assert not reading.notes


def test_row_names_that_are_numbers_outlive_the_move_of_the_other_columns(read):
    reading = read(with_column("id", [11, 15, 12, 19, 14, 13], first=True))
    assert_clean(reading)
    assert reading.texts(reading.row_names) == ["11", "15", "12", "19", "14", "13"]


def test_a_label_of_numbers_outlives_the_move_of_the_other_columns(read):
    reading = read(with_column("batch", [7, 8, 7, 8, 7, 8], first=True), label="batch")
    assert_clean(reading)
    assert reading.texts(reading.label) == list("787878")


@pytest.mark.parametrize("limit", ["ROWS", "COLUMNS", "CELLS", "SHORTER_SIDE", "TEXT_BYTES"])
def test_a_table_past_a_limit_is_refused_before_it_is_read(read, monkeypatch, limit):
    monkeypatch.setattr(limits, limit, 2)
    monkeypatch.delattr(grid, "_Filler")
    with pytest.raises(UserError, match="limit"):
        read(CLEAN)


def test_a_workbook_with_a_merged_title_dates_errors_and_several_sheets(tmp_path):
    book, path = openpyxl.Workbook(), tmp_path / "survey.xlsx"
    book.active["A1"] = "Read me first"
    sheet = book.create_sheet("Spring")
    sheet["A3"] = "Survey"
    sheet.merge_cells("A3:D3")
    sheet.append(["day", *NAMES])
    for day, row in enumerate(VALUES.tolist(), 1):
        sheet.append([datetime.date(2024, 3, day), *row])
    sheet.append([datetime.date(2024, 3, 9), 1.234, "#DIV/0!", 2])
    book.save(path)
    reading = read_table(path)
    assert_clean(reading)
    assert reading.left_out_rows == {11: "a gap in “width”"}
    assert reading.left_out_columns == {"day": "dates or times"}

    with pytest.raises(UserError, match="--encoding is for text files"):
        read_table(path, Choices(encoding="gbk"))

    misnamed = tmp_path / "survey.csv"
    misnamed.write_bytes(path.read_bytes())
    assert_clean(read_table(misnamed))

    book.copy_worksheet(sheet).title = "Autumn"
    book.save(path)
    with pytest.raises(UserError, match=r"“Spring” and “Autumn”.*--sheet"):
        read_table(path)
    assert read_table(path, Choices("length,mass", sheet="autumn")).values[-1, 0] == 1.234
    path.write_text(CLEAN)
    with pytest.raises(UserError, match="cannot be opened"):
        read_table(path)


def test_a_cloud_takes_a_named_encoding(tmp_path):
    path = tmp_path / "table.csv"
    path.write_text(f"μήκος,πλάτος,μάζα\n{BODY}", encoding="cp1253")
    assert read_cloud(path, "μήκος,μάζα", encoding="cp1253").names == ("μήκος", "μάζα")


def test_a_cloud_refuses_three_columns_even_if_one_is_constant(tmp_path):
    path = tmp_path / "table.csv"
    path.write_text(with_column("dose", [14.62] * 6))
    with pytest.raises(UserError, match="exactly two columns, not 3"):
        read_cloud(path, "length,dose,mass")


def test_a_cloud_reports_its_gaps_and_refuses_a_line(tmp_path, capsys):
    path = tmp_path / "table.csv"
    path.write_text(with_column("twice", 2 * VALUES[:, 0]) + "1,,2,2\n")
    cloud = read_cloud(path, "WIDTH,length")
    assert cloud.names == ("width", "length")
    np.testing.assert_array_equal(cloud.points, VALUES[:, [1, 0]])
    assert "Left out line 8: a gap in “width”" in capsys.readouterr().err
    for columns, message in (
        ("length,twice", "collinear"),
        (HEADER, "exactly two"),
        ("mass", "--columns needs two"),
    ):
        with pytest.raises(UserError, match=message):
            read_cloud(path, columns)
