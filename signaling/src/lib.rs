//! Introduces Cairnfall peers to each other and serves the site.
