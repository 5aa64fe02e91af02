"""Plans a documented set of requests without a model."""
