"""What every request passes through: limits, keys, logs, metrics and errors."""
