"""The app's routes, a module for each view."""
