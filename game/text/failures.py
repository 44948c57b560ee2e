"""What goes wrong with files, in the player's language: Python gives the system's errors in English."""

import errno

from game.text.message import Message, msg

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
    return msg("cannot write {file}: {reason}", file=file, reason=reason_for(error))


def unknown_format(found: object, known: int) -> Message:
    return msg("this file is in format {found}; this version reads format {known}", found=str(found), known=known)
