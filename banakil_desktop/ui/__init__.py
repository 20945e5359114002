"""The window. Only this layer and the command line turn codes and facts into sentences."""
