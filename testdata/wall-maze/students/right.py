import sys

numbers = list(map(int, sys.stdin.read().split()))
for first in range(0, len(numbers) - 2, 16):
    sx, sy, ex, ey, *walls = numbers[first : first + 16]
    barred = set()
    for x1, y1, x2, y2 in (walls[:4], walls[4:8], walls[8:]):
        barred |= {(x1 + 0.5, y + 1) for y in range(y1, y2)}
        barred |= {(x + 1, y1 + 0.5) for x in range(x1, x2)}
    routes = {(sx, sy): ""}
    todo = [(sx, sy)]
    for x, y in todo:
        for letter, dx, dy in ("N", 0, -1), ("W", -1, 0), ("S", 0, 1), ("E", 1, 0):
            to = x + dx, y + dy
            is_free = (x + dx / 2, y + dy / 2) not in barred
            if is_free and 1 <= min(to) and max(to) <= 6 and to not in routes:
                routes[to] = routes[x, y] + letter
                todo.append(to)
    print(routes[ex, ey])
