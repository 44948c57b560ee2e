"""dicecode: car duels with summed six-sided dice. One module for each topic of docs/rules/dicecode.md."""
