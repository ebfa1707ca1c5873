/* Counting islands: each cell of land is merged with those that were read before it. */
#include <stdio.h>

int parent[52 * 52], land[52 * 52];

int root(int cell) { return parent[cell] == cell ? cell : (parent[cell] = root(parent[cell])); }

int main(void) {
    const int earlier[] = {1, 51, 52, 53};
    int rows, cols;
    while (scanf("%d %d", &cols, &rows) == 2 && cols > 0) {
        int islands = 0;
        for (int cell = 0; cell < 52 * 52; cell++) parent[cell] = cell, land[cell] = 0;
        for (int row = 1; row <= rows; row++)
            for (int cell = 52 * row + 1; cell <= 52 * row + cols; cell++) {
                if (scanf("%d", &land[cell]) != 1) return 1;
                islands += land[cell];
                for (int way = 0; way < 4 && land[cell]; way++) {
                    int other = cell - earlier[way];
                    if (land[other] && root(other) != root(cell)) {
                        parent[root(other)] = root(cell);
                        islands--;
                    }
                }
            }
        printf("%d\n", islands);
    }
    return 0;
}
