//! A damaged hall is refused untouched, and can be restored from its automatic backups.
