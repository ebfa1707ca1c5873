// The fewest moves, by breadth-first search. The border keeps it within the grid.
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

int main() {
    int rows, cols, sy, sx, gy, gx;
    cin >> rows >> cols >> sy >> sx >> gy >> gx;
    string grid, line;
    while (cin >> line) grid += line;
    vector<int> moves(rows * cols, -1);
    queue<int> cells;
    cells.push((sy - 1) * cols + sx - 1);
    for (moves[cells.front()] = 0; !cells.empty(); cells.pop())
        for (int step : {1, -1, cols, -cols}) {
            int next = cells.front() + step;
            if (grid[next] == '#' || moves[next] >= 0) continue;
            moves[next] = moves[cells.front()] + 1;
            cells.push(next);
        }
    cout << moves[(gy - 1) * cols + gx - 1] << "\n";
}
