//! Stores nested data compactly, in eight bytes per value. serde_json's own tree can take 130 times
//! the size of its text.

use std::fmt;

use serde::de::{DeserializeSeed, Deserializer, Error, MapAccess, SeqAccess, Visitor};

use crate::import::grid::truncate_cell;

/// The deepest nesting that is read, as parsing and reading recurse into each level.
const MAX_DEPTH: usize = 128;

/// Nested data as a flat list of values in source order, with each key before its value. The first
/// node is an array of all the documents in the text.
pub struct Tree {
    nodes: Vec<Node>,
    texts: String,
    /// The number of arrays and objects that are open.
    depth: usize,
}

#[derive(Clone, Copy)]
enum Node {
    Text {
        start: u32,
        length: u16,
        is_number: bool,
    },
    /// An array, where `end` is the index of the first node after its contents.
    Array {
        end: u32,
    },
    Object {
        end: u32,
        holds_list: bool,
    },
    /// A null or a boolean, whose value is not kept.
    Ignored,
}

/// A reference to one value in a [`Tree`].
#[derive(Clone, Copy)]
pub struct Value<'a> {
    tree: &'a Tree,
    index: u32,
}

impl Tree {
    pub fn new() -> Self {
        Self { nodes: vec![Node::Ignored], texts: String::new(), depth: 0 }
    }

    /// Returns whether every array and object that was opened has been closed.
    pub fn is_complete(&self) -> bool {
        self.depth == 0
    }

    pub fn has_collection(&self) -> bool {
        self.nodes.iter().any(|node| matches!(node, Node::Array { .. } | Node::Object { .. }))
    }

    /// Returns the only document, or an array of all the documents if there is not exactly one.
    pub fn root(&self) -> Value<'_> {
        let all = Value { tree: self, index: 0 };
        let first = all.items().next();
        first.filter(|first| first.end() == all.end()).unwrap_or(all)
    }

    /// Begins an array or an object, and returns its index to pass to `close`. Returns `None` if
    /// it would be nested deeper than `MAX_DEPTH`.
    pub fn open(&mut self) -> Option<u32> {
        self.depth += 1;
        self.push_ignored();
        (self.depth <= MAX_DEPTH).then_some(self.next_index() - 1)
    }

    /// Ends the array or object for which `open` returned the index `place`.
    pub fn close(&mut self, place: u32, is_object: bool) {
        self.depth -= 1;
        let end = self.next_index();
        self.nodes[place as usize] = Node::Array { end };
        if is_object {
            let holds_list = Value { tree: self, index: place }.items().any(Value::holds_list);
            self.nodes[place as usize] = Node::Object { end, holds_list };
        }
    }

    pub fn push_ignored(&mut self) {
        self.nodes.push(Node::Ignored);
    }

    fn next_index(&self) -> u32 {
        self.nodes.len() as u32
    }

    /// Appends a string or a number, truncated and trimmed like a cell.
    pub fn push_text(&mut self, text: &str, is_number: bool) {
        let text = truncate_cell(text);
        let (start, length) = (self.texts.len() as u32, text.len() as u16);
        self.nodes.push(Node::Text { start, length, is_number });
        self.texts.push_str(text);
    }
}

impl<'a> Value<'a> {
    pub fn is_array(self) -> bool {
        matches!(self.node(), Node::Array { .. })
    }

    pub fn is_object(self) -> bool {
        matches!(self.node(), Node::Object { .. })
    }

    pub fn is_string(self) -> bool {
        matches!(self.node(), Node::Text { is_number: false, .. })
    }

    /// Returns whether the value is an array or contains one at any depth.
    pub fn holds_list(self) -> bool {
        matches!(self.node(), Node::Array { .. } | Node::Object { holds_list: true, .. })
    }

    /// Returns the text of a string or number, or of an array's first element. Any other value
    /// gives an empty string.
    pub fn text(self) -> &'a str {
        match self.node() {
            Node::Text { start, length, .. } => &self.tree.texts[start as usize..][..length.into()],
            Node::Array { .. } => self.items().next().map_or("", Self::text),
            Node::Object { .. } | Node::Ignored => "",
        }
    }

    /// Returns an array's elements, or an object's keys and values alternately.
    pub fn items(self) -> impl Iterator<Item = Self> {
        let inside = move |place| (place < self.end()).then_some(Self { index: place, ..self });
        std::iter::successors(inside(self.index + 1), move |item| inside(item.end()))
    }

    /// Returns an object's members as pairs of key and value.
    pub fn members(self) -> impl Iterator<Item = (&'a str, Self)> {
        let mut items = self.items();
        std::iter::from_fn(move || Some((items.next()?.text(), items.next()?)))
    }

    fn node(self) -> Node {
        match self.index {
            0 => Node::Array { end: self.tree.next_index() },
            place => self.tree.nodes[place as usize],
        }
    }

    /// Returns the index of the first node after this value and its contents.
    fn end(self) -> u32 {
        match self.node() {
            Node::Array { end } | Node::Object { end, .. } => end,
            Node::Text { .. } | Node::Ignored => self.index + 1,
        }
    }
}

impl<'de> DeserializeSeed<'de> for &mut Tree {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, parser: D) -> Result<(), D::Error> {
        parser.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for &mut Tree {
    type Value = ();

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("any value")
    }

    fn visit_unit<E>(self) -> Result<(), E> {
        self.push_ignored();
        Ok(())
    }

    fn visit_bool<E>(self, _: bool) -> Result<(), E> {
        self.push_ignored();
        Ok(())
    }

    fn visit_i64<E>(self, number: i64) -> Result<(), E> {
        self.push_text(&number.to_string(), true);
        Ok(())
    }

    fn visit_u64<E>(self, number: u64) -> Result<(), E> {
        self.push_text(&number.to_string(), true);
        Ok(())
    }

    fn visit_u128<E>(self, number: u128) -> Result<(), E> {
        self.push_text(&number.to_string(), true);
        Ok(())
    }

    fn visit_f64<E>(self, number: f64) -> Result<(), E> {
        self.push_text(&format!("{number:?}"), true);
        Ok(())
    }

    fn visit_str<E>(self, text: &str) -> Result<(), E> {
        self.push_text(text, false);
        Ok(())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        let place = self.open().ok_or_else(|| A::Error::custom("nested too deeply"))?;
        while items.next_element_seed(&mut *self)?.is_some() {}
        self.close(place, false);
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut members: A) -> Result<(), A::Error> {
        let place = self.open().ok_or_else(|| A::Error::custom("nested too deeply"))?;
        while members.next_key_seed(&mut *self)?.is_some() {
            members.next_value_seed(&mut *self)?;
        }
        self.close(place, true);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_takes_eight_bytes_however_it_is_nested() {
        let nested = format!("{}[-1.5, null]{}", r#"{"":"#.repeat(100), "}".repeat(100));
        let parse = |text: &str| {
            let mut tree = Tree::new();
            (&mut tree).deserialize(&mut json5::Deserializer::from_str(text)).map(|()| tree)
        };
        let tree = parse(&nested).unwrap();
        assert_eq!((size_of_val(&tree.nodes[..]), tree.texts.as_str()), (8 * 204, "-1.5"));
        assert!(tree.root().is_object() && tree.root().holds_list());
        assert!(parse(&format!("{}{}", "[".repeat(200), "]".repeat(200))).is_err());
    }
}
