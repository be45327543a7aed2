"""From specs to exact files: conda packages, then the wheels on top of them."""
