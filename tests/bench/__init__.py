"""The benchmark. `docs/speed.md` describes its method and gives the current figures."""
