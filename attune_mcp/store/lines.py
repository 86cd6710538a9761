"""An append-only file of JSON lines that survives crashes and reports damage."""

import codecs
import os
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO, Generic, Protocol, TypeVar

import msgspec

from attune_mcp.store import files
from attune_mcp.taste.errors import AttuneError
from attune_mcp.taste.events import FORMAT
from attune_mcp.workspace import disk

_ANCHOR_BYTES = 256
_BLOCK_BYTES = 1 << 20


class Versioned(Protocol):
    v: int


Record = TypeVar("Record", bound=Versioned)


class _Header(msgspec.Struct):
    v: int


class Cursor(msgspec.Struct):
    """How far a file has been read, with a checksum of the last bytes to notice that it was rewritten."""

    offset: int = 0
    anchor: int = 0
    lines: int = 0
    damaged: list[int] = []


def _anchor(file: BinaryIO, offset: int) -> int:
    file.seek(max(0, offset - _ANCHOR_BYTES))
    return zlib.crc32(file.read(min(offset, _ANCHOR_BYTES)))


def encode_lines(records: Iterable[Versioned]) -> Iterator[bytes]:
    return (msgspec.json.encode(record) + b"\n" for record in records)


class LineFile(Generic[Record]):
    def __init__(
        self, path: Path, record_type: type[Record], decode_older: Callable[[bytes], Record] | None = None
    ) -> None:
        self.path = path
        self._decoder = msgspec.json.Decoder(record_type)
        self._decode_older = decode_older

    def decode(self, line: bytes) -> Record | None:
        """A record, or None for a damaged line. A record of a newer format is refused."""
        record, version = None, FORMAT
        line = line.removeprefix(codecs.BOM_UTF8)
        try:
            record = self._decoder.decode(line)
            version = record.v
        except (ValueError, RecursionError):
            with suppress(ValueError, RecursionError):
                version = msgspec.json.decode(line, type=_Header).v
        if version > FORMAT:
            raise AttuneError(f"{self.path} has format {version}, newer than this Attune reads. Upgrade Attune.")
        if version < FORMAT and self._decode_older:
            with suppress(ValueError, RecursionError):
                return self._decode_older(line)
            return None
        return record

    def continues(self, cursor: Cursor) -> bool:
        """Whether the file still begins with what the cursor has read."""
        try:
            with self.path.open("rb") as file:
                return _anchor(file, cursor.offset) == cursor.anchor
        except FileNotFoundError:
            return cursor.offset == 0

    def read(self, cursor: Cursor) -> list[Record]:
        """The records past the cursor, which moves on. A torn last line is left for the next writer to remove."""
        records = []
        offset, number, damaged = cursor.offset, cursor.lines, []
        with suppress(FileNotFoundError), self.path.open("rb") as file:
            file.seek(offset)
            for line in file:
                if (record := self.decode(line)) is not None:
                    records.append(record)
                elif not line.endswith(b"\n") and line[:1] in b"{\0":
                    break
                elif line.strip():
                    damaged.append(number + 1)
                offset, number = offset + len(line), number + line.endswith(b"\n")
            cursor.anchor = _anchor(file, offset)
        cursor.offset, cursor.lines = offset, number
        cursor.damaged += damaged
        return records

    def append(self, cursor: Cursor, *records: Record, durable: bool = True) -> None:
        """Add records whole, or not at all. The caller holds the lock and has read to the end."""
        line = b"".join(encode_lines(records))
        descriptor = os.open(self.path, os.O_RDWR | os.O_CREAT | files.BINARY, 0o600)
        with os.fdopen(descriptor, "r+b", buffering=0) as file:
            try:
                if file.seek(0, os.SEEK_END) > cursor.offset:
                    file.truncate(cursor.offset)
                file.seek(max(0, cursor.offset - _ANCHOR_BYTES))
                tail = file.read()
                data = line if tail[-1:] in (b"", b"\n") else b"\n" + line
                written = 0
                while written < len(data):
                    written += file.write(data[written:])
                if durable:
                    files.flush(descriptor)
                if not cursor.offset:
                    files.flush_folder(self.path.parent)
            except OSError as error:
                with suppress(OSError):
                    file.truncate(cursor.offset)
                raise OSError(error.errno, error.strerror, str(self.path)) from error
        cursor.offset += len(data)
        cursor.lines += data.count(b"\n")
        cursor.anchor = zlib.crc32((tail + data)[-_ANCHOR_BYTES:])

    def torn_tail(self, cursor: Cursor) -> bool:
        return (disk.stamp(self.path) or (0, 0))[1] > cursor.offset

    def lines_holding(self, words: list[bytes]) -> Iterator[bytes]:
        with suppress(FileNotFoundError), self.path.open("rb") as file:
            while block := file.read(_BLOCK_BYTES) + file.readline():
                for word in words:
                    end = 0
                    while (found := block.find(word, end)) >= 0:
                        end = block.find(b"\n", found) + 1 or len(block)
                        yield block[block.rfind(b"\n", 0, found) + 1 : end]

    def damaged_lines(self, cursor: Cursor) -> list[bytes]:
        if not cursor.damaged:
            return []
        with self.path.open("rb") as file:
            wanted = set(cursor.damaged)
            return [line.rstrip(b"\n") + b"\n" for number, line in enumerate(file, 1) if number in wanted]

    def complaints(self, cursor: Cursor) -> list[str]:
        if not cursor.damaged:
            return []
        numbers = ", ".join(map(str, cursor.damaged[:5])) + (" and more" if len(cursor.damaged) > 5 else "")
        return [f"{self.path.name} is damaged at line {numbers}. It is kept and skipped: mend or delete that line."]


class Follower(Generic[Record]):
    """Reads only what other processes have added since the last look."""

    def __init__(self, file: LineFile[Record]) -> None:
        self.file = file
        self.cursor = Cursor()
        self.stamp: disk.Stamp = None

    def news(self) -> list[Record] | None:
        """The new records, or None if the file was rewritten and must be read from the start."""
        before, now = self.stamp, disk.stamp(self.file.path)
        if now == before and (now or not self.cursor.offset):
            return []
        edited = before and (not now or now[0] != before[0] or now[1] == before[1])
        if edited or not self.file.continues(self.cursor):
            return None
        records = self.file.read(self.cursor)
        self.stamp = now
        return records

    def from_start(self) -> list[Record]:
        cursor, now = Cursor(), disk.stamp(self.file.path)
        records = self.file.read(cursor)
        self.cursor, self.stamp = cursor, now
        return records

    def skip_to_end(self, *, lines: int, damaged: int) -> None:
        """For a file that the caller has just written, with its damaged lines first."""
        self.stamp = disk.stamp(self.file.path)
        with self.file.path.open("rb") as file:
            size = file.seek(0, os.SEEK_END)
            self.cursor = Cursor(size, _anchor(file, size), lines, list(range(1, damaged + 1)))

    def append(self, *records: Record, durable: bool = True) -> None:
        self.file.append(self.cursor, *records, durable=durable)
        self.stamp = disk.stamp(self.file.path)
