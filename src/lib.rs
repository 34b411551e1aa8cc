#![allow(dead_code, unused_imports)]
mod input;
mod link;
mod probability;
