"""What goes wrong with files, in the player's language: Python gives the system's errors in English."""

import errno
import os
from pathlib import Path

from game.text.message import Message, msg

_LONGEST_FORMAT = 20  # letters
_REASONS = {
    errno.ENOENT: msg("no such file or folder"),
    errno.EACCES: msg("permission is denied"),
    errno.EPERM: msg("permission is denied"),
    errno.EROFS: msg("the disk is read-only"),
    errno.ENOSPC: msg("the disk is full"),
    errno.EDQUOT: msg("the disk is full"),
    errno.EFBIG: msg("the file is too large for this disk"),
    errno.EISDIR: msg("this is a folder"),
    errno.ENOTDIR: msg("a file stands where a folder should be"),
    errno.EEXIST: msg("a file stands where a folder should be"),
    errno.ENAMETOOLONG: msg("the name is too long"),
    errno.EINVAL: msg("the system does not accept this name"),
    errno.ELOOP: msg("its links go round in a circle"),
    errno.EBUSY: msg("another program is using it"),
    errno.EMFILE: msg("too many files are open"),
    errno.EIO: msg("the disk does not answer"),
}


def reason_for(error: OSError) -> Message:
    return _REASONS.get(error.errno or 0) or msg("system error ({reason})", reason=error.strerror or str(error))


def cannot_write(error: OSError) -> Message:
    """An error that names no file came of printing."""
    file = str(error.filename) if error.filename else msg("the output")
    if error.filename and os.path.isfile(error.filename):  # noqa: PTH113 (Path's can raise)
        return msg("cannot write {file}: {reason}; it is left as it was", file=file, reason=reason_for(error))
    return msg("cannot write {file}: {reason}", file=file, reason=reason_for(error))


def cut_short(file: Path) -> Message:
    return msg("The game was stopped while it wrote {file}. Any earlier version is whole.", file=file.name)


def unknown_format(found: object, known: int) -> Message:
    text = str(found)[:_LONGEST_FORMAT]
    reason = msg("this file is in format {found}; this version reads format {known}", found=text, known=known)
    is_newer = text.isdecimal() and int(text) > known
    return msg("{reason}, so it needs a newer Éperon", reason=reason) if is_newer else reason
