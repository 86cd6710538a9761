"""The hooks' door."""
