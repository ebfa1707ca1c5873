#include <stdio.h>

int maze[100][100], cells[100][100], todo[10000][2];
const int DR[] = {1, 0, 0, -1}, DC[] = {0, 1, -1, 0};

int main(void) {
    int rows, cols, head = 0, tail = 1;
    if (scanf("%d %d", &rows, &cols) != 2) return 1;
    for (int r = 0; r < rows; r++) {
        for (int c = 0; c < cols; c++) {
            if (scanf("%1d", &maze[r][c]) != 1) break;
        }
    }
    cells[0][0] = 1;
    while (head < tail) {
        int row = todo[head][0], col = todo[head][1];
        head++;
        for (int d = 0; d < 4; d++) {
            int r = row + DR[d], c = col + DC[d];
            if (r < 0 || r >= rows || c < 0 || c >= cols || cells[r][c]) continue;
            if (maze[r][c] == 0) continue;
            cells[r][c] = cells[row][col] + 1;
            todo[tail][0] = r, todo[tail][1] = c;
            tail++;
        }
    }
    printf("%d\n", cells[rows - 1][cols - 1]);
    return 0;
}
