//! Seeks, ratings, direct challenges and the house bot.

#[path = "../support/mod.rs"]
mod support;

mod actions;
mod bot;
mod challenge_limits;
mod challenges;
mod leaderboard;
mod own_games;
mod ratings;
mod seeks;
