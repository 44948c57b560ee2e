"""What a GM may do to a running battle, beyond giving orders."""
