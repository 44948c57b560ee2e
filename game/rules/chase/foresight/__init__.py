"""How the veteran and the ace see a chase: small positions, the turns that join them, and a chance for each."""
