"""Any Arrow array as one of the few types that tables are stored in, without loss."""

import json
import re
from datetime import date, timedelta
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc
from pyarrow import types

from assay_data.values import json_values

_PER_SECOND = {"s": 1, "ms": 10**3, "us": 10**6, "ns": 10**9}
_MAX_DECIMAL_DIGITS = 38
_WHOLE_TEXT = 1 << 31


def duration_text(count: int, per_second: int) -> str:
    """Hours, minutes and seconds, as in 30:00:05.25."""
    seconds, fraction = divmod(abs(count), per_second)
    decimals = f".{fraction:0{len(str(per_second)) - 1}}".rstrip("0") if fraction else ""
    sign = "-" if count < 0 else ""
    return f"{sign}{seconds // 3600:02}:{seconds // 60 % 60:02}:{seconds % 60:02}{decimals}"


def _period_text(ordinal: int, frequency: str) -> str:
    if frequency == "D":
        return (date(1970, 1, 1) + timedelta(ordinal)).isoformat()
    if frequency == "M":
        return f"{1970 + ordinal // 12}-{ordinal % 12 + 1:02}"
    if frequency.startswith("Q"):
        return f"{1970 + ordinal // 4}Q{ordinal % 4 + 1}"
    return str(1970 + ordinal) if frequency.startswith(("Y", "A")) else f"{ordinal} ({frequency})"


def _texts(array: Any, spell: Any) -> Any:
    return pa.array([None if v is None else spell(v) for v in array.to_pylist()], pa.string())


def unwrapped(array: Any, metadata: dict[bytes, bytes] | None = None) -> Any:
    """Without dictionary, run-length or extension wrapping. `metadata` is that of its field."""
    kind = array.type
    if types.is_int64(kind) and metadata and b"pandas.period" in metadata.values():
        frequency = json.loads(metadata[b"ARROW:extension:metadata"])["freq"]
        return _texts(array, lambda ordinal: _period_text(ordinal, frequency))
    if getattr(kind, "extension_name", "") == "pandas.period":
        return _texts(array.storage, lambda ordinal: _period_text(ordinal, kind.freq))
    if isinstance(kind, pa.UuidType):
        return _texts(array, str)
    if isinstance(kind, pa.BaseExtensionType):
        return unwrapped(array.storage)
    if types.is_dictionary(kind):
        return unwrapped(array.dictionary).take(array.indices)
    if types.is_run_end_encoded(kind):
        return unwrapped(pc.run_end_decode(array))
    if types.is_string_view(kind) or types.is_large_string(kind):
        return array.cast(pa.string())
    return array.cast(pa.binary()) if types.is_binary_view(kind) else array


def is_binary(kind: Any) -> bool:
    return any(
        t(kind) for t in (types.is_binary, types.is_large_binary, types.is_fixed_size_binary)
    )


def _stored_type(kind: Any) -> Any:
    if types.is_integer(kind):
        return pa.int64()
    if types.is_floating(kind):
        return pa.float64()
    if types.is_decimal(kind) and 0 <= kind.scale <= kind.precision:
        return pa.decimal128(min(kind.precision, _MAX_DECIMAL_DIGITS), min(kind.scale, 38))
    if types.is_date(kind):
        return pa.date32()
    if types.is_timestamp(kind):
        return pa.timestamp("ns" if kind.unit == "ns" else "us", kind.tz and "UTC")
    if types.is_time(kind):
        return pa.time64("ns" if kind.unit == "ns" else "us")
    return kind if types.is_boolean(kind) else pa.string()


def stored(array: Any, widened: bool = False) -> Any:
    """Raises ArrowInvalid if a value does not fit, and the column must be `widened`."""
    kind = array.type
    if widened and types.is_integer(kind):
        return array.cast(pa.decimal128(20, 0))
    if widened and types.is_date64(kind):
        return array.cast(pa.int64()).cast(pa.timestamp("ms")).cast(pa.timestamp("us"))
    if is_binary(kind) and not widened:
        text = array.cast(pa.binary()).cast(pa.string())
        if pc.any(pc.match_substring_regex(text, r"[\x00-\x08\x0e-\x1f]")).as_py():
            raise pa.ArrowInvalid("not text")
        return text
    if widened or types.is_string(_stored_type(kind)):
        return as_text(array)
    if types.is_float16(kind) or types.is_float32(kind):
        # Through the shortest digits, or 0.1 would become 0.10000000149.
        array = array.cast(pa.float32()).cast(pa.string())
    return array.cast(_stored_type(kind))


