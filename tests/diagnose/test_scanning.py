import bz2
import gzip
import lzma

import pytest
from hypothesis import given
from hypothesis import strategies as st

from npuenv.errors import NpuenvError
from npuenv.faults.diagnose.reading import scanning
from npuenv.faults.diagnose.reading.scanning import Scanner

WORDS = {"[ERROR]", "needle"}


def scan(path, content):
    path.write_bytes(content)
    return list(Scanner(WORDS).lines(str(path)))


@given(
    lines=st.lists(st.lists(st.sampled_from(["[ERROR]", "needle", "need", "x" * 90, " ", "é"]), max_size=4)),
    ending=st.sampled_from(["\n", "\r\n"]),
    last=st.booleans(),
)
def test_lines_and_numbers_are_those_of_a_plain_search(tmp_path_factory, lines, ending, last):
    texts = ["".join(parts) for parts in lines]
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(scanning, "_BLOCK_BYTES", 600)
        found = scan(tmp_path_factory.getbasetemp() / "log", (ending.join(texts) + ending * last).encode())
    expected = [(n, text) for n, text in enumerate(texts, 1) if any(word in text for word in WORDS)]
    assert [(n, text) for n, text, words in found if words] == expected
    assert all(texts[n - 1].rstrip() == text.rstrip() for n, text, _ in found)
    if written := [n for n, text in enumerate(texts, 1) if text.strip()]:
        assert written[-1] in [n for n, _, _ in found]


@pytest.mark.parametrize("offset", range(-8, 2))
def test_a_word_across_two_blocks_of_one_long_line_is_found(tmp_path, offset):
    content = b"x" * (scanning._BLOCK_BYTES + offset) + b"needle" + b"y" * 9000 + b"\n[ERROR] next\n"
    found = [(n, words) for n, _, words in scan(tmp_path / "log", content) if words]
    assert (found[0], found[-1]) == ((1, ["needle"]), (2, ["[ERROR]"]))


@pytest.mark.parametrize(
    "save",
    [gzip.compress, lzma.compress, bz2.compress, lambda data: data.decode().encode("utf-16")],
    ids=["gzip", "xz", "bzip2", "utf-16"],
)
def test_packed_and_wide_files_read_like_plain_ones(tmp_path, save):
    content = b"routine\n" * 100_000 + b"a needle\nend\n"
    assert scan(tmp_path / "packed", save(content)) == scan(tmp_path / "plain", content)


def test_what_precedes_the_damage_in_a_packed_file_is_read(tmp_path):
    path = tmp_path / "log.gz"
    path.write_bytes(gzip.compress(b"start\nneedle\n" + b"".join(b"%d\n" % n for n in range(50_000)))[:-500])
    lines, found = Scanner(WORDS).lines(str(path)), []
    with pytest.raises(NpuenvError, match="only its start"):
        found.extend(lines)
    assert (2, "needle", ["needle"]) in found


def test_a_flood_is_muted_until_the_reader_starts_afresh(tmp_path):
    path = tmp_path / "log"
    path.write_bytes(b"[ERROR] again\n" * 200_000 + b"needle\n[ERROR] new\nend\n")
    scanner, found = Scanner(WORDS), []
    for number, _, words in scanner.lines(str(path)):
        found.append(number)
        scanner.spend("[ERROR]", 2) if words == ["[ERROR]"] else scanner.start_afresh()
    assert (found[:2], found[-3:]) == ([1, 2], [200_001, 200_002, 200_003])
    assert len(found) < 10
