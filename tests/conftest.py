from hypothesis import settings

# Seeded, so that a failure repeats; no deadline, because speed belongs to the benchmarks.
settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, max_examples=100
)
settings.load_profile("seeded")
