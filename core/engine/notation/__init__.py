"""Game files.

Reading goes `layout` and `tables` → `tokens` → `moves` and `tags`, and `reader` drives it.
"""
