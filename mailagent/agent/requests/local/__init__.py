"""Plans typed requests without a model, by matching each clause to a fixed sentence form."""
