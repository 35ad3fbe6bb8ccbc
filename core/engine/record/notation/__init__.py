"""Game files. Opening, importing and pasting all read them in one pass, which `reader` drives.

text (`core.engine.source`) → `tokens` → `layout`, with `tables` → tree (`moves` and `tags`)
"""
