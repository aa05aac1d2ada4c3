"""The environment of the tests, and of the notebooks and servers that they run."""

import gc
import os
import tempfile
from pathlib import Path

# They keep their work in a scratch folder and never see a reader's.
SCRATCH = tempfile.TemporaryDirectory()
os.environ["DICELIB_WORK"] = SCRATCH.name

# Every core has a worker already, and NumPy's own threads would only spin while they wait for one.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

# Each full collection looks through thousands of tests and all the libraries, which took a tenth of the time.
gc.set_threshold(50_000)

STAND_INS = str(Path(__file__).parent / "tests" / "stand_ins")
os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, [os.environ.get("PYTHONPATH"), STAND_INS]))
collect_ignore = [STAND_INS]
