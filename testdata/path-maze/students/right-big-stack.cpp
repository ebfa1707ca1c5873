// Its 16 MB of distances are on the stack, which judges allow and a shell's usual limit does not.
#include <cstdio>

int main() {
    int cases, rows, cols;
    if (scanf("%d", &cases) != 1) return 1;
    while (cases-- && scanf("%d %d", &rows, &cols) == 2) {
        char grid[100][101];
        int dist[2005][2005], todo[10000], head = 0, tail = 0, answer = -1;
        for (int r = 0; r < rows && scanf("%100s", grid[r]) == 1; r++) {
            for (int c = 0; c < cols; c++) {
                dist[r][c] = grid[r][c] == 'S' ? 0 : -1;
                if (grid[r][c] == 'S') todo[tail++] = r * 100 + c;
            }
        }
        for (; head < tail; head++) {
            int r = todo[head] / 100, c = todo[head] % 100;
            if (grid[r][c] == 'E') answer = dist[r][c];
            for (int d = 0; d < 4; d++) {
                int nr = r + (d == 0) - (d == 1), nc = c + (d == 2) - (d == 3);
                if (nr < 0 || nr >= rows || nc < 0 || nc >= cols) continue;
                if (grid[nr][nc] == '#' || dist[nr][nc] >= 0) continue;
                dist[nr][nc] = dist[r][c] + 1;
                todo[tail++] = nr * 100 + nc;
            }
        }
        printf("%d\n", answer);
    }
}
