"""The default judge: an entailment model, quantity checks and a calibrated decision."""
