"""Reading and checking scenarios and catalogues. Everything is resolved at load. Internal."""
