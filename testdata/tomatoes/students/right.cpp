#include <cstdio>
#include <queue>

int box[1000][1000], day[1000][1000];
const int DR[] = {0, 0, -1, 1}, DC[] = {-1, 1, 0, 0};

int main() {
    int rows, cols, unripe = 0, days = 0;
    if (scanf("%d %d", &cols, &rows) != 2) return 1;
    std::queue<std::pair<int, int>> todo;
    for (int r = 0; r < rows; r++) {
        for (int c = 0; c < cols && scanf("%d", &box[r][c]) == 1; c++) {
            if (box[r][c] == 1) todo.push({r, c});
            if (box[r][c] == 0) unripe++;
        }
    }
    while (!todo.empty()) {
        auto [row, col] = todo.front();
        todo.pop();
        days = day[row][col];
        for (int d = 0; d < 4; d++) {
            int r = row + DR[d], c = col + DC[d];
            if (r < 0 || r >= rows || c < 0 || c >= cols || box[r][c] != 0) continue;
            box[r][c] = 1, day[r][c] = days + 1, unripe--;
            todo.push({r, c});
        }
    }
    printf("%d\n", unripe > 0 ? -1 : days);
}
