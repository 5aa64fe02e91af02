"""Drafts: written from checked facts, and checked again before the user sees them."""