def without_nan(array: Any) -> Any:
    if types.is_floating(array.type) and pc.any(nan := pc.is_nan(array)).as_py():
        return pc.if_else(nan, None, array)
    return array


def as_text(array: Any) -> Any:
    kind = array.type
    if types.is_string(kind):
        return array
    if types.is_nested(kind):
        return pa.array(_json_texts(array), pa.string())
    if is_binary(kind):
        return _texts(array, lambda raw: "0x" + raw.hex())
    if types.is_duration(kind):
        return _texts(array.cast(pa.int64()), lambda n: duration_text(n, _PER_SECOND[kind.unit]))
    if types.is_interval(kind):
        return _texts(array, lambda v: f"P{v.months}M{v.days}DT{v.nanoseconds / 1e9}S")
    if types.is_timestamp(kind) or types.is_time(kind):
        zoned = types.is_timestamp(kind) and kind.tz
        text = (array.cast(pa.timestamp(kind.unit)) if zoned else array).cast(pa.string())
        text = pc.replace_substring_regex(text, r"(\.\d*[1-9])0+$|\.0+$", r"\1")
        text = pc.replace_substring(text, " ", "T")
        return pc.binary_join_element_wise(text, "+00:00", "") if zoned else text
    return array.cast(pa.string())


def _json_members(array: Any) -> list[str]:
    return ["null" if text is None else text for text in _json_texts(array)]


def _json_texts(array: Any) -> list[str | None]:
    """Built from the arrays, since Python's own values would drop nanoseconds."""
    array = unwrapped(array)
    kind = array.type
    if types.is_union(kind):
        return [json.dumps(v, ensure_ascii=False, default=str) for v in array.to_pylist()]
    if not types.is_nested(kind):
        return _json_leaves(array)
    if types.is_struct(kind):
        keys = [json.dumps(field.name, ensure_ascii=False) for field in kind]
        members = [_json_members(child) for child in array.flatten()]
        pairs = list(zip(keys, members, strict=True))
        texts = ["{" + ",".join(f"{k}:{m[i]}" for k, m in pairs) + "}" for i in range(len(array))]
    else:
        texts = _json_lists(array)
    return [t if valid else None for t, valid in zip(texts, array.is_valid().tolist(), strict=True)]


def _json_lists(array: Any) -> list[str]:
    if is_map := types.is_map(array.type):
        array = array.cast(pa.list_(pa.struct([array.type.key_field, array.type.item_field])))
        keys, values = (_json_members(child) for child in array.flatten().flatten())
        keys = [key if key.startswith('"') else json.dumps(key) for key in keys]
        items = iter([f"{key}:{value}" for key, value in zip(keys, values, strict=True)])
    else:
        items = iter(_json_members(array.flatten()))
    opening, closing = "{}" if is_map else "[]"
    lengths = pc.list_value_length(array).tolist()
    return [opening + ",".join(next(items) for _ in range(n or 0)) + closing for n in lengths]


def _json_leaves(array: Any) -> list[str | None]:
    if types.is_decimal(array.type) or types.is_integer(array.type):
        return list(array.cast(pa.string()).tolist())
    try:
        array = stored(array)
    except pa.ArrowInvalid:
        array = stored(array, widened=True)
    values = array.tolist() if types.is_floating(array.type) else json_values(array, _WHOLE_TEXT)
    return [None if v is None else json.dumps(v, ensure_ascii=False) for v in values]


def is_utc(zone: str) -> bool:
    return bool(re.fullmatch(r"(?:Etc/)?(?:UTC|GMT)|Z|[-+]00:?00", zone))
