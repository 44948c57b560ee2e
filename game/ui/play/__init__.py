"""The battle screen: a sitting at the table, the input that drives it, and its dialogs."""
