"""Proofs written down: reading, keeping, building and verifying them."""
