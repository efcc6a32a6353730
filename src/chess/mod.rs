//! What Dice Chess needs of the node: seat tokens, the referee's verdicts and trees, the bot, and the socket.

mod bot;
mod feed;
mod frames;
mod handshake;
mod seat;
mod socket;
mod time_control;
mod trees;
mod turns;

pub use self::{bot::Bot, handshake::accept_socket, seat::Seat, time_control::TimeControl, trees::Trees};
