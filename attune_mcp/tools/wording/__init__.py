"""Results in words, for a model or for the person. The command line shares this, so nothing here loads pydantic."""
