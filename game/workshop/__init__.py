"""Making scenarios: editing a file, importing a map, exporting a battle, and generating a skirmish. Internal."""
