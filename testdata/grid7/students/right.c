#include <stdio.h>

int wall[49], dist[49], todo[50];
const int DR[] = {0, 1, 0, -1}, DC[] = {1, 0, -1, 0};

int main(void) {
    for (int at = 0; at < 49; at++) {
        if (scanf("%d", &wall[at]) != 1) return 1;
    }
    int head = 0, tail = 1;
    wall[0] = 1;
    while (head < tail) {
        int at = todo[head++];
        for (int d = 0; d < 4; d++) {
            int r = at / 7 + DR[d], c = at % 7 + DC[d], next = r * 7 + c;
            if (r < 0 || r >= 7 || c < 0 || c >= 7 || wall[next]) continue;
            wall[next] = 1;
            dist[next] = dist[at] + 1;
            todo[tail++] = next;
        }
    }
    printf("%d\n", dist[48] ? dist[48] : -1);
    return 0;
}
