mod canvas;
mod games;
mod pages;
mod refusal;
mod standings;
mod table;
#[cfg(test)]
mod testing;
mod voice;
mod words;
