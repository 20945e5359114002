"""The season and the daily deal: their tables, and sitting down at one."""
