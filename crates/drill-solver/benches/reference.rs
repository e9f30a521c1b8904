//! The game that the benchmarks solve: the big blind against the button, with one bet and one raise.

use drill_solver::Game;

const OOP: &str = "99-22,AJs-A6s,A3s-A2s,KTs-K2s,QTs-Q2s,J9s-J2s,T8s-T4s,95s+,85s+,74s+,63s+,52s+,42s+,32s,\
                   AJo-A4o,K8o+,Q9o+,J9o+,T8o+,98o,87o,76o";
const IP: &str = "22+,A2s+,K2s+,Q3s+,J5s+,T6s+,96s+,85s+,75s+,64s+,54s,A4o+,K8o+,Q9o+,J9o+,T8o+,98o";

pub(crate) fn game(board: &str) -> Game {
    Game::new(board.parse().unwrap(), OOP.parse().unwrap(), IP.parse().unwrap(), 100, 200)
        .with_sizes("75".parse().unwrap(), "allin".parse().unwrap())
}
