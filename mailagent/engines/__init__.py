"""The engines that read and write: `claude` and `local`."""
