"""Gathering what explains a failure from every node into one fault bundle."""
