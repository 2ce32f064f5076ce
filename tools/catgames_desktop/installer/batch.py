"""Installs on many drives side by side, and on each that is plugged in meanwhile."""

import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from pathlib import Path

from catgames_desktop.errors import UserError
from catgames_desktop.installer import drives, installation, report

MOST_AT_ONCE = 64


def targets(named: Sequence[Path], every: bool, watch: bool) -> list[Path]:
    """The drives that were named, and with `every` or with no names those that are found."""
    found = drives.find() if every or not named else []
    if len(found) > 1 and not (every or watch):
        names = ", ".join(map(str, found))
        raise UserError(f"{len(found)} drives were found ({names}): name one, or use --all")
    return drives.distinct([*named, *found])


def install(
    installer: installation.Installer, look: Callable[[], list[Path]], watch: bool
) -> list[report.Outcome]:
    """Install on the drives that `look` gives. With `watch`, look again and again until Ctrl+C."""
    jobs: list[Future[report.Outcome]] = []
    with ThreadPoolExecutor(MOST_AT_ONCE) as pool:
        try:
            if watch:
                installer.say("Plug boards in, and swap each once it is named here. Ctrl+C ends.")
                if not drives.among(look()):
                    installer.say(drives.NONE_FOUND)
            else:
                jobs += [pool.submit(installer.install, path) for path in look()]
            while watch:
                new = installer.arrivals(look())
                jobs += [pool.submit(installer.install, path) for path in new]
                time.sleep(installation.POLL)
            while wait(jobs, installation.POLL).not_done:
                pass  # on Windows, a wait without an end would not notice Ctrl+C
        except KeyboardInterrupt:
            installer.stopping.set()
            if not all(job.done() for job in jobs):
                installer.say("Finishing the drives that were begun.")
    return [job.result() for job in jobs]
