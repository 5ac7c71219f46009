//! The limits on connections: in all, and from one address.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex};

use crate::sync::lock;

#[derive(Default)]
struct Taken {
    in_all: usize,
    by_address: HashMap<IpAddr, usize>,
}

pub struct ConnectionLimit {
    in_all: usize,
    for_one_address: usize,
    taken: Arc<Mutex<Taken>>,
}

/// One connection's permit, which is given back when this is dropped.
pub struct ConnectionPermit {
    pub address: IpAddr,
    taken: Arc<Mutex<Taken>>,
}

impl ConnectionLimit {
    pub fn new(in_all: usize, for_one_address: usize) -> Self {
        Self { in_all, for_one_address, taken: Arc::default() }
    }

    pub fn take(&self, address: IpAddr) -> Option<ConnectionPermit> {
        let mut taken = lock(&self.taken);
        let held = taken.by_address.get(&address).copied().unwrap_or_default();
        (taken.in_all < self.in_all && held < self.for_one_address).then(|| {
            taken.in_all += 1;
            taken.by_address.insert(address, held + 1);
            ConnectionPermit { address, taken: self.taken.clone() }
        })
    }
}

impl Drop for ConnectionPermit {
    fn drop(&mut self) {
        let mut taken = lock(&self.taken);
        taken.in_all -= 1;
        if let Some(held @ 2..) = taken.by_address.remove(&self.address) {
            taken.by_address.insert(self.address, held - 1);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_address_cannot_take_every_permit_and_permits_come_back() {
        let limit = ConnectionLimit::new(4, 3);
        let take_all = |last: u8| -> Vec<ConnectionPermit> {
            (0..10).filter_map(|_| limit.take([192, 0, 2, last].into())).collect()
        };
        let (mut greedy, modest) = (take_all(1), take_all(2));
        assert_eq!((greedy.len(), modest.len(), take_all(3).len()), (3, 1, 0));
        greedy.pop();
        drop(modest);
        assert_eq!(take_all(1).len(), 1);
        assert_eq!(take_all(3).len(), 2);
        drop(greedy);
        assert!(lock(&limit.taken).by_address.is_empty());
    }
}
