//! Off loopback, only those who have the printed link may use the trainer.

use std::net::SocketAddr;

use axum::extract::Request;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Redirect, Response};
use constant_time_eq::constant_time_eq;
use drill_store::new_id;

use crate::reply::Refusal;

const NO_TOKEN: &str =
    "open the link that `drill serve` printed, or send its token as `Authorization: Bearer TOKEN`";

/// The secret that a request must carry.
pub(crate) struct Token {
    secret: String,
    /// A browser sends a cookie to every port of a host, so its name has the port.
    cookie: String,
}

impl Token {
    /// `None` for an address that only this machine can reach.
    pub(crate) fn for_address(address: SocketAddr) -> Option<Self> {
        (!address.ip().to_canonical().is_loopback())
            .then(|| Self { secret: new_id(), cookie: format!("drill-token-{}", address.port()) })
    }

    pub(crate) fn query(&self) -> String {
        format!("?token={}", self.secret)
    }

    /// `None` lets the request through. The printed link gets a redirect that moves its token to a cookie, and a
    /// request with no token gets a refusal.
    pub(crate) fn intercept(&self, request: &Request) -> Option<Response> {
        let is_ours = |given: &str| constant_time_eq(given.as_bytes(), self.secret.as_bytes());
        let values =
            |name| request.headers().get_all(name).into_iter().filter_map(|value| value.to_str().ok());
        let mut in_the_query =
            request.uri().query().unwrap_or_default().split('&').filter_map(|it| it.strip_prefix("token="));
        if request.uri().path() == "/" && in_the_query.any(is_ours) {
            let cookie = format!("{}={}; Path=/; HttpOnly; SameSite=Lax", self.cookie, self.secret);
            return Some(([(header::SET_COOKIE, cookie)], Redirect::to("/")).into_response());
        }
        let cookies = values(header::COOKIE).flat_map(|cookies| cookies.split(';'));
        let in_cookies =
            cookies.filter_map(|cookie| cookie.trim().strip_prefix(&self.cookie)?.strip_prefix('='));
        let in_headers = values(header::AUTHORIZATION).filter_map(|value| value.strip_prefix("Bearer "));
        let is_admitted = in_cookies.chain(in_headers).any(is_ours);
        (!is_admitted).then(|| Refusal::new(StatusCode::UNAUTHORIZED, NO_TOKEN).into_response())
    }
}
