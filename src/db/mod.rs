//! The way to the database.

mod calls;
mod connect;
mod lane;
mod pool;
mod reply;
mod session;

pub use self::connect::Target;
pub(crate) use self::{
    calls::Db,
    pool::Pool,
    reply::{Reply, with_field},
    session::open_session,
};
