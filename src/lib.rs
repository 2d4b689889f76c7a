#[cfg(test)]
mod testing;
mod words;
