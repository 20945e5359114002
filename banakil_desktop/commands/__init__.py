"""Subcommands of ``banakil``. Each has ``add_arguments(parser)`` and ``run(args)``."""
