//! The arguments that name a hall, for `bot` and `rehearse`.

use anyhow::anyhow;
use gridhall_client::Address;
use gridhall_protocol::Lang;

#[derive(clap::Args)]
pub struct HallArgs {
    /// The address on the teacher's screen
    #[arg(value_name = "ADDR")]
    address: String,
    /// The join code on the teacher's screen
    #[arg(long, default_value = "", hide_default_value = true)]
    pub code: String,
}

impl HallArgs {
    pub fn address(&self, lang: Lang) -> anyhow::Result<Address> {
        self.address.parse::<Address>().map_err(|bad| anyhow!(bad.sentence(lang)))
    }
}
