mod canvas;
mod games;
mod host;
mod pages;
mod refusal;
mod shards;
mod standings;
mod store;
mod table;
#[cfg(test)]
mod testing;
mod voice;
mod words;
