"""How a hand can be laid."""
