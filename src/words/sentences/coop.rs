//! The raid and Play a thief.
