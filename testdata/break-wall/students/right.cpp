#include <cstdio>
#include <queue>

struct State {
    int r, c, broken, cells;
};
char grid[1000][1001];
bool seen[1000][1000][2];
const int DR[] = {0, 0, -1, 1}, DC[] = {-1, 1, 0, 0};

int main() {
    int rows, cols;
    if (scanf("%d %d", &rows, &cols) != 2) return 1;
    for (int r = 0; r < rows && scanf("%1000s", grid[r]) == 1; r++) {}
    int answer = rows * cols == 1 ? 1 : -1;
    std::queue<State> todo;
    todo.push({0, 0, 0, 1}), seen[0][0][0] = true;
    while (!todo.empty() && answer < 0) {
        State at = todo.front();
        todo.pop();
        for (int d = 0; d < 4; d++) {
            int r = at.r + DR[d], c = at.c + DC[d];
            if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
            int broken = at.broken + (grid[r][c] == '1');
            if (broken > 1 || seen[r][c][broken]) continue;
            seen[r][c][broken] = true;
            if (r == rows - 1 && c == cols - 1) answer = at.cells + 1;
            todo.push({r, c, broken, at.cells + 1});
        }
    }
    printf("%d\n", answer);
}
