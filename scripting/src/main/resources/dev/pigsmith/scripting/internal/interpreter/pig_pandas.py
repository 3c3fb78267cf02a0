"""Passes values to and from pandas and NumPy. It imports neither, and only uses them if the script has."""

from __future__ import annotations

import os
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import timedelta, timezone
from functools import lru_cache
from importlib import import_module

import pig_hints

# For a column without nulls, and with some. A float would round a long.
DTYPES = {
    "int": ("int64", "Int64"),
    "long": ("int64", "Int64"),
    "float": ("float64", "float64"),
    "double": ("float64", "float64"),
    "boolean": ("bool", "boolean"),
}

# A longer Series without texts for labels is sent as a bag's rows alone, since its labels would double the work.
WIDEST_TUPLE = 1000


class RowNumbers(str):
    """The name of the index of a batch's arguments, by which it is told from an index of data."""


# The name that reset_index gives an index without one.
ROW_NUMBERS = RowNumbers("index")

# Whether the latest call has got datetimes through pandas, which .values would move to UTC.
call_has_times = False


class Record:
    """A tuple whose fields have names."""

    def __init__(self, names: list[str], values: tuple) -> None:
        self.names, self.values = names, values


class Labelled(Record):
    """The values of a Series that has labels. They fill a tuple by name, and `rows` a bag."""

    def __init__(self, names: list[str], values: tuple, rows: list) -> None:
        super().__init__(names, values)
        self.rows = rows


class ForeignIndex(Exception):
    """The index of a batch's result does not tell which row each value belongs to."""


def is_a(value: object, module: str, name: str) -> bool:
    return isinstance(value, getattr(sys.modules.get(module), name, ()))


def is_in_use() -> bool:
    """In pandas a NaN is a missing value, of any type."""
    return "pandas" in sys.modules


def with_hints(function: Callable, first: int, given: list[tuple]) -> Callable:
    """Converts the arguments whose parameters are hinted as a Series or a DataFrame.

    Those from `first` on are Pig's. Each that is known has its type, and the names and types of its columns.
    """
    parameters = pig_hints.positional(function, True) if is_in_use() else None
    if not parameters:
        return function
    converters = {}
    for position, field in enumerate(given, first):
        hint = pig_hints.hint_of(function, parameters[min(position, len(parameters) - 1)].name)
        if hasattr(function, "batchRows"):
            if pig_hints.is_pandas(hint, "Series"):
                converters[position] = lambda values, kind=field[0]: series(values, kind).rename_axis(ROW_NUMBERS)
        elif pig_hints.is_pandas(hint, "DataFrame") and field[0] == "bag":
            converters[position] = lambda rows, columns=field[1]: None if rows is None else table(rows, columns)
    if not converters:
        return function
    has_times = any(field[0] == "datetime" or any(kind == "datetime" for _, kind in field[1] or ()) for field in given)

    def converting(*values: object) -> object:
        global call_has_times
        call_has_times = has_times
        return function(*[converters[i](each) if i in converters else each for i, each in enumerate(values)])

    return converting


def series(values: list, kind: str) -> object:
    dtype = DTYPES[kind][None in values] if kind in DTYPES else None if kind == "datetime" and values else object
    column = sys.modules["pandas"].Series(values, dtype=dtype)
    return in_pigs_zone(column, values) if dtype is None else column


@lru_cache(maxsize=None)
def offset_of_pigs_zone(offset: timedelta) -> timezone:
    """A fixed offset that is known by its identity to come from Pig's zone. Without a name, 0 would be shared."""
    return timezone(offset, str(timezone(offset)))


def in_pigs_zone(column: object, times: list) -> object:
    """Gives a column of times Pig's zone, if each had that zone in Pig, or if they have several of its offsets.

    A shuffle leaves only the offsets, and with several the column would hold objects, which pandas turns to NaT in part.
    The column stays as it is if the zone's rules in Python would change an offset.
    """
    present = [each for each in times if each is not None]
    had_zone = all(each.tzinfo is offset_of_pigs_zone(each.utcoffset()) for each in present)
    if not present or not (had_zone or column.dtype == object):
        return column
    # pytz, which pandas takes for a name before version 3, has no daylight saving after 2037.
    for zone_named in (str, lambda name: import_module("zoneinfo").ZoneInfo(name)):
        with suppress(ValueError, KeyError, OverflowError, ImportError):  # Python lacks the year or the zone.
            moved = sys.modules["pandas"].to_datetime(column, utc=True).dt.tz_convert(zone_named(os.environ["TZ"]))
            if all(given.utcoffset() == each.utcoffset() for given, each in zip(present, moved.dropna())):
                return moved
    return column


def table(rows: list[tuple], columns: list[tuple[str, str]]) -> object:
    frame = sys.modules["pandas"].DataFrame
    if not columns:
        return frame(rows)
    made = frame(
        {i: series([row[i] if row and i < len(row) else None for row in rows], kind) for i, (_, kind) in enumerate(columns)}
    )
    made.columns = [i if name is None else name for i, (name, _) in enumerate(columns)]
    return made


def rows_of(frame: object) -> Iterator[Record]:
    if frame.columns.nlevels > 1:
        raise ValueError(
            f"the DataFrame's columns have several levels, as in {frame.columns[-1]}, so no name matches them."
            " Give each one name, as agg(total=('price', 'sum')) does"
        )
    names = [str(name) for name in frame.columns]
    if len(set(names)) < len(names):
        raise ValueError(f"the DataFrame has two columns of one name: {names}")
    return (Record(names, row) for row in frame.itertuples(index=False, name=None))


