//! What a node's handlers share. None of it is game state.

use std::sync::Arc;

use crate::{
    auth::Provider,
    chess::{Bot, Trees},
    db::Db,
    http::Limiter,
    keys::Keys,
    node::Standing,
    push::Hub,
    settings::Settings,
};

pub struct App {
    pub settings: Settings,
    pub keys: Keys,
    pub provider: Option<Provider>,
    pub db: Db,
    pub standing: Arc<Standing>,
    pub hub: Arc<Hub>,
    pub limiter: Limiter,
    pub trees: Trees,
    pub bot: Bot,
    /// The connections and sockets that a clean stop waits for.
    pub tasks: tokio_util::task::TaskTracker,
}
