//! Describes forms (Discord modals), which collect input that others must not see or that is too
//! long for a command option.

/// A dialog of text fields, whose values arrive as `Arguments` when it is submitted.
pub struct Form {
    /// The Fluent message id of the form's title.
    pub title: &'static str,
    pub fields: &'static [Field],
}

pub struct Field {
    /// The name of the argument that receives the field's value.
    pub name: &'static str,
    /// The Fluent message id of the field's label.
    pub label: &'static str,
    /// The most characters that Discord lets the user type.
    pub max_length: usize,
    pub is_required: bool,
    pub is_multiline: bool,
}

impl Field {
    /// Creates a required, single-line field.
    pub const fn single_line(name: &'static str, label: &'static str, max_length: usize) -> Self {
        Self { name, label, max_length, is_required: true, is_multiline: false }
    }
}
