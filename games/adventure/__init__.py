"""The adventure."""
