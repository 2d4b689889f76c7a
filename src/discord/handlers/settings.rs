//! `/settings`.

use super::{Call, Outcome};
use crate::{discord::answer::Answer, host::NewSettings, table::TurnLimit};

pub async fn change(call: Call) -> Outcome {
    let given = &call.arguments;
    let new = NewSettings {
        locale: given.choice("language"),
        turn_limit: given.integer("turn_seconds").map(TurnLimit::from_typed).transpose()?,
        allows_challenges: given.boolean("challenges"),
    };
    call.bot.host.settings.change(&call.caller, new).await.map(Answer::Page)
}
