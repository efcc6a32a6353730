//! What Dice Chess needs of the node: seat tokens, the referee's verdicts and trees, and the socket.

mod feed;
mod frames;
mod handshake;
mod seat;
mod socket;
mod time_control;
mod trees;
mod turns;

pub use self::{handshake::accept_socket, seat::Seat, time_control::TimeControl, trees::Trees};
