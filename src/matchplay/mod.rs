//! An online match: the connection, joined to the session that runs over it.
