//! `/healthz` and `/metrics`.

use std::{sync::Arc, time::Duration};

use async_trait::async_trait;
use axum::{
    Json, Router,
    extract::State,
    http::{StatusCode, header::CONTENT_TYPE},
    response::IntoResponse,
    routing::get,
};
use serde_json::json;
use tokio::{net::TcpListener, time::timeout};

/// A database that takes longer than this cannot answer a player in time either.
const DATABASE_PATIENCE: Duration = Duration::from_secs(1);
const OPEN_METRICS: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

#[async_trait]
pub trait Monitored: Send + Sync + 'static {
    /// Every shard of this process is connected.
    fn gateway_is_up(&self) -> bool;

    async fn database_is_up(&self) -> bool;

    async fn metrics(&self) -> String;
}

/// Serves until it is dropped.
pub async fn serve(listener: TcpListener, bot: Arc<dyn Monitored>) {
    let routes = Router::new().route("/healthz", get(health)).route("/metrics", get(metrics)).with_state(bot);
    if let Err(error) = axum::serve(listener, routes).await {
        tracing::error!(%error, "stopped serving /healthz and /metrics");
    }
}

async fn health(State(bot): State<Arc<dyn Monitored>>) -> impl IntoResponse {
    let database = timeout(DATABASE_PATIENCE, bot.database_is_up()).await.unwrap_or(false);
    let gateway = bot.gateway_is_up();
    let status = if gateway && database { StatusCode::OK } else { StatusCode::SERVICE_UNAVAILABLE };
    let word = |up| if up { "up" } else { "down" };
    (status, Json(json!({ "gateway": word(gateway), "database": word(database) })))
}

async fn metrics(State(bot): State<Arc<dyn Monitored>>) -> impl IntoResponse {
    ([(CONTENT_TYPE, OPEN_METRICS)], bot.metrics().await)
}
