"""Benchmarks. Each module runs by itself: python -m tests.bench.NAME --help."""
