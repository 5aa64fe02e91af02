"""Requests that the user types: a planner makes the plan, a judge checks it, and the executor runs it."""
