import codecs
import gzip

import pytest

from assay_data.formats import text as text_module

LEGACY = [
    ("cp1252", ["Zoë"]),
    ("cp1252", ["it’s 25 °C", "£ or €"]),
    ("cp1252", ["Müller", "São Paulo", "Århus", "Liège", "Peñíscola", "Göteborg"]),
    ("cp1252", ["Città", "Forlì", "più"]),
    ("mac_roman", ["Société générale", "Crème brûlée", "Hôtel"]),
    ("cp850", ["Größe", "Müller", "Gebühren", "Überweisung"]),
    ("cp1250", ["Łódź", "Gdańsk", "Wrocław"]),
    ("cp1250", ["Příbram", "České Budějovice", "Plzeň"]),
    ("iso8859_2", ["Świętokrzyskie", "Śląskie", "Dąbrowa"]),
    ("cp1254", ["Eskişehir", "Diyarbakır", "Muğla", "İstanbul"]),
    ("cp1253", ["Αθήνα", "Θεσσαλονίκη"]),
    ("cp1251", ["Омск"]),
    ("cp1251", ["Київ", "Львів"]),
    ("koi8_r", ["Москва", "Новосибирск"]),
    ("cp866", ["Волгоград", "рад", "ход", "Самара"]),
    ("cp932", ["東京都"]),
    ("cp932", ["ソフト表", "①号室", "ｶﾀｶﾅ"]),
    ("euc_jp", ["東京都", "さいたま市", "りんご"]),
    ("iso2022_jp", ["東京都", "さいたま市"]),
    ("gbk", ["北京市", "联通", "销售额", "丞亘"]),
    ("big5", ["臺北市", "許功蓋", "銷售額"]),
    ("cp949", ["서울특별시", "부산"]),
]


def table(words, filler=0):
    return "id,name\n" + "0,plain\n" * filler + "".join(f"1,{word}\n" for word in words)


@pytest.mark.parametrize(("encoding", "words"), LEGACY)
def test_a_few_words_are_enough_to_tell_a_legacy_encoding(read, encoding, words):
    content = table(words).encode(encoding)
    guessed = read(content)
    assert guessed.values["name"] == words
    assert ("encoding_assumed" in guessed.notices) == (encoding != "iso2022_jp")
    told = read(content, encoding=guessed.last["used"]["encoding"])
    assert (told.values["name"], told.notices) == (words, {})


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("content", [table(["Ā😀", "一"]), "名前,都市\n太郎,東京\n", "a\n1"])
def test_unicode_with_or_without_a_mark(read, encoding, mark, content):
    outcome = read((mark + content).encode(encoding))
    assert outcome.table == read(content).table
    assert (outcome.last["used"]["encoding"], "encoding_assumed" in outcome.notices) == (
        encoding,
        False,
    )


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
@pytest.mark.parametrize(("encoding", "word"), [("cp1252", "Zoë"), ("cp932", "東京都")])
def test_the_first_letter_outside_ascii_may_come_last(read, pack, encoding, word):
    outcome = read(pack(table([word], filler=300_000).encode(encoding)))
    assert (outcome.last["row_count"], outcome.last["last_row"]) == (300_001, [1, word])


@pytest.mark.parametrize("encoding", ["cp932", "utf-16", "gb18030"])
def test_characters_may_straddle_chunks(read, monkeypatch, encoding):
    monkeypatch.setattr(text_module, "CHUNK_BYTES", 7)
    words = ["東京都", "大阪市", "北海道"] * 5
    assert read(table(words).encode(encoding), encoding=encoding).values["name"] == words


@pytest.mark.parametrize(
    ("parts", "line"),
    [
        ([("Zoë", "utf-8"), ("東京", "utf-8"), ("Müller", "cp1252")], 4),
        ([("Müller", "cp1252"), ("Zoë", "utf-8")], 2),
        ([("Москва", "utf-8"), ("Новосибирск", "cp1251")], 3),
        ([("北京市", "gbk"), ("销售额", "gbk"), ("上海", "utf-8")], 2),
        ([("東京都", "cp932"), ("さいたま市", "utf-8")], 2),
    ],
)
def test_joined_files_keep_the_letters_of_both(read, parts, line):
    content = b"id,name\n" + b"".join(f"1,{word}\n".encode(codec) for word, codec in parts)
    outcome = read(content)
    assert outcome.values["name"] == [word for word, _ in parts]
    assert outcome.notices["encodings_mixed"]["line"] == line


def test_a_utf8_mark_before_legacy_text_is_not_taken_as_letters(read):
    outcome = read(codecs.BOM_UTF8 + table(["Müller"]).encode("cp1252"))
    assert outcome.values == {"id": [1], "name": ["Müller"]}


def test_a_chosen_encoding_is_never_overruled(read):
    content = table(["plain", "Müller"]).encode("cp1252")
    code, details = read.refusal(content, encoding="utf-8")
    assert (code, details["line"], details["encoding"]) == ("undecodable", 3, "utf-8")
    assert read.refusal(content, encoding="ascii")[1]["line"] == 3
    assert read(content, encoding="windows-1251").values["name"][1] == "Mьller"


@pytest.mark.parametrize("name", ["klingon", "rot13", "zlib", "unicode_escape", "idna", ""])
def test_only_text_encodings_can_be_chosen(read, name):
    assert read.refusal("a\n1\n", encoding=name) == ("bad_encoding_option", {"value": name})


def test_half_a_character_at_the_end_of_utf16_is_refused_with_its_line(read):
    assert read.refusal(table(["a", "b"]).encode("utf-16") + b"1") == (
        "undecodable",
        {"line": 4, "encoding": "utf-16-le"},
    )
