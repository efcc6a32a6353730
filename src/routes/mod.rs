//! Every route of the API. A handler reads the request, calls one entry point, and encodes the reply.

mod games;
mod meta;
mod rematch;

use crate::http::Router;

pub fn all() -> Router {
    let mut router = Router::default();
    meta::routes(&mut router);
    games::routes(&mut router);
    rematch::routes(&mut router);
    router
}
