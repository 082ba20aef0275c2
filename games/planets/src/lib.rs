//! The rules of VGA Planets, in the PHost, Host and Nu dialects.
