//! Keeps other sites out. Listening on loopback is not enough: any page in the visitor's browser can reach that.

use axum::{
    extract::Request,
    http::{HeaderMap, HeaderValue, StatusCode, header},
    middleware::Next,
    response::{IntoResponse, Response},
};

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; \
    base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'";

const HEADERS: [(&str, &str); 5] = [
    ("content-security-policy", POLICY),
    ("cross-origin-resource-policy", "same-origin"),
    ("x-content-type-options", "nosniff"),
    ("referrer-policy", "same-origin"),
    ("cache-control", "no-store"),
];

pub async fn guard(request: Request, next: Next) -> Response {
    let mut response = match check(request.uri().path(), request.headers()) {
        Ok(()) => next.run(request).await,
        Err(reason) => (StatusCode::FORBIDDEN, reason).into_response(),
    };
    for (name, value) in HEADERS {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

fn check(path: &str, headers: &HeaderMap) -> Result<(), &'static str> {
    // A site that points its own name at 127.0.0.1 is given away by that name.
    let host = headers.get(header::HOST).and_then(|host| host.to_str().ok()).filter(|host| is_loopback(host));
    let host = host.ok_or("The demo answers only as localhost or 127.0.0.1.")?;
    let other_origin = headers.get(header::ORIGIN).is_some_and(|origin| *origin != format!("http://{host}"));
    // Pictures and scripts are fetched with no Origin. A link to the front page may come from anywhere.
    let other_site = headers.get("sec-fetch-site").is_some_and(|site| site != "same-origin" && site != "none");
    if other_origin || (other_site && path != "/") { Err("The demo answers only its own page.") } else { Ok(()) }
}

/// Any port will do, so that the demo works through a forwarded one.
fn is_loopback(host: &str) -> bool {
    let name = host.rsplit_once(':').filter(|(_, port)| port.parse::<u16>().is_ok()).map_or(host, |(name, _)| name);
    ["localhost", "127.0.0.1", "[::1]"].iter().any(|known| name.eq_ignore_ascii_case(known))
}
