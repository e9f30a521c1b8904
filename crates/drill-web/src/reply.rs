//! Refusals as JSON, and the extractors that give them.

use axum::Json;
use axum::extract::rejection::{JsonRejection, QueryRejection};
use axum::extract::{FromRequest, FromRequestParts};
use axum::http::StatusCode;
use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};
use drill_trainer::Error;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use crate::fields::fault_behind;

pub(crate) const MOST_BODY_BYTES: usize = 16 * 1024;
/// For the routes that take a set of charts or a whole range.
pub(crate) const MOST_LARGE_BODY_BYTES: usize = 1024 * 1024;

pub(crate) type Reply<T> = Result<Json<T>, Refusal>;

/// It is sent as `{"error": cause}`.
pub(crate) struct Refusal {
    status: StatusCode,
    cause: String,
}

impl Refusal {
    pub(crate) fn new(status: StatusCode, cause: impl ToString) -> Self {
        Self { status, cause: cause.to_string() }
    }

    /// For a cause of which only the status is known.
    pub(crate) fn of(status: StatusCode) -> Self {
        let too_large = format!(
            "the body is over the limit of {MOST_BODY_BYTES} bytes, or {MOST_LARGE_BODY_BYTES} for charts and studies"
        );
        let cause = match status {
            StatusCode::NOT_FOUND => "there is no such route",
            StatusCode::METHOD_NOT_ALLOWED => "this route does not take that method",
            StatusCode::PAYLOAD_TOO_LARGE => &too_large,
            StatusCode::UNSUPPORTED_MEDIA_TYPE => "send the body as application/json",
            _ if status.is_client_error() => "the request could not be read",
            _ => "the trainer failed; try again",
        };
        Self::new(status, cause)
    }
}

/// Gives the framework's own refusals, which are plain text or empty, the same form as the rest.
pub(crate) async fn as_refusal(response: Response) -> Response {
    let status = response.status();
    let is_json = response.headers().get(CONTENT_TYPE).is_some_and(|kind| kind == "application/json");
    let is_failure = status.is_client_error() || status.is_server_error();
    if is_failure && !is_json { Refusal::of(status).into_response() } else { response }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        (self.status, Json(serde_json::json!({ "error": self.cause }))).into_response()
    }
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        use drill_play::Error as Play;
        use drill_store::Error as Store;
        let status = match error {
            Error::Invalid(_) | Error::Play(Play::Invalid(_)) | Error::Store(Store::Invalid(_)) => {
                StatusCode::BAD_REQUEST
            }
            Error::UnknownDrill | Error::Store(Store::UnknownHand | Store::UnknownProfile { .. }) => {
                StatusCode::NOT_FOUND
            }
            Error::Play(Play::Stale) | Error::Store(Store::NameTaken(_)) => StatusCode::CONFLICT,
            Error::Play(Play::Busy) => StatusCode::TOO_MANY_REQUESTS,
            _ => StatusCode::INTERNAL_SERVER_ERROR,
        };
        Self::new(status, error)
    }
}

impl From<drill_play::Error> for Refusal {
    fn from(error: drill_play::Error) -> Self {
        Error::from(error).into()
    }
}

impl From<JsonRejection> for Refusal {
    fn from(rejection: JsonRejection) -> Self {
        match rejection {
            JsonRejection::JsonDataError(_) => {
                Self::new(StatusCode::BAD_REQUEST, fault_behind::<serde_json::Error>(&rejection))
            }
            JsonRejection::JsonSyntaxError(_) => Self::new(rejection.status(), "the body is not valid JSON"),
            _ => Self::of(rejection.status()),
        }
    }
}

impl From<QueryRejection> for Refusal {
    fn from(rejection: QueryRejection) -> Self {
        Self::new(rejection.status(), fault_behind::<serde::de::value::Error>(&rejection))
    }
}

#[derive(FromRequest)]
#[from_request(via(Json), rejection(Refusal))]
pub(crate) struct Body<T>(pub(crate) T);

#[derive(FromRequestParts)]
#[from_request(via(axum::extract::Query), rejection(Refusal))]
pub(crate) struct Query<T>(pub(crate) T);

/// A file to be saved under this name. Any sign in its stem becomes a dash, since the stem may hold a profile's name.
pub(crate) fn download(name: &str, kind: &'static str, body: impl IntoResponse) -> Response {
    let (stem, ending) = name.rsplit_once('.').unwrap_or((name, "txt"));
    let stem = stem.replace(|letter: char| !letter.is_alphanumeric(), "-");
    let mut disposition =
        format!("attachment; filename=\"{}.{ending}\"", stem.replace(|it: char| !it.is_ascii(), "_"));
    if !stem.is_ascii() {
        disposition +=
            &format!("; filename*=UTF-8''{}.{ending}", utf8_percent_encode(&stem, NON_ALPHANUMERIC));
    }
    ([("content-type", kind), ("content-disposition", &disposition)], body).into_response()
}
