"""Game files. Opening, importing and pasting all read them in one pass, which `parser` drives.

text (`core.engine.source`) → `tokens` → `layout`, with `tables` → tree (`moves` and `tags`)

Callers use `reader` and `writer`, and `message` for a game that is sent to a friend.
"""
