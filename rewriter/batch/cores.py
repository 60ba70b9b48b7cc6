"""How many processes can really run at once. A container often has less than it shows."""

import os
import sys
from collections.abc import Iterator
from contextlib import suppress

# Where Linux mounts control groups of version 2 and of version 1, and the files in a group that
# give its quota of CPU time and the period in which it may be spent.
_QUOTA_FILES = {
    "": ("sys/fs/cgroup", ("cpu.max",)),
    "cpu": ("sys/fs/cgroup/cpu", ("cpu.cfs_quota_us", "cpu.cfs_period_us")),
}


def core_count(root: str = "/") -> int:
    """The cores that we may use, or fewer if the CPU quota would not keep them all busy."""
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    return max(1, min([cores, *_quotas(root)]))


def _quotas(root: str) -> Iterator[int]:
    """In whole cores, for our control group and each one above it."""
    for line in _read(root, "proc/self/cgroup").splitlines():
        _, controllers, group = line.split(":", 2)
        for controller in _QUOTA_FILES.keys() & controllers.split(","):
            mount, files = _QUOTA_FILES[controller]
            names = group.split("/")
            for depth in range(len(names)):
                words = " ".join(_read(root, mount, *names[: depth + 1], file) for file in files)
                match words.split():
                    case [quota, period] if quota.isdigit():  # with no quota: `max`, or -1
                        yield int(quota) // int(period)


def _read(*parts: str) -> str:
    with suppress(OSError), open(os.path.join(*parts), "rb") as file:
        return os.fsdecode(file.read())
    return ""
