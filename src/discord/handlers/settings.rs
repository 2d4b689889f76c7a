//! `/settings`.

use super::{Call, Outcome};
use crate::{discord::answer::Answer, table::TurnLimit};

pub async fn change(call: Call) -> Outcome {
    let locale = call.arguments.choice("language");
    let turn_limit =
        call.arguments.integer("turn_seconds").map(TurnLimit::from_typed).transpose()?;
    call.bot.host.settings.change(&call.caller, locale, turn_limit).await.map(Answer::Page)
}
