"""The steps of an audit, as the public API and the command line take them."""
