"""What the compiled searches ask of a bitboard or a line set. `bitsets.pxd` says the same in C."""

count = int.bit_count
"""How many members a set has."""
length = int.bit_length
"""One more than a set's highest member, or 0 if it has none."""
