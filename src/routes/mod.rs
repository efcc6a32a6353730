//! Every route of the API. A handler reads the request, calls one entry point, and encodes the reply.

mod auth;
mod challenges;
mod content;
mod games;
mod meta;
mod profile;
mod ratings;
mod rematch;
mod seeks;
#[cfg(feature = "web")]
mod site;
mod wordpairs;

use crate::http::Router;

pub fn all() -> Router {
    let mut router = Router::default();
    meta::routes(&mut router);
    auth::routes(&mut router);
    profile::routes(&mut router);
    games::routes(&mut router);
    rematch::routes(&mut router);
    seeks::routes(&mut router);
    challenges::routes(&mut router);
    ratings::routes(&mut router);
    #[cfg(feature = "web")]
    router.otherwise(site::answer);
    wordpairs::routes(&mut router);
    content::routes(&mut router);
    router
}
