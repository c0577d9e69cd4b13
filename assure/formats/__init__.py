"""What earlier releases stored: migrations that open it, and the frozen statistics that verify it."""
