"""The worker processes of one simulator, and its temporary folder."""

from __future__ import annotations

import tempfile
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import contextmanager
from pathlib import Path

from pytest_fmu_mt.errors import SimulationError
from pytest_fmu_mt.fmu.hosts import Host
from pytest_fmu_mt.fmu.worker import Ending, Worker, remove_folder


class Pool:
    """Admits `size` runs at once. It does not refer to the simulator, so that a finalizer can close it."""

    def __init__(self, size: int, timeout: float) -> None:
        self._size = size
        self._timeout = timeout
        self._state = threading.Condition()
        self._admitted = 0
        self._closed = False
        self._folder: Path | None = None
        self._workers: set[Worker] = set()
        self._idle: dict[Host, list[Worker]] = {}

    @property
    def folder(self) -> Path:
        with self._state:
            if self._folder is None:
                self._folder = Path(tempfile.mkdtemp(prefix="fmu-mt-")).absolute()
            return self._folder

    @contextmanager
    def admission(self) -> Iterator[None]:
        with self._state:
            self._state.wait_for(lambda: self._closed or self._admitted < self._size)
            self._check_open()
            self._admitted += 1
        try:
            yield
        finally:
            with self._state:
                self._admitted -= 1
                self._state.notify_all()

    def run(self, host: Host, job: bytearray) -> Ending:
        worker = self._take(host)
        reusable = False
        try:
            ending = worker.run(job)
            reusable = ending.how != "lost"
        finally:
            self._give_back(host, worker, reusable)
        self._check_open()
        return ending

    def run_together(
        self, hosts: Sequence[Host], jobs: Sequence[bytearray], is_done: Callable[[int], bool]
    ) -> dict[int, Ending]:
        """Run jobs that wait for each other, and stop all when one fails. Give their endings as they came."""
        if len(hosts) == 1:
            return {0: self.run(hosts[0], jobs[0])}
        workers = [self._take(host) for host in hosts]
        endings: dict[int, Ending] = {}
        interrupted: set[int] = set()
        with ThreadPoolExecutor(len(workers)) as threads:
            try:
                runs = {threads.submit(workers[index].run, job): index for index, job in enumerate(jobs)}
                for run in as_completed(runs):
                    endings[runs[run]] = run.result()
                    if not is_done(runs[run]):
                        break
            finally:
                interrupted = set(range(len(workers))) - endings.keys()
                for index in interrupted:
                    workers[index].interrupt()
        for index, (host, worker) in enumerate(zip(hosts, workers, strict=True)):
            self._give_back(host, worker, index not in interrupted and endings[index].how != "lost")
        self._check_open()
        return endings | {index: run.result() for run, index in runs.items()}

    def _give_back(self, host: Host, worker: Worker, reusable: bool) -> None:
        if reusable:
            self._idle[host].append(worker)
        else:
            self._discard(worker)

    def close(self) -> None:
        with self._state:
            self._closed = True
            for worker in self._workers:
                worker.interrupt()
            self._state.notify_all()
            self._state.wait_for(lambda: self._admitted == 0)
        for worker in list(self._workers):
            self._discard(worker)
        self._idle.clear()
        if self._folder is not None:
            remove_folder(self._folder)

    def _take(self, host: Host) -> Worker:
        with self._state:
            self._check_open()
            idle = self._idle.setdefault(host, [])
            while idle:
                worker = idle.pop()
                if worker.is_alive:
                    return worker
                self._discard(worker)
            worker = Worker(host.command, host.environment, self.folder, self._timeout)
            self._workers.add(worker)
            return worker

    def _discard(self, worker: Worker) -> None:
        with self._state:
            self._workers.discard(worker)
        worker.close()

    def _check_open(self) -> None:
        if self._closed:
            raise SimulationError("stopped", "the simulator has been closed")
