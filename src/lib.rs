mod canvas;
#[cfg(test)]
mod testing;
mod voice;
mod words;
