//! Hinkey: English checkers and Nine Men's Morris for coins, played in Discord.
