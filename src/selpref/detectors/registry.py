"""Every detector by name. The Snakefile reads this, so it imports none of them."""

from typing import NamedTuple


class DetectorEntry(NamedTuple):
    code: str
    suffix: str  # of the file in which it is stored; "" for a folder
    reads_corpus: bool  # and so learns from a study's counts, vectors and norms


# The usual order of merit, the best last. Each has its settings under its name in `detection`.
DETECTORS = {
    "light": DetectorEntry("selpref.detectors.light:LightDetector", ".safetensors", True),
    "quick": DetectorEntry("selpref.detectors.quick:QuickDetector", "", False),
    "contextual": DetectorEntry("selpref.detectors.contextual:ContextualDetector", "", True),
}
