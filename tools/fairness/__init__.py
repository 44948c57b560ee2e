"""Whether any way of playing dicecode is a trap or a cheat. docs/balance.md has the method and the results."""
