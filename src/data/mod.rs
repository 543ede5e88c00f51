//! Tables, texts and built-in sets, turned into model inputs.
