//! The falling-blocks rules: boards, solo modes and duels.
