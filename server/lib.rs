//! The Orrery service and its command line.
