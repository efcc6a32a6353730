//! From a method and a path to a handler, past the guards of its policy.

use std::{collections::HashMap, net::IpAddr, sync::Arc, time::Instant};

use futures_util::future::BoxFuture;
use hyper::{
    Method, StatusCode,
    body::Incoming,
    header::{ALLOW, CACHE_CONTROL, HeaderValue, RETRY_AFTER, X_CONTENT_TYPE_OPTIONS},
};

use super::{Dialect, Place, Policy, Request, Response, address};
use crate::{
    app::App,
    error::{Error, Result},
    metrics,
};

type Handler = Box<dyn Fn(Arc<App>, Request) -> BoxFuture<'static, Result<Response>> + Send + Sync>;

type Fallback = fn(&App, &hyper::Request<Incoming>) -> Option<Response>;

struct Route {
    method: Method,
    policy: Policy,
    handler: Handler,
}

#[derive(Default)]
pub struct Router {
    paths: matchit::Router<&'static str>,
    routes: HashMap<&'static str, Vec<Route>>,
    fallback: Option<Fallback>,
}

/// Adds routes under one policy. A parameter called `{id}` is a UUID.
pub struct Group<'a>(&'a mut Router, Policy);

macro_rules! methods {
    ($($name:ident $method:ident),*) => {$(
        pub fn $name<F, R>(self, path: &'static str, handler: fn(Arc<App>, Request) -> F) -> Self
        where
            F: Future<Output = Result<R>> + Send + 'static,
            R: Into<Response>,
        {
            let handler: Handler = Box::new(move |app, request| {
                Box::pin(async move { handler(app, request).await.map(Into::into) })
            });
            self.0.add(path, Route { method: Method::$method, policy: self.1, handler });
            self
        }
    )*};
}

impl Group<'_> {
    methods!(get GET, post POST, patch PATCH, delete DELETE);
}

impl Router {
    pub fn with(&mut self, policy: Policy) -> Group<'_> {
        Group(self, policy)
    }

    /// Offers the requests whose path has no route to `fallback`, before they are refused.
    #[cfg(feature = "web")]
    pub fn otherwise(&mut self, fallback: Fallback) {
        self.fallback = Some(fallback);
    }

    fn add(&mut self, path: &'static str, route: Route) {
        if !self.routes.contains_key(path) {
            self.paths.insert(path, path).expect("routes do not conflict");
        }
        self.routes.entry(path).or_default().push(route);
    }

    pub(super) async fn answer(
        &self,
        app: &Arc<App>,
        request: hyper::Request<Incoming>,
        peer: IpAddr,
        place: Place,
    ) -> Response {
        let (method, began) = (request.method().clone(), Instant::now());
        let (route, mut response) = match self.paths.at(request.uri().path()) {
            Err(_) => match self.fallback.and_then(|fallback| fallback(app, &request)) {
                Some(response) => ("site", response),
                None => ("unknown", Dialect::of_unknown(request.uri().path()).refusal(&Error::NotFound)),
            },
            Ok(found) => {
                let path = *found.value;
                let parameters = found.params.iter().map(|(name, value)| (name.to_owned(), value.to_owned())).collect();
                let address = address::of_client(&app.settings, peer, request.headers());
                (path, dispatch(app, &self.routes[path], Request::new(request, parameters, address, place)).await)
            }
        };
        // The route's pattern, never the path or the query, which can hold credentials.
        tracing::debug!(%method, route, status = response.status().as_u16(), "request");
        metrics::request_answered(route, response.status(), began.elapsed());
        add_common_headers(&mut response);
        response
    }
}

async fn dispatch(app: &Arc<App>, routes: &[Route], mut request: Request) -> Response {
    let method = if request.method() == Method::HEAD { &Method::GET } else { request.method() };
    let Some(route) = routes.iter().find(|route| route.method == method) else {
        let mut response = routes[0].policy.dialect.refusal(&Error::MethodNotAllowed);
        let allowed: Vec<_> = routes.iter().map(|route| route.method.as_str()).collect();
        response.headers_mut().extend(allowed.join(", ").parse().map(|allowed| (ALLOW, allowed)));
        return response;
    };
    let outcome = match route.policy.admit(app, &mut request) {
        Ok(()) => (route.handler)(app.clone(), request).await,
        Err(error) => Err(error),
    };
    outcome.unwrap_or_else(|error| route.policy.dialect.refusal(&error))
}

fn add_common_headers(response: &mut Response) {
    let retry_after = match response.status() {
        StatusCode::TOO_MANY_REQUESTS => Some("60"),
        StatusCode::SERVICE_UNAVAILABLE => Some("1"),
        _ => None,
    };
    let headers = response.headers_mut();
    headers.entry(CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
    headers.insert(X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    if let Some(seconds) = retry_after {
        headers.entry(RETRY_AFTER).or_insert(HeaderValue::from_static(seconds));
    }
}
