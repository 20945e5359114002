"""Pictures: card faces and backs, the felt and icons. Nothing here knows about play."""
