# It starts from the last ripe tomato alone, enters empty cells, and never prints -1.
import sys
from collections import deque

cols, rows = map(int, input().split())
box = [input().split() for _ in range(rows)]
for r in range(rows):
    for c in range(cols):
        if box[r][c] == "1":
            start = (r, c)
queue, seen = deque([(*start, 0)]), {start}
while queue:
    r, c, day = queue.popleft()
    print("at", r, c, file=sys.stderr)
    for a, b in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
        if 0 <= a < rows and 0 <= b < cols and (a, b) not in seen:
            seen.add((a, b))
            queue.append((a, b, day + 1))
print(day)
