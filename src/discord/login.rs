//! Finds out who the bot is, and where its gateway is.

use std::sync::Arc;

use serde::{Deserialize, de::DeserializeOwned};
use serenity::{
    all::{ApplicationId, BotGateway, Permissions, SessionStartLimit, User},
    http::{LightMethod, Route},
};
use url::{Host, Url};

use super::{
    Error, Rest,
    sender::{Call, Cause, Sender},
};
use crate::{
    chat::UserId,
    config::{Config, Shards, Token},
};

/// All that the bot needs in order to post by itself.
const LEAST_PERMISSIONS: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::SEND_MESSAGES_IN_THREADS)
    .union(Permissions::ATTACH_FILES)
    .union(Permissions::EMBED_LINKS);

pub struct Login {
    pub me: UserId,
    pub name: String,
    /// This process's.
    pub shards: Shards,
    pub advised_shards: u32,
    has_endpoint: bool,
    pub rest: Arc<Rest>,
    pub(super) token: Token,
    pub(super) gateway: Url,
    /// A session may be resumed wherever Discord says, rather than only at `gateway`.
    pub(super) may_roam: bool,
    pub(super) starts: SessionStartLimit,
}

#[derive(Deserialize)]
struct Application {
    id: ApplicationId,
    interactions_endpoint_url: Option<String>,
}

impl Login {
    /// Only reads: it opens no gateway session and changes nothing.
    pub async fn new(token: &Token, config: &Config) -> Result<Self, Error> {
        let sender = Sender::new(token, config)?;
        // Alone first, so that a bad token earns one refusal and not three.
        let user: User = get(&sender, "log in", Route::UserMe).await?;
        let (application, advice): (Application, BotGateway) = tokio::try_join!(
            get(&sender, "read the application", Route::Oauth2ApplicationCurrent),
            get(&sender, "find the gateway", Route::GatewayBot),
        )?;
        Ok(Self {
            me: UserId(user.id.get()),
            name: user.name,
            shards: config.shards.unwrap_or(Shards::all(advice.shards)),
            advised_shards: advice.shards,
            has_endpoint: application.interactions_endpoint_url.is_some_and(|url| !url.is_empty()),
            rest: Arc::new(Rest::new(sender, application.id)),
            token: token.clone(),
            gateway: match &config.discord_gateway {
                Some(chosen) => chosen.clone(),
                None => allowed_gateway(&advice.url, config.discord_api.as_ref())?,
            },
            may_roam: config.discord_api.is_none() && config.discord_gateway.is_none(),
            starts: advice.session_start_limit,
        })
    }

    /// What to do, if the application is set up so that no command or tap would reach the bot.
    pub fn diversion(&self) -> Option<&'static str> {
        self.has_endpoint.then_some(
            "Discord sends this application's commands to its Interactions Endpoint URL and not to the bot: clear \
             that under General Information at https://discord.com/developers/applications",
        )
    }

    pub fn invite_link(&self) -> String {
        let (id, permissions) = (self.rest.application, LEAST_PERMISSIONS.bits());
        let scope = "bot+applications.commands";
        format!("https://discord.com/oauth2/authorize?client_id={id}&scope={scope}&permissions={permissions}")
    }
}

async fn get<T: DeserializeOwned>(sender: &Sender, task: &'static str, route: Route<'_>) -> Result<T, Error> {
    fetch(sender, task, Call::new(LightMethod::Get, route, None)).await
}

/// For the requests that the bot makes on its own behalf.
pub(super) async fn fetch<T: DeserializeOwned>(
    sender: &Sender,
    task: &'static str,
    call: Call<'_>,
) -> Result<T, Error> {
    let body = sender.send(call).await.map_err(|unsent| match unsent.cause {
        Cause::Status { status: 401, .. } => Error::Token,
        _ => Error::Request { task, cause: unsent.to_string() },
    })?;
    serde_json::from_slice(&body).map_err(|_| Error::Request { task, cause: "the answer is not Discord's".into() })
}

fn allowed_gateway(named: &str, api: Option<&Url>) -> Result<Url, Error> {
    let gateway = Url::parse(named).ok().filter(|url| matches!(url.scheme(), "ws" | "wss"));
    let unusable = || Error::Request { task: "find the gateway", cause: "its address is not a WebSocket URL".into() };
    let gateway = gateway.ok_or_else(unusable)?;
    match api {
        Some(api) if api.host() != gateway.host() && !(is_loopback(api) && is_loopback(&gateway)) => {
            Err(Error::ForeignGateway(gateway.host_str().unwrap_or_default().into()))
        }
        _ => Ok(gateway),
    }
}

fn is_loopback(url: &Url) -> bool {
    match url.host() {
        Some(Host::Ipv4(address)) => address == std::net::Ipv4Addr::LOCALHOST,
        Some(Host::Ipv6(address)) => address.is_loopback(),
        host => host == Some(Host::Domain("localhost")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn with_an_api_of_its_own_the_bot_keeps_to_that_host() {
        let allowed = |named, api: &str| allowed_gateway(named, api.parse().ok().as_ref());
        assert!(allowed("wss://gateway.example", "").is_ok());
        assert!(allowed("ws://proxy.example:81/ws", "http://proxy.example:80").is_ok());
        assert!(allowed("ws://127.0.0.1:81", "http://localhost:80").is_ok());
        assert!(matches!(allowed("wss://gateway.example", "http://127.0.0.1:80"), Err(Error::ForeignGateway(_))));
        assert!(matches!(allowed("file:///", ""), Err(Error::Request { .. })));
    }
}
