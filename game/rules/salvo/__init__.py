"""salvo: space duels with a d100, where every order is sealed and all are carried out at once."""
