// Fire! One search, in which the fires move before Joe does.
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

struct Step {
    int row, col, time;
    bool is_joe;
};

int escape(vector<string> grid) {
    int rows = grid.size(), cols = grid[0].size();
    queue<Step> steps;
    for (char mark : {'F', 'J'})
        for (int row = 0; row < rows; row++)
            for (int col = 0; col < cols; col++)
                if (grid[row][col] == mark) steps.push({row, col, 0, mark == 'J'});
    const int down[] = {1, -1, 0, 0}, right[] = {0, 0, 1, -1};
    for (; !steps.empty(); steps.pop()) {
        Step here = steps.front();
        for (int way = 0; way < 4; way++) {
            int row = here.row + down[way], col = here.col + right[way];
            if (row < 0 || row >= rows || col < 0 || col >= cols) {
                if (here.is_joe) return here.time + 1;
            } else if (grid[row][col] == '.') {
                grid[row][col] = '#';
                steps.push({row, col, here.time + 1, here.is_joe});
            }
        }
    }
    return -1;
}

int main() {
    ios::sync_with_stdio(false);
    int cases, rows, cols;
    for (cin >> cases; cases > 0 && cin >> rows >> cols; cases--) {
        vector<string> grid(rows);
        for (string& line : grid) cin >> line;
        int time = escape(grid);
        cout << (time < 0 ? "IMPOSSIBLE" : to_string(time)) << "\n";
    }
}