def in_order(results: object, count: int) -> object:
    """The results of a batch, one for each row. pandas knows a row by its index, wherever it has moved."""
    is_table = is_a(results, "pandas", "DataFrame")
    if is_table or is_a(results, "pandas", "Series"):
        if len(results) == count > 0:  # Pig refuses any other length.
            level, numbers = row_numbers(results.index)
            results = results.iloc[sorted(range(count), key=numbers.__getitem__)].reset_index(level, drop=True)
        return simplified(results) if is_table else results.tolist()
    return simplified(results)


def row_numbers(index: object) -> tuple[int, list[int]]:
    """The position and the labels of the level of an index that numbers a batch's rows.

    That is the arguments' own index, or the one that a new Series gets. Any other holds data, such as the
    keys of a groupby, however much they look like the numbers of rows.
    """
    if is_a(index, "pandas", "RangeIndex") and index.name is None and list(index) == list(range(len(index))):
        return 0, list(index)
    for level in reversed(range(index.nlevels)):
        name, labels = index.names[level], index.get_level_values(level).tolist()
        # Equality, since reset_index and then set_index give the name back as a plain text.
        if name == ROW_NUMBERS:
            if all(type(each) is int for each in labels) and sorted(labels) == list(range(len(labels))):
                return level, labels
    named = f" {[name for name in index.names if name is not None]}" if any(index.names) else ""
    raise ForeignIndex(
        f"the index{named} of its result does not number the batch's rows. Give the parameters the hint"
        " pd.Series and keep their index under its name, 'index', or return a list or an array if the results"
        " are in the order of the rows"
    )


def data_levels(index: object) -> list:
    """The names of the levels that hold data, such as the keys of a groupby."""
    return [name for name in index.names if name is not None and not isinstance(name, RowNumbers)]


def series_rows(values: object) -> Iterator[Record]:
    """A row for each value of a Series, after the named levels of its index."""
    if values.name is not None and values.name in values.index.names:
        # The name stays with the keys, so a declared field of that name in the values' place is refused.
        values = values.rename(None)
    return simplified(values.to_frame(0 if values.name is None else values.name))


def name_of(label: object) -> str:
    """A label of several levels, such as ('price', 'min'), names the field price_min."""
    return "_".join(str(level) for level in label if level != "") if isinstance(label, tuple) else str(label)


def names_of(index: object) -> list[str]:
    """A name for each label. Labels that repeat are numbered, so that none of them is taken for a field."""
    names = [name_of(label) for label in index]
    counts = Counter(names)
    return [name if counts[name] == 1 else f"{name} (row {row})" for row, name in enumerate(names)]


def is_numbering(index: object) -> bool:
    """Whether the index is the one that a new Series or DataFrame gets."""
    return is_a(index, "pandas", "RangeIndex") and index.name is None and index.start == 0 and index.step == 1


def has_labels(values: object) -> bool:
    """Whether the index is more than the numbering of a new Series. A Series too long for a tuple needs none."""
    index = values.index
    if len(index) == 0 or is_numbering(index):
        return False
    return len(index) <= WIDEST_TUPLE or any(isinstance(label, (str, tuple)) for label in index)


def with_levels_named(frame: object) -> object:
    """Names each level of an index that may hold data, so that Pig can use it if a field is left to fill."""
    if is_numbering(frame.index) or None not in frame.index.names:
        return frame
    if frame.index.nlevels == 1:
        return frame.rename_axis("(index level alone)")
    return frame.rename_axis([f"(index level {i})" if name is None else name for i, name in enumerate(frame.index.names)])


def is_also_a_column(frame: object, level: object) -> bool:
    """Whether a column repeats this level of the index. One of its name that holds other values is refused."""
    if level not in frame.columns:
        return False
    if frame.index.get_level_values(level).equals(sys.modules["pandas"].Index(frame[level])):
        return True
    raise ValueError(f"the DataFrame's index and one of its columns are both named {level!r}, and differ. Rename or drop one")


def simplified(value: object) -> object:
    """The built-in value that stands for one of pandas or NumPy; else the value itself."""
    if value is getattr(sys.modules.get("pandas"), "NA", None):
        return None
    if is_a(value, "pandas", "DataFrame"):
        value = with_levels_named(value)
        keys = [name for name in data_levels(value.index) if not is_also_a_column(value, name)]
        return rows_of(value.reset_index(keys) if keys else value)
    if is_a(value, "pandas", "Series"):
        rows = series_rows(value) if data_levels(value.index) else value.tolist()
        if has_labels(value):
            return Labelled(names_of(value.index), tuple(value.tolist()), list(rows))
        return rows
    if is_a(value, "pandas", "MultiIndex") and data_levels(value):
        return rows_of(value.to_frame(index=False))
    if is_a(value, "numpy", "ndarray") or is_a(value, "numpy", "generic"):
        if value.dtype.names:
            return list(value) if value.shape else Record(list(value.dtype.names), tuple(value[()]))
        if value.dtype.kind == "M" and call_has_times and (time.timezone or time.altzone):
            raise ValueError(
                "the result holds NumPy's datetime64, which has no zone, and .values gives it in UTC."
                " Return the Series itself, or its .to_numpy()"
            )
        if value.dtype.kind in "mM":  # Nanoseconds would become a bare number.
            value = value.astype(value.dtype.kind + "8[us]")
    return value.tolist() if hasattr(value, "tolist") else value
