mod connect;

pub use connect::Target;
