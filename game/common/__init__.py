"""What several rule systems have in common, so that none need import another. Internal."""
