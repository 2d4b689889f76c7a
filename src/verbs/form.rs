//! Forms, for what no one else may read and for what is too long for an option.

pub struct Form {
    /// A message's id.
    pub title: &'static str,
    pub fields: &'static [Field],
}

pub struct Field {
    /// The argument that it fills in.
    pub name: &'static str,
    /// A message's id.
    pub label: &'static str,
    pub max_length: usize,
    pub is_required: bool,
    pub has_many_lines: bool,
}

impl Field {
    pub const fn line(name: &'static str, label: &'static str, max_length: usize) -> Self {
        Self { name, label, max_length, is_required: true, has_many_lines: false }
    }
}
