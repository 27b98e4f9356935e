//! The bot in a browser tab: a chat service in memory, and a page that shows one of its channels.

pub mod room;
