"""CANN and TF Adapter for an environment: choosing, adopting, installing and verifying them."""
