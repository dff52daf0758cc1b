"""Every detector by name. The Snakefile reads this, so it imports none of them."""

from typing import NamedTuple


class DetectorEntry(NamedTuple):
    code: str
    suffix: str  # of the file in which it is stored; "" for a folder


# Each has its settings under its name in `detection`.
DETECTORS = {
    "light": DetectorEntry("selpref.detectors.light:LightDetector", ".safetensors"),
    "contextual": DetectorEntry("selpref.detectors.contextual:ContextualDetector", ""),
}
