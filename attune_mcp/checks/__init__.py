"""Countable habits of code and prose: the catalogue, its detectors, arming and checking."""
