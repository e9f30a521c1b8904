//! Accepts connections, and drops those that send no request in time.

use std::time::Duration;

use axum::Router;
use axum::serve::Listener;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;

/// How long a new or idle connection has to send a request's headers.
const HEADER_TIMEOUT: Duration = Duration::from_secs(10);

pub(crate) async fn serve(mut listener: impl Listener, app: Router) -> ! {
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(HEADER_TIMEOUT);
    loop {
        let (stream, _) = listener.accept().await;
        tokio::spawn(http.serve_connection(TokioIo::new(stream), TowerToHyperService::new(app.clone())));
    }
}

#[cfg(test)]
mod tests {
    use tokio::io::{AsyncReadExt, AsyncWriteExt, DuplexStream, duplex};
    use tokio::time::timeout;

    use super::*;

    struct OneClient(Option<DuplexStream>);

    impl Listener for OneClient {
        type Io = DuplexStream;
        type Addr = ();

        async fn accept(&mut self) -> (DuplexStream, ()) {
            let Some(stream) = self.0.take() else { return std::future::pending().await };
            (stream, ())
        }

        fn local_addr(&self) -> std::io::Result<()> {
            Ok(())
        }
    }

    #[test]
    fn a_request_that_never_ends_its_headers_is_dropped() {
        let paused = tokio::runtime::Builder::new_current_thread().enable_time().start_paused(true).build();
        paused.unwrap().block_on(async {
            let (mut client, server) = duplex(1024);
            tokio::spawn(serve(OneClient(Some(server)), Router::new()));
            client.write_all(b"GET / HTTP/1.1\r\nHost: loc").await.unwrap();
            let mut reply = Vec::new();
            assert!(timeout(Duration::from_secs(9), client.read_to_end(&mut reply)).await.is_err());
            assert!(timeout(Duration::from_secs(2), client.read_to_end(&mut reply)).await.is_ok());
        });
    }
}
