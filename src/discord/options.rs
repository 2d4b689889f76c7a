//! Reading a slash command's options.

use serenity::all::{Attachment, CommandData, CommandDataOption, CommandDataOptionValue as Value};

use crate::{games::Player, voice::Locale};

pub struct Options<'a> {
    data: &'a CommandData,
    /// Empty for a command that has none.
    pub subcommand: &'a str,
    options: &'a [CommandDataOption],
}

impl<'a> Options<'a> {
    pub fn of(data: &'a CommandData) -> Self {
        match data.options.first() {
            Some(CommandDataOption { name, value: Value::SubCommand(options), .. }) => {
                Self { data, subcommand: name, options }
            }
            _ => Self { data, subcommand: "", options: &data.options },
        }
    }

    pub fn text(&self, name: &str) -> Option<&'a str> {
        self.get(name)?.as_str()
    }

    pub fn owned(&self, name: &str) -> Option<String> {
        self.text(name).map(str::to_owned)
    }

    pub fn integer(&self, name: &str) -> Option<i64> {
        self.get(name)?.as_i64()
    }

    pub fn boolean(&self, name: &str) -> Option<bool> {
        self.get(name)?.as_bool()
    }

    /// The one of `all` whose code was picked.
    pub fn choice<T: Copy>(&self, name: &str, all: &[T], code: fn(T) -> &'static str) -> Option<T> {
        let picked = self.text(name)?;
        all.iter().copied().find(|&choice| code(choice) == picked)
    }

    pub fn locale(&self) -> Option<Locale> {
        self.text("language")?.parse().ok()
    }

    pub fn player(&self, name: &str) -> Option<Player> {
        let (id, resolved) = (self.get(name)?.as_user_id()?, &self.data.resolved);
        let nickname = resolved.members.get(&id).and_then(|member| member.nick.as_deref());
        let name = nickname.or_else(|| resolved.users.get(&id).map(|user| user.display_name()));
        Some(Player::new(id.get(), name.unwrap_or_default()))
    }

    pub fn attachment(&self, name: &str) -> Option<&'a Attachment> {
        self.data.resolved.attachments.get(&self.get(name)?.as_attachment_id()?)
    }

    fn get(&self, name: &str) -> Option<&'a Value> {
        self.options.iter().find(|option| option.name == name).map(|option| &option.value)
    }
}
