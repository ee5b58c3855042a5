"""An offline translation workbench that knows Arabic morphology."""

import os

# Our matrices are small, and OpenBLAS's threads spin on them whenever a core is busy. NumPy reads this on import.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
