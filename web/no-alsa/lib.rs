//! Empty: quad-snd is built for the web alone, where it uses no ALSA.
