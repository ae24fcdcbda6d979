"""One module a command. Each has `register(app)` and imports heavy libraries only when run."""

FOR_DEVELOPERS = "For developing graphmedic; these may change in any release"
