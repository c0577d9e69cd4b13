"""The default judge: an entailment model, figure checks and a calibrated decision."""
