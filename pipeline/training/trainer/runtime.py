"""Settings that torch and its libraries read once, as they load."""

import os


def tune_runtime() -> None:
    # Passes differ in length, which would fragment a GPU's fixed segments.
    os.environ.setdefault("PYTORCH_CUDA_ALLOC_CONF", "expandable_segments:True")
    os.environ.setdefault("HF_HUB_DISABLE_PROGRESS_BARS", "1")
