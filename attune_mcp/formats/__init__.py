"""Pure: the text formats that Attune reads and writes."""
