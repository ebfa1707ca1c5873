#include <cstring>
#include <iostream>
#include <queue>
#include <string>

struct Walker {
    int x, y;
    std::string route;
};
bool barred[8][8][4], seen[8][8];
const int DX[] = {0, 1, 0, -1}, DY[] = {-1, 0, 1, 0};

int main() {
    int sx, sy, ex, ey;
    while (std::cin >> sx >> sy >> ex >> ey) {
        memset(barred, 0, sizeof barred);
        memset(seen, 0, sizeof seen);
        for (int wall = 0; wall < 3; wall++) {
            int x1, y1, x2, y2;
            std::cin >> x1 >> y1 >> x2 >> y2;
            for (int y = y1 + 1; y <= y2; y++) barred[x1][y][1] = barred[x1 + 1][y][3] = true;
            for (int x = x1 + 1; x <= x2; x++) barred[x][y1][2] = barred[x][y1 + 1][0] = true;
        }
        std::queue<Walker> todo;
        todo.push({sx, sy, ""});
        seen[sx][sy] = true;
        while (!todo.empty()) {
            Walker at = todo.front();
            todo.pop();
            if (at.x == ex && at.y == ey) std::cout << at.route << '\n';
            for (int d = 0; d < 4; d++) {
                int x = at.x + DX[d], y = at.y + DY[d];
                if (x < 1 || x > 6 || y < 1 || y > 6 || barred[at.x][at.y][d] || seen[x][y]) continue;
                seen[x][y] = true;
                todo.push({x, y, at.route + "NESW"[d]});
            }
        }
    }
}
