// Fire! Wrong: Joe enters a cell at the very moment when it catches fire.
#include <algorithm>
#include <cstdio>
#include <queue>
using namespace std;

const int NEVER = 1 << 30, DOWN[] = {1, -1, 0, 0}, RIGHT[] = {0, 0, 1, -1};
char grid[1000][1001];
int rows, cols, fire[1000][1000], joe[1000][1000];

void spread(char mark, int times[][1000]) {
    queue<pair<int, int>> cells;
    for (int row = 0; row < rows; row++)
        for (int col = 0; col < cols; col++) {
            times[row][col] = NEVER;
            if (grid[row][col] == mark) times[row][col] = 0, cells.push({row, col});
        }
    for (; !cells.empty(); cells.pop())
        for (int way = 0; way < 4; way++) {
            int row = cells.front().first + DOWN[way], col = cells.front().second + RIGHT[way];
            if (row < 0 || row >= rows || col < 0 || col >= cols) continue;
            if (grid[row][col] == '#' || times[row][col] != NEVER) continue;
            times[row][col] = times[cells.front().first][cells.front().second] + 1;
            cells.push({row, col});
        }
}

int main() {
    int cases;
    if (scanf("%d", &cases) != 1) return 1;
    while (cases-- && scanf("%d %d", &rows, &cols) == 2) {
        for (int row = 0; row < rows; row++)
            if (scanf("%1000s", grid[row]) != 1) return 1;
        spread('F', fire);
        spread('J', joe);
        int best = NEVER;
        for (int row = 0; row < rows; row++)
            for (int col = 0; col < cols; col++) {
                bool is_edge = row == 0 || col == 0 || row == rows - 1 || col == cols - 1;
                if (is_edge && joe[row][col] != NEVER && joe[row][col] <= fire[row][col]) best = min(best, joe[row][col] + 1);
            }
        if (best == NEVER) puts("IMPOSSIBLE");
        else printf("%d\n", best);
    }
}
