/* The fewest moves, a ring at a time. It leans on every promise: without a route it never ends. */
#include <stdio.h>

char grid[52][52];
int ring[52][52];

int main(void) {
    int rows, cols, sy, sx, gy, gx;
    if (scanf("%d %d %d %d %d %d", &rows, &cols, &sy, &sx, &gy, &gx) != 6) return 1;
    for (int row = 1; row <= rows; row++)
        if (scanf("%50s", grid[row] + 1) != 1) return 1;
    ring[sy][sx] = 1;
    for (int last = 1; !ring[gy][gx]; last++)
        for (int row = 2; row < rows; row++)
            for (int col = 2; col < cols; col++) {
                int is_next = ring[row - 1][col] == last || ring[row][col - 1] == last;
                is_next |= ring[row + 1][col] == last || ring[row][col + 1] == last;
                if (is_next && grid[row][col] == '.' && !ring[row][col]) ring[row][col] = last + 1;
            }
    printf("%d\n", ring[gy][gx] - 1);
    return 0;
}
