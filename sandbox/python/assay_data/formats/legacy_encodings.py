"""Which encoding a file is in when it is not Unicode.

chardet knows the letter pairs of each language, but a table may hold only a word or two outside
ASCII. So its opinion is weighed with how common each encoding is, and how odd the result looks.
"""

import math
import re
import unicodedata
from collections.abc import Sequence

# How many oddities each must save to be preferred to Windows-1252.
_RARITY = {
    "cp1252": 0.0,
    "cp1251": 0.5,
    "cp932": 0.5,
    "gb18030": 0.6,
    "cp949": 0.6,
    "cp950": 0.7,
    "cp1250": 0.8,
    "cp1254": 0.7,
    "euc_jp": 0.8,
    "mac_roman": 0.9,
    "cp850": 0.9,
    "iso8859_2": 1.0,
    "iso8859_15": 0.9,
    "koi8_r": 0.9,
    "koi8_u": 1.0,
    "cp866": 0.9,
    "cp1253": 0.9,
    "cp1255": 0.9,
    "cp1256": 0.9,
    "cp1257": 1.0,
    "cp874": 0.9,
    "iso8859_5": 1.2,
    "mac_cyrillic": 1.4,
}
_LATIN = {"cp1252", "cp1250", "cp1254", "cp1257", "iso8859_2", "iso8859_15", "mac_roman", "cp850"}
_ALPHABETS = [
    set(letters + letters.upper())
    for letters in (
        "äöüßé",  # German
        "àâçéèêëîïôùûüœ",  # French
        "áéíóúñü",  # Spanish
        "áâãàçéêíóôõú",  # Portuguese
        "àèéìòù",  # Italian
        "àçèéíïòóúü",  # Catalan
        "åäöé",  # Swedish, Finnish
        "åæøé",  # Danish, Norwegian
        "áðéíóúýþæö",  # Icelandic
        "ąćęłńóśźż",  # Polish
        "áčďéěíňóřšťúůýž",  # Czech
        "áäčďéíľňóôšťúýž",  # Slovak, without ĺ and ŕ, which are nearly always a misread å and à
        "áéíóöőúüű",  # Hungarian
        "čćđšž",  # Croatian, Slovene
        "ăâîşţ",  # Romanian
        "âçğıİöşü",  # Turkish
        "ąčęėįšųūž",  # Lithuanian
        "āčēģīķļņšūž",  # Latvian
        "äöõüšž",  # Estonian
    )
]
_EVERYDAY_SIGNS = set("€£¥¢°±µ²³½¼¾×§©®™«»‘’“”„–—…•·ºª¿¡№\xa0、。・ー「」（）：，！？～％　々")
_WITHIN_WORDS = set("’´–—·…°×\xa0、。・ー「」（）：，！？～％　々")
_AFTER_WORDS_ONLY = set("²³™®")
# The first level of each national standard holds the characters in daily use.
_COMMON_IDEOGRAPHS = {
    "cp932": ("euc_jp", b"\xa1", b"\xd0"),
    "euc_jp": ("euc_jp", b"\xa1", b"\xd0"),
    "gb18030": ("gb2312", b"\xb0", b"\xd8"),
    "cp950": ("big5", b"\xa4", b"\xc7"),
    "cp949": ("euc_kr", b"\xb0", b"\xc9"),
}
_EAST_ASIAN = {"CJK", "HIRAGANA", "KATAKANA", "HANGUL"}
_ACCENT_RUN = re.compile(r"[À-ž]{3,}|(?<![^\W\d])[À-ž]{2}(?![^\W\d])")
_HEBREW = "\u0590"  # From this script on, combining marks are usual.
_CHARDET_WEIGHT = 5


def _script(character: str) -> str:
    if not character.isalpha() or character in _EVERYDAY_SIGNS:
        return ""
    return unicodedata.name(character, "?").partition(" ")[0]


def _sign_oddity(before: str, sign: str, after: str) -> float:
    category = unicodedata.category(sign)
    if category[0] == "C":
        return 4
    if category == "Mn":
        return 0 if before >= _HEBREW else 2
    if sign not in _EVERYDAY_SIGNS and sign not in _WITHIN_WORDS:
        return 2 if before.isalpha() or after.isalpha() else 1.2
    if sign in _WITHIN_WORDS or sign == "µ":
        return 0.3 * after.isalpha()
    if after.isalpha() and (before.isalpha() or sign in _AFTER_WORDS_ONLY):
        return 2
    return 0.3 * (before.isalpha() or after.isalpha())


