"""An audit's results, and the folder that holds them."""
