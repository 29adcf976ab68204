import random

import pytest

from sandbox.reader.random_tables import random_table

ROUNDS = range(8)
SCRAPS = ['"', '"', '""', ",", ",", ",", "\n", "\n", "\r\n", "\r", " ", "\\", "é", "NA", "Total"]
SCRAPS += ["1", "25", "0", ".", "-", "3.5", "2024-03-01", "text", "x" * 70]


def tunings(read, chance):
    return [
        {"instruction_set": name, "threads": chance.randint(1, 4), "chunk_bytes": size}
        for name in read.instruction_sets
        for size in (chance.randint(1, 200), chance.randint(200, 5_000))
    ]


@pytest.mark.parametrize("batch", ROUNDS)
def test_tables_in_random_dialects_read_back_equal(read, batch):
    for seed in range(batch * 30, batch * 30 + 30):
        written = random_table(seed)
        found = read(written.text)
        assert found.names == [column.name for column in written.columns], seed
        assert found.types == [column.type for column in written.columns], seed
        assert found.rows == written.rows, seed
        assert found.report["skipped_count"] == written.lines_around, seed


@pytest.mark.parametrize("batch", ROUNDS)
def test_chunks_threads_and_instruction_sets_change_nothing(read, batch):
    for seed in range(1_000 + batch * 4, 1_004 + batch * 4):
        text = random_table(seed).text
        plain = read(text, instruction_set="scalar", threads=1)
        for tuning in tunings(read, random.Random(seed)):
            assert read(text, **tuning) == plain, (seed, tuning)


@pytest.mark.parametrize("batch", ROUNDS)
def test_nor_do_they_for_broken_text(read, batch):
    for seed in range(batch * 4, batch * 4 + 4):
        chance = random.Random(seed)
        text = "a,b,c\n" + "".join(chance.choices(SCRAPS, k=1_500))
        plain = read(text, {"separator": "comma"}, instruction_set="scalar", threads=1)
        for tuning in tunings(read, chance):
            assert read(text, {"separator": "comma"}, **tuning) == plain, (seed, tuning)