def _letter_oddity(before: str, letter: str, after: str, encoding: str) -> float:
    script = _script(letter)
    neighbours = {_script(before), _script(after)} - {""}
    if script in _EAST_ASIAN:
        standard, first, last = _COMMON_IDEOGRAPHS.get(encoding, ("utf-8", b"", b"\xff"))
        is_rare = not first <= letter.encode(standard, "replace") < last
        return 1.5 * is_rare + ("LATIN" in neighbours) * (1.5 if len(neighbours) == 1 else 0.3)
    if script == "HALFWIDTH":
        return 0.6 + ("LATIN" in neighbours)
    oddity = 2.0 * bool(neighbours - {script}) + (script != "LATIN" and not neighbours)
    # Icelandic, which Turkish would pass for, seldom has these where Turkish has ş and İ.
    oddity += 0.7 * ((letter == "þ" and before.isalpha()) or (letter == "Ý" and after.islower()))
    if before.islower() and letter.isupper():
        oddity += 2
    elif (letter.islower() and letter != "ß" and after.isupper()) or (
        before.isupper() and letter.isupper() and after.islower()
    ):
        oddity += 1.5
    return oddity


def oddity(text: str, encoding: str = "utf-8") -> float:
    """Counts what people seldom write: signs inside words, mixed scripts, stray capitals."""
    total = 0.0
    for before, character, after in zip(" " + text, text, text[1:] + " ", strict=False):
        if character.isascii():
            continue
        if _script(character):
            total += _letter_oddity(before, character, after, encoding)
        else:
            total += _sign_oddity(before, character, after)
    total += sum(len(run) - 1.5 for run in _ACCENT_RUN.findall(text))
    for cell in text.split("\n"):
        accented = {c for c in cell if not c.isascii() and _script(c) == "LATIN"}
        total += min(len(accented - alphabet) for alphabet in _ALPHABETS)
    return total


def _foreignness(text: str) -> float:
    """The share of accented letters that the best-fitting language lacks."""
    accented = [c for c in text if not c.isascii() and _script(c) == "LATIN"]
    return min(sum(c not in known for c in accented) for known in _ALPHABETS) / (len(accented) or 1)


def guess(cells: Sequence[bytes]) -> str:
    """The codec for cells that are not UTF-8. Windows-1252 if nothing fits."""
    import chardet

    sample = b"\n".join(cells)
    readings: dict[str, str] = {}
    for encoding in _RARITY:
        try:
            readings[encoding] = sample.decode(encoding)
        except UnicodeError:
            continue
    opinions: dict[str, float] = {}
    # It knows EUC-JP only by the name of a superset.
    names = {"cp1252", *(name.replace("euc_jp", "euc_jis_2004") for name in readings)}
    for found in chardet.detect_all(
        sample, ignore_threshold=True, compat_names=False, include_encodings=names
    ):
        text = sample.decode(found["encoding"] or "cp1252", "replace")
        opinions[text] = max(opinions.get(text, 0), found["confidence"])
    weight = math.sqrt(len(cells))

    def cost(encoding: str) -> float:
        text = readings[encoding]
        doubt = _foreignness(text) - _CHARDET_WEIGHT * opinions.get(text, 0)
        return _RARITY[encoding] + oddity(text, encoding) / weight + doubt * weight

    return min(readings, key=cost, default="cp1252")


def is_likelier_utf8(text: str, encoding: str) -> bool:
    """Whether bytes that happen to be UTF-8 for `text` were meant that way."""
    try:
        legacy = text.encode().decode(encoding)
    except UnicodeError:
        return True
    if encoding in _LATIN:
        return oddity(text) <= oddity(legacy, encoding)
    # In other scripts a short word is often UTF-8 by chance, for characters of two bytes.
    outside_ascii = [character for character in text if not character.isascii()]
    is_east_asian = all("\u3000" <= each < "\ud7a4" for each in outside_ascii)
    if len(outside_ascii) > 5 or (is_east_asian and encoding in _COMMON_IDEOGRAPHS):
        return True
    is_other_alphabet = any("\u0250" <= each < "\u0800" for each in outside_ascii)
    if is_other_alphabet and encoding in (*_COMMON_IDEOGRAPHS, "cp874"):
        return False
    return oddity(text) < oddity(legacy, encoding) - 0.5
