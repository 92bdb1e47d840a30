pub mod marking;
pub mod mistakes;
pub mod output;
pub mod series;
