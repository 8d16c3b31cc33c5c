"""The standard for a claim in the text: true at the default seed and on at least 18 of the 20."""

SEEDS = range(1, 21)


def assert_claim(holds):
    failing = [seed for seed in SEEDS if not holds(seed)]
    assert 7 not in failing
    assert len(failing) <= 2, f"false on seeds {failing}"


def assert_varies(holds):
    assert 2 < sum(map(holds, SEEDS)) < 18
