/* Relaxes distances from the end until they settle, on a board of half cells. */
#include <stdio.h>
#include <string.h>

const int DX[] = {-1, 0, 1, 0}, DY[] = {0, -1, 0, 1};
int wall[13][13], far[13][13];

static int beyond(int x, int y, int d) {
    x += DX[d], y += DY[d];
    return x % 12 == 0 || y % 12 == 0 || wall[x][y] ? 99 : far[x + DX[d]][y + DY[d]];
}

int main(void) {
    int x, y, ex, ey, w[4];
    while (scanf("%d %d %d %d", &x, &y, &ex, &ey) == 4) {
        memset(wall, 0, sizeof wall);
        memset(far, 1, sizeof far);
        for (int n = 0; n < 3 && scanf("%d %d %d %d", w, w + 1, w + 2, w + 3) == 4; n++)
            for (int i = 2 * w[0]; i <= 2 * w[2]; i++)
                for (int j = 2 * w[1]; j <= 2 * w[3]; j++) wall[i][j] = 1;
        far[2 * ex - 1][2 * ey - 1] = 0;
        for (int n = 0; n < 36 * 36 * 4; n++) {
            int i = n / 4 % 6 * 2 + 1, j = n / 24 % 6 * 2 + 1, via = beyond(i, j, n % 4) + 1;
            if (via < far[i][j]) far[i][j] = via;
        }
        for (x = 2 * x - 1, y = 2 * y - 1; far[x][y];) {
            int d = 0;
            while (beyond(x, y, d) != far[x][y] - 1) d++;
            putchar("WNES"[d]);
            x += 2 * DX[d], y += 2 * DY[d];
        }
        putchar('\n');
    }
    return 0;
}
