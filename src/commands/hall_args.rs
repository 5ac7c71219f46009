//! The arguments that name a hall, for `bot` and `rehearse`.

use anyhow::anyhow;
use gridhall_client::Address;
use gridhall_protocol::Lang;

use crate::usage::help;

#[derive(clap::Args)]
pub struct HallArgs {
    #[arg(value_name = "ADDR", help = help("help.address"))]
    address: String,
    #[arg(long, default_value = "", hide_default_value = true, help = help("help.code"))]
    pub code: String,
}

impl HallArgs {
    pub fn address(&self, lang: Lang) -> anyhow::Result<Address> {
        self.address.parse::<Address>().map_err(|bad| anyhow!(bad.sentence(lang)))
    }
}
