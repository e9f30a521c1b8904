//! Keeps other sites away from the server, and other code out of the page.

use std::net::IpAddr;
use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use crate::access::Token;
use crate::reply::Refusal;

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; \
                      base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

/// Another site can point its own name at this machine, but never an IP address or `localhost`.
fn check(headers: &HeaderMap, host_names: &[String]) -> Result<(), &'static str> {
    let host = headers.get(header::HOST).and_then(|host| host.to_str().ok()).unwrap_or_default();
    let is_ours = host.parse::<Authority>().is_ok_and(|authority| {
        let name = authority.host();
        let mut known = host_names.iter().map(String::as_str).chain(["localhost"]);
        name.trim_matches(['[', ']']).parse::<IpAddr>().is_ok()
            || known.any(|it| it.eq_ignore_ascii_case(name))
    });
    let is_same = |origin: &HeaderValue| {
        let parts = origin.to_str().unwrap_or_default().split_once("://");
        parts.is_some_and(|(_, origin)| origin.eq_ignore_ascii_case(host))
    };
    match headers.get(header::ORIGIN) {
        _ if !is_ours => {
            Err("this Host is not allowed; use the printed address, or start the server with --allow-host")
        }
        Some(origin) if !is_same(origin) => Err("requests from another origin are not allowed"),
        _ => Ok(()),
    }
}

pub(crate) struct Admission {
    pub(crate) host_names: Vec<String>,
    pub(crate) token: Option<Token>,
}

pub(crate) async fn guard(State(admission): State<Arc<Admission>>, request: Request, next: Next) -> Response {
    let intercepted = admission.token.as_ref().and_then(|token| token.intercept(&request));
    let mut response = match (check(request.headers(), &admission.host_names), intercepted) {
        (Ok(()), Some(response)) => response,
        (Ok(()), None) => next.run(request).await,
        (Err(cause), _) => Refusal::new(StatusCode::FORBIDDEN, cause).into_response(),
    };
    for (name, value) in [
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "same-origin"),
        (header::CACHE_CONTROL, "no-store"),
    ] {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}
