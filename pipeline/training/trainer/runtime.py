"""Keeping a long run's memory level. Passes differ in length, which allocators take badly."""

import ctypes
import os

LAUNCH_ENVIRONMENT = {"GLIBC_TUNABLES": "glibc.malloc.tcache_count=0:glibc.malloc.mxfast=0"}
"""Read as a process starts. glibc's caches pin the slivers that aligning a tensor leaves beside it,
so that the next tensor of that size does not fit the gap it leaves."""


def tune_runtime() -> None:
    """Call before torch loads: these are read once."""
    os.environ.setdefault("PYTORCH_CUDA_ALLOC_CONF", "expandable_segments:True")
    # oneDNN keeps a kernel for each shape that it meets. This is room for those of one pass.
    os.environ.setdefault("ONEDNN_PRIMITIVE_CACHE_CAPACITY", "256")
    os.environ.setdefault("LRU_CACHE_CAPACITY", "1")
    os.environ.setdefault("HF_HUB_DISABLE_PROGRESS_BARS", "1")


def release_freed_memory() -> None:
    """glibc holds on to the gaps between those kernels, which grow by megabytes a step."""
    if trim := getattr(ctypes.CDLL(None), "malloc_trim", None):
        trim(0)
