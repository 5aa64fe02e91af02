"""The engine that asks Claude. Only `wire` imports the SDK, and only when a call is made."""
