//! Maps ids to and from columns. Ids are cast to `i64`, as both databases have only signed
//! integers.

use sqlx::{
    Any, Database, Decode, Encode, Type, any::AnyTypeInfo, encode::IsNull, error::BoxDynError,
};

use crate::{
    ids::{ChannelId, GameId, GuildId, ListVersion, MessageId, PlayerId, RaceId, RequestId},
    words::ListId,
};

macro_rules! stored_as_bigint {
    ($($id:ident),*) => {$(
        impl Type<Any> for $id {
            fn type_info() -> AnyTypeInfo {
                <i64 as Type<Any>>::type_info()
            }
        }

        impl Encode<'_, Any> for $id {
            fn encode_by_ref(
                &self,
                buffer: &mut <Any as Database>::ArgumentBuffer,
            ) -> Result<IsNull, BoxDynError> {
                Encode::<Any>::encode(self.0 as i64, buffer)
            }
        }

        impl<'r> Decode<'r, Any> for $id {
            fn decode(value: <Any as Database>::ValueRef<'r>) -> Result<Self, BoxDynError> {
                Ok(Self(<i64 as Decode<Any>>::decode(value)? as _))
            }
        }
    )*};
}

stored_as_bigint!(ChannelId, GameId, GuildId, ListVersion, MessageId, PlayerId, RaceId, RequestId);

/// Returns the value of a `list_version` column for a list, which is 0 if the list is not stored.
pub fn version_of(list: &ListId) -> ListVersion {
    list.version().unwrap_or(ListVersion(0))
}
