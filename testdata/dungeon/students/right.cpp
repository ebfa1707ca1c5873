#include <cstdio>
#include <cstring>
#include <queue>

struct Place {
    int l, r, c, minutes;
};
char grid[30][30][31];
bool seen[30][30][30];
const int DL[] = {0, 0, 0, 0, 1, -1}, DR[] = {0, 1, 0, -1, 0, 0}, DC[] = {1, 0, -1, 0, 0, 0};

int main() {
    int levels, rows, cols;
    while (scanf("%d %d %d", &levels, &rows, &cols) == 3 && levels) {
        memset(seen, 0, sizeof seen);
        std::queue<Place> todo;
        for (int l = 0; l < levels; l++) {
            for (int r = 0; r < rows && scanf("%30s", grid[l][r]) == 1; r++) {
                for (int c = 0; c < cols; c++) {
                    if (grid[l][r][c] == 'S') todo.push({l, r, c, 0}), seen[l][r][c] = true;
                }
            }
        }
        int answer = -1;
        while (!todo.empty()) {
            Place at = todo.front();
            todo.pop();
            if (grid[at.l][at.r][at.c] == 'E') {
                answer = at.minutes;
                break;
            }
            for (int d = 0; d < 6; d++) {
                int l = at.l + DL[d], r = at.r + DR[d], c = at.c + DC[d];
                if (l < 0 || l >= levels || r < 0 || r >= rows || c < 0 || c >= cols) continue;
                if (grid[l][r][c] == '#' || seen[l][r][c]) continue;
                seen[l][r][c] = true;
                todo.push({l, r, c, at.minutes + 1});
            }
        }
        if (answer < 0) puts("Trapped!");
        else printf("Escaped in %d minute(s).\n", answer);
    }
}
