"""Locked environments, launch scripts, checks and fault diagnosis for Huawei Ascend clusters."""

__version__ = "0.1.0"
