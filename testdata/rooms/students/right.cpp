#include <cstdio>

char grid[1000][1001];
int rows, cols;

// A million calls deep on an open map, which a judge's stack allows.
void fill(int r, int c) {
    if (r < 0 || r >= rows || c < 0 || c >= cols || grid[r][c] != '.') return;
    grid[r][c] = '#';
    fill(r - 1, c), fill(r + 1, c), fill(r, c - 1), fill(r, c + 1);
}

int main() {
    int rooms = 0;
    if (scanf("%d %d", &rows, &cols) != 2) return 1;
    for (int r = 0; r < rows && scanf("%1000s", grid[r]) == 1; r++) {}
    for (int r = 0; r < rows; r++) {
        for (int c = 0; c < cols; c++) {
            if (grid[r][c] == '.') rooms++, fill(r, c);
        }
    }
    printf("%d\n", rooms);
}
