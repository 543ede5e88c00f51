//! What to tell the reader when a file cannot be read.
