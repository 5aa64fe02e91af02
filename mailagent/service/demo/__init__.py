"""The sample mailbox. It is an ordinary Maildir account with an ordinary calendar, in a folder of its own."""

import atexit
import shutil
import tempfile
from pathlib import Path

from mailagent.clock import Clock
from mailagent.config.paths import Paths
from mailagent.service.core import Service
from mailagent.service.demo.sample import write_config, write_sample


def open_demo(clock: Clock | None = None) -> Service:
    """A service on a new copy of the sample, which is removed at exit."""
    home = Path(tempfile.mkdtemp(prefix="mailagent-demo-"))
    atexit.register(shutil.rmtree, home, ignore_errors=True)
    paths = Paths.under(home)
    write_config(paths)
    service = Service(paths, clock or Clock.from_environment(), sample=True)
    write_sample(service)
    return service
