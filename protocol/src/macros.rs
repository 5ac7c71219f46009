//! How the types on the wire are declared and built.

/// Builds a message type from some of its fields. The others take their defaults, so a program
/// keeps compiling when the type gains a field.
///
/// ```
/// use gridhall_protocol::{command::Hello, make};
///
/// let code = "482193".to_owned();
/// let hello = make!(Hello { name: "Ada".to_owned(), code });
/// assert_eq!(hello.token, None);
/// ```
#[macro_export]
macro_rules! make {
    ($type:path { $($field:ident $(: $value:expr)?),* $(,)? }) => {{
        let mut made = <$type>::default();
        $(made.$field = $crate::make!(@value $field $($value)?);)*
        made
    }};
    (@value $field:ident) => { $field };
    (@value $field:ident $value:expr) => { $value };
}

/// Builds a message type from all of its fields. gridhall's own crates use this, not [`make!`], so
/// that the compiler shows every place that must fill a new field.
///
/// ```
/// use gridhall_protocol::{complete, message::Done};
///
/// assert_eq!(complete!(Done { id: 7, room: None, message: None }).id, 7);
/// ```
///
/// ```compile_fail,E0063
/// use gridhall_protocol::{complete, message::Done};
///
/// assert_eq!(complete!(Done { id: 7, room: None }).id, 7);
/// ```
#[doc(hidden)]
#[macro_export]
macro_rules! complete {
    ($type:path { $($fields:tt)* }) => {{
        type Fields = <$type as $crate::Complete>::Fields;
        <$type as $crate::Complete>::from_fields(Fields { $($fields)* })
    }};
}

/// Other crates cannot write a `#[non_exhaustive]` struct out, so each has a copy that they can.
pub trait Complete {
    type Fields;

    fn from_fields(fields: Self::Fields) -> Self;
}

/// Puts a type into `wire.d.ts`, and lets [`complete!`] build it if it has named fields.
macro_rules! wire_type {
    (
        $(#[$attribute:meta])*
        pub struct $name:ident { $($(#[$field_attribute:meta])* pub $field:ident: $type:ty,)+ }
    ) => {
        #[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
        $(#[$attribute])*
        pub struct $name { $($(#[$field_attribute])* pub $field: $type,)+ }

        const _: () = {
            pub struct Fields { $(pub $field: $type,)+ }

            #[doc(hidden)]
            impl $crate::Complete for $name {
                type Fields = Fields;

                fn from_fields(Fields { $($field,)+ }: Fields) -> Self {
                    Self { $($field,)+ }
                }
            }
        };
    };
    ($($item:tt)+) => {
        #[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
        $($item)+
    };
}

/// Declares `Command` in three groups, by who obeys it. The host matches on an exhaustive enum for
/// each group, so a command that it does not handle does not compile.
macro_rules! commands {
    (
        session { $($(#[$session_doc:meta])* $session:ident($session_fields:ty),)+ }
        room { $($(#[$room_doc:meta])* $room:ident($room_fields:ty),)+ }
        teacher { $($(#[$teacher_doc:meta])* $teacher:ident($teacher_fields:ty),)+ }
    ) => {
        #[apply(wire_type)]
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        #[non_exhaustive]
        pub enum Command {
            $($(#[$session_doc])* $session($session_fields),)+
            $($(#[$room_doc])* $room($room_fields),)+
            $($(#[$teacher_doc])* $teacher($teacher_fields),)+
        }

        #[doc(hidden)]
        pub enum Route {
            Session(SessionCommand),
            Room(RoomId, Command),
            Teacher(TeacherCommand),
        }

        #[doc(hidden)]
        pub enum SessionCommand { $($session($session_fields),)+ }

        #[doc(hidden)]
        pub enum TeacherCommand { $($teacher($teacher_fields),)+ }

        impl Command {
            /// The room that decides this command, or `None` if the hall does.
            pub fn room(&self) -> Option<&RoomId> {
                match self {
                    $(Self::$room(fields) => Some(&fields.room),)+
                    $(Self::$session(_))|+ | $(Self::$teacher(_))|+ => None,
                }
            }

            #[doc(hidden)]
            pub fn route(self) -> Route {
                match self {
                    $(Self::$session(fields) => Route::Session(SessionCommand::$session(fields)),)+
                    $(Self::$room(fields) => Route::Room(fields.room.clone(), Self::$room(fields)),)+
                    $(Self::$teacher(fields) => Route::Teacher(TeacherCommand::$teacher(fields)),)+
                }
            }
        }
    };
}

/// Declares `NewRoom` and `View` from one list, and an exhaustive copy of each.
macro_rules! kinds {
    ($($kind:ident($new:ty, $view:ty),)+) => {
        #[apply(wire_type)]
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        #[non_exhaustive]
        pub enum NewRoom { $($kind($new),)+ }

        #[apply(wire_type)]
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        #[non_exhaustive]
        pub enum View { $($kind(Box<$view>),)+ }

        /// [`NewRoom`], for a `match` that must name every kind.
        pub enum NewRoomKind<'a> { $($kind(&'a $new),)+ }

        /// [`View`], for a `match` that must name every kind.
        pub enum ViewKind<'a> { $($kind(&'a $view),)+ }

        impl NewRoom {
            #[doc(hidden)]
            pub fn kind(&self) -> NewRoomKind<'_> {
                match self { $(Self::$kind(new) => NewRoomKind::$kind(new),)+ }
            }
        }

        impl View {
            #[doc(hidden)]
            pub fn kind(&self) -> ViewKind<'_> {
                match self { $(Self::$kind(view) => ViewKind::$kind(view),)+ }
            }
        }

        $(impl From<$view> for View {
            fn from(view: $view) -> Self {
                Self::$kind(Box::new(view))
            }
        })+
    };
}

pub(crate) use {commands, kinds, wire_type};
