"""Pure: a sentence in, a reading out. One lexicon and one sentence splitter serve every caller."""
