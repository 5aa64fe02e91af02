"""Runs a parser of untrusted files in a subprocess, with limits on time and memory."""

import contextlib
import math
import os
import resource
import subprocess
import sys
from pathlib import Path

import mailagent
from mailagent.errors import MailagentError

_MEMORY_BYTES = 1_000_000_000
REFUSED = 3
"""The exit status of a parser whose output is the cause of a refusal."""


def run_isolated(module: str, data: bytes, seconds: float, *arguments: str) -> bytes:
    """What `module` writes when given `data`. Raises MailagentError with the cause, as "it is damaged"."""
    # -P keeps the current folder, where attachments may have been saved, off the import path.
    command = [sys.executable, "-P", "-m", module, str(seconds), *arguments]
    # The parser gets none of the user's secrets.
    environment = {
        name: os.environ[name] for name in ("LD_LIBRARY_PATH", "SYSTEMROOT", "HOME") if name in os.environ
    }
    environment["PYTHONPATH"] = os.pathsep.join(
        filter(None, [os.environ.get("PYTHONPATH"), str(Path(mailagent.__file__).parent.parent)])
    )
    try:
        done = subprocess.run(
            command, input=data, capture_output=True, timeout=seconds, env=environment, check=False
        )
    except subprocess.TimeoutExpired:
        raise MailagentError(f"reading it took more than {seconds:g} seconds") from None
    except OSError as error:
        raise MailagentError(f"the reader could not start ({error.strerror})") from error
    if done.returncode == REFUSED:
        raise MailagentError(done.stdout.decode(errors="replace"))
    if done.returncode:
        raise MailagentError("it is damaged")
    return done.stdout


def limit_this_process(seconds: float) -> None:
    """Sets the limits from inside the subprocess, so that they hold even if its parent dies."""
    for which, most in ((resource.RLIMIT_AS, _MEMORY_BYTES), (resource.RLIMIT_CPU, math.ceil(seconds) + 1)):
        # macOS refuses to limit memory.
        with contextlib.suppress(ValueError, OSError):
            resource.setrlimit(which, (most, most))
