//! Hosting, joining and playing a friend.
