#include <stdio.h>

int grid[7][7];

int routes(int row, int col) {
    if (row < 0 || row > 6 || col < 0 || col > 6 || grid[row][col]) return 0;
    if (row == 6 && col == 6) return 1;
    grid[row][col] = 1;
    int count = routes(row, col + 1);
    count += routes(row + 1, col);
    count += routes(row, col - 1);
    count += routes(row - 1, col);
    grid[row][col] = 0;
    return count;
}

int main(void) {
    for (int at = 0; at < 49; at++) {
        if (scanf("%d", &grid[at / 7][at % 7]) != 1) return 1;
    }
    printf("%d\n", routes(0, 0));
    return 0;
}
